"""Missed kinds of sum come back, at growing intervals."""

from datetime import date

from game.maths.skills import Skill
from game.progress.player import REVIEW_INTERVALS, Player, Review


def due_skills(player: Player, today: date) -> list[Skill]:
    """The skills to practise now, the longest overdue first."""
    overdue = {skill: _days_overdue(review, today) for skill, review in player.reviews.items()}
    due = [skill for skill, days in overdue.items() if days >= 0]
    return sorted(due, key=lambda skill: (-overdue[skill], skill))


def is_due(review: Review | None, today: date) -> bool:
    return review is not None and _days_overdue(review, today) >= 0


def after_answer(review: Review | None, right: bool, today: date) -> Review | None:
    """The skill's review after an answer, or None once it needs no more."""
    if not right:
        return Review(0, today)
    if review is None or not is_due(review, today):
        return review
    return Review(review.passed + 1, today) if review.passed + 1 < len(REVIEW_INTERVALS) else None


def _days_overdue(review: Review, today: date) -> int:
    # A clock that was once set far ahead must not put a review off for years.
    return abs((today - review.since).days) - REVIEW_INTERVALS[review.passed]

"""The script for one sum: a try, a picture and a second try, then the working."""

from collections.abc import Callable, Generator, Iterator
from datetime import date
from typing import NamedTuple

from game.maths.attempt import Attempt
from game.progress.player import Player
from game.progress.recording import SPOTTING_STARS, Verdict, record_attempt, record_spotted
from scenes.engine.steps import Step
from scenes.pushpop.calculating import Problem, Spotting, Typing, Working
from scenes.table.maths.trying import try_sum


class Settled(NamedTuple):
    problem: Problem
    attempt: Attempt
    day: date

    @property
    def verdict(self) -> Verdict:
        return Verdict.of(self.attempt)

    @property
    def stars(self) -> int:
        most = self.verdict.stars
        return most if self.problem.is_typed else min(most, SPOTTING_STARS)

    def record(self, player: Player) -> Player:
        problem = self.problem
        if not problem.is_typed:
            return record_spotted(player) if self.stars else player
        return record_attempt(player, problem.sum, self.attempt, self.day, problem.operations)

    def explain(self) -> Iterator[Step]:
        """Run this after saving, so that closing the game on the working can't earn the stars."""
        if self.attempt.is_spent:
            yield Working(self.problem, self.attempt)


def ask_sum(
    problem: Problem, attempt: Attempt, keep: Callable[[Attempt], None], may_go_back: bool
) -> Generator[Step, None, Settled | None]:
    """`keep` is given each unfinished attempt, to save. None: the child wants another move."""

    typing: Typing | None = None

    def question(so_far: Attempt) -> Typing | Spotting:
        nonlocal typing
        if not problem.is_typed:
            return Spotting(problem, so_far)
        typing = Typing(problem, so_far, may_go_back, typing.typed if typing else None)
        return typing

    last = yield from try_sum(problem.sum, attempt, question, keep)
    return None if last is None else Settled(problem, last, problem.table.app.today())

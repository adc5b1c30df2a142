"""What a child did, added to their progress. Each function returns a new Player."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from enum import Enum
from operator import attrgetter

from game.core.fields import as_int
from game.maths.attempt import Attempt
from game.maths.exact import AnySum, as_whole
from game.maths.skills import SKILLS, skill_of
from game.maths.slips import Slip
from game.maths.sums import Answer
from game.maths.topics import Topic
from game.progress import review
from game.progress.mastery import mastery_from
from game.progress.misses import MAX_MISSES, MAX_NTH, Miss, keepable
from game.progress.player import (
    MAX_EXAMPLES,
    MAX_OPPONENTS,
    MAX_PUZZLE_COINS,
    MAX_PUZZLES,
    MAX_WEEKS,
    OPPONENT_NAME,
    OTHER_OPPONENT,
    RECENT_ANSWERS,
    Count,
    Daily,
    Example,
    Player,
    SkillRecord,
    SlipRecord,
    Tally,
    Week,
)
from game.progress.weeks import is_misdated, monday_of, oldest_first

SPOTTING_COINS = 1
_LONGEST_EXAMPLE = 10**12
_EXAMPLE_CARDS = range(1, 100)


class Verdict(Enum):
    FIRST_TRY = "first-try"
    # Right at the second try, or after help.
    SECOND_TRY = "second-try"
    WRONG = "wrong"

    @staticmethod
    def of(settled: Attempt) -> "Verdict":
        if settled.is_spent:
            return Verdict.WRONG
        return Verdict.FIRST_TRY if settled.is_fresh else Verdict.SECOND_TRY

    @property
    def coins(self) -> int:
        return {Verdict.FIRST_TRY: 2, Verdict.SECOND_TRY: 1, Verdict.WRONG: 0}[self]


class Rating(Enum):
    TOO_EASY = "too-easy"
    JUST_RIGHT = "just-right"
    TOO_HARD = "too-hard"


_RATED = {
    Rating.TOO_EASY: Tally(too_easy=1),
    Rating.JUST_RIGHT: Tally(just_right=1),
    Rating.TOO_HARD: Tally(too_hard=1),
}


def record_answer(
    player: Player,
    sum_: AnySum,
    verdict: Verdict,
    day: date,
    slip: Slip | None = None,
    given: Answer | None = None,
    coins: int | None = None,
) -> Player:
    """Counts one settled sum. `given` is the wrong answer that `slip` explains.

    It earns `coins`, or else what the verdict is worth.
    """
    right = verdict is Verdict.FIRST_TRY
    first_tries = 1 if right else 0

    monday = monday_of(day)
    week = player.weeks.get(monday, Week())
    weeks = {**player.weeks, monday: Week(week.answers + 1, week.right + first_tries)}
    if len(weeks) > MAX_WEEKS:
        del weeks[oldest_first(weeks, day)[0]]

    slips = dict(player.slips)
    if slip is not None:
        times, examples, noted = slips.get(slip.kind, SlipRecord())
        if example := _example(sum_, given):
            examples, noted = (*examples, example)[-MAX_EXAMPLES:], times + 1
        slips[slip.kind] = SlipRecord(times + 1, examples, noted)

    earned = verdict.coins if coins is None else coins
    gains = {Count.COINS: earned, Count.ANSWERS: 1, Count.FIRST_TRIES: first_tries}
    if verdict is Verdict.SECOND_TRY:
        gains[Count.SECOND_TRIES] = 1
    if sum_.remainder and verdict is not Verdict.WRONG:
        gains[Count.REMAINDERS] = 1

    skills, reviews = dict(player.skills), dict(player.reviews)
    if (whole := as_whole(sum_)) and (skill := skill_of(whole)) in SKILLS:
        skills[skill] = _after_answer(skills.get(skill, SkillRecord()), right)
        waiting = reviews.pop(skill, None)
        if still_waiting := review.after_answer(waiting, right, day):
            reviews[skill] = still_waiting
        if right and review.is_due(waiting, day):
            gains[Count.REVIEWS] = 1
    counts = _counts(player, gains)
    return replace(player, counts=counts, skills=skills, weeks=weeks, slips=slips, reviews=reviews)


def record_topic(player: Player, topic: Topic, right: bool) -> Player:
    known = _after_answer(player.topics.get(topic, SkillRecord()), right)
    return replace(player, topics={**player.topics, topic: known})


def record_miss(player: Player, miss: Miss) -> Player:
    last = max((each.nth for each in player.misses if each.day == miss.day), default=0)
    nth = min(last + 1, MAX_NTH)
    misses = [*player.misses, replace(miss, typed=tuple(map(keepable, miss.typed)), nth=nth)]
    if len(misses) > MAX_MISSES:
        misses.remove(next((m for m in misses if is_misdated(m.day, miss.day)), misses[0]))
    return replace(player, misses=tuple(sorted(misses, key=attrgetter("order"))))


def record_spotted(player: Player, coins: int = SPOTTING_COINS) -> Player:
    """Counts that the child saw a move pass the goal or go below zero."""
    return replace(player, counts=_counts(player, {Count.SPOTTED: 1, Count.COINS: coins}))


def record_game(player: Player, opponent: str, won: bool) -> Player:
    """Counts a game against an opponent such as "level2" or "friend". Buddy's care is unchanged."""
    player = _tallied(player, opponent, Tally(wins=1) if won else Tally(losses=1))
    return replace(player, counts=_counts(player, {Count.GAMES: 1, Count.WINS: 1 if won else 0}))


def record_rating(player: Player, opponent: str, rating: Rating) -> Player:
    return _tallied(player, opponent, _RATED[rating])


def record_puzzle(player: Player, number: int, coins: int) -> Player:
    """Counts a numbered puzzle. Solving it again earns only the coins that were missing."""
    as_int(number, "a puzzle's number", 1, MAX_PUZZLES)
    before = player.puzzles.get(number, 0)
    best = max(before, _puzzle_coins(coins))
    counts = _counts(player, {Count.COINS: best - before})
    return replace(player, counts=counts, puzzles={**player.puzzles, number: best})


def record_daily_puzzle(player: Player, day: date, coins: int) -> Player:
    before = player.daily_coins(day)
    best = max(before, _puzzle_coins(coins))
    counts = _counts(player, {Count.COINS: best - before, Count.DAILY_PUZZLES: 0 if before else 1})
    return replace(player, counts=counts, daily=Daily(day, best))


def record_practice_puzzle(player: Player, coins: int) -> Player:
    """Counts a practice puzzle. Its sums are counted apart, by `record_answer`."""
    gains = {Count.COINS: _puzzle_coins(coins), Count.PRACTICE_PUZZLES: 1}
    return replace(player, counts=_counts(player, gains))


def _after_answer(known: SkillRecord, right: bool) -> SkillRecord:
    recent = (known.recent + str(int(right)))[-RECENT_ANSWERS:]
    best = max(known.best_mastery, mastery_from(recent))
    return SkillRecord(known.answers + 1, known.right + right, recent, best)


def _example(sum_: AnySum, given: Answer | None) -> Example | None:
    """None for what an example cannot hold. The misses have those."""
    whole = as_whole(sum_)
    if whole is None or given is None or whole.card.number not in _EXAMPLE_CARDS:
        return None
    fits = all(isinstance(part, int) and 0 <= part <= _LONGEST_EXAMPLE for part in given)
    return Example(whole, given) if fits else None


def _puzzle_coins(coins: int) -> int:
    return as_int(coins, "a puzzle's coins", 1, MAX_PUZZLE_COINS)


def _counts(player: Player, gains: Mapping[Count, int]) -> dict[Count, int]:
    grown = {what: player.count(what) + gain for what, gain in gains.items() if gain}
    return {**player.counts, **grown}


def _tallied(player: Player, opponent: str, gain: Tally) -> Player:
    has_room = len(player.opponents.keys() | {opponent, OTHER_OPPONENT}) <= MAX_OPPONENTS
    if opponent not in player.opponents and not (has_room and OPPONENT_NAME.fullmatch(opponent)):
        opponent = OTHER_OPPONENT
    before = player.opponents.get(opponent, Tally())
    after = Tally(*(old + new for old, new in zip(before, gain, strict=True)))
    return replace(player, opponents={**player.opponents, opponent: after})

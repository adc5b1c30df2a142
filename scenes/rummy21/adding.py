"""The child totals their own hand: what an ace is worth, and then the addition."""

from collections.abc import Callable, Generator
from datetime import date
from functools import partial
from typing import NamedTuple

from game.maths.attempt import Attempt
from game.maths.sums import Sum
from game.progress.player import Player
from game.progress.recording import Verdict, record_attempt
from game.rummy21.cards import worths
from game.rummy21.counting import ace_in_question, last_sum
from game.rummy21.sitting import Working
from game.rummy21.view import Sight
from scenes.engine.steps import Step
from scenes.rummy21.aces import AceExplained, AceQuestion
from scenes.rummy21.mat import Table
from scenes.rummy21.sums import OPERATIONS, Solved, Typing
from scenes.table.maths.trying import try_sum


class Added(NamedTuple):
    sum: Sum
    attempt: Attempt
    day: date

    @property
    def verdict(self) -> Verdict:
        return Verdict.of(self.attempt)

    def record(self, player: Player) -> Player:
        return record_attempt(player, self.sum, self.attempt, self.day, OPERATIONS)


def ask_total(
    table: Table, sight: Sight, working: Working, keep: Callable[[Working], None]
) -> Generator[Step, None, Added]:
    """For the viewer's newest card. `keep` is given each unfinished state, to save.

    A wrong worth for an ace is explained, and the addition then counts as made with help.
    """
    assert sight.seat is not None
    hand, attempt = sight.known(sight.seat), working.attempt
    ace = ace_in_question(hand)
    if ace is not None and not working.ace_decided:
        right = (yield from AceQuestion(table, sight, ace).ask()) == worths(hand)[ace]
        attempt = attempt._replace(helped=not right)
        keep(Working(True, attempt))
        if not right:
            yield AceExplained(table, sight, ace)
    sum_ = last_sum(hand)
    question = partial(Typing, table, sight)
    last = yield from try_sum(sum_, attempt, question, lambda so_far: keep(Working(True, so_far)))
    assert last is not None
    return Added(sum_, last, table.app.today())


def show_total(table: Table, sight: Sight, added: Added) -> Step:
    """Run this after saving, so that closing the game on the working can't earn the stars."""
    return Solved(table, sight, added.attempt, added.verdict.stars)

"""The script for a match on this device, saved after every action."""

from collections.abc import Callable, Generator, Iterator
from dataclasses import replace

from ai.rummy21.calls import ask_seated
from ai.rummy21.catalog import BUILT_IN
from game.progress.player import Player
from game.rummy21.cards import total
from game.rummy21.sitting import Sitting, Working
from game.rummy21.state import STAND_FROM, Deal
from game.rummy21.view import Sight, sight_of
from scenes.engine.i18n import N_
from scenes.engine.steps import Step
from scenes.rummy21.adding import ask_total, show_total
from scenes.rummy21.deciding import Decide, HandOver, Note
from scenes.rummy21.mat import Table
from scenes.rummy21.showing import show_deal, show_ending, show_fate, show_turn, undecided
from scenes.rummy21.sitters import only_person

Change = Callable[[Player], Player]
# Stores the sitting, and with it any change to the player in a seat.
Keeper = Callable[[Sitting, tuple[int, Change] | None], None]

_GOAL = N_("Get as close to 21 as you can, without going over.")
_WORTHS = N_("Jack, queen and king are worth 10. An ace is 11 or 1.")
_PACKS = N_("We play with two packs, so the same card can come twice.")
_ONE_MORE = N_("That deal left you no choice. Let’s play one more!")
_LONGEST_LESSON = 4


def _had_a_choice(deal: Deal, seat: int) -> bool:
    turns = sum(turn.seat == seat for turn in deal.history)
    return any(total(deal.hands[seat][: 2 + turn]) >= STAND_FROM for turn in range(turns))


def _put_away(sitting: Sitting) -> Sitting:
    """Deals are never rigged, so a lesson goes on until the child has chosen to draw or stand."""
    after, child = sitting.put_away(), only_person(sitting.seats)
    if not sitting.lesson or child is None:
        return after
    goes_on = len(after.won) < _LONGEST_LESSON and not _had_a_choice(sitting.deal, child)
    return replace(after, length=len(after.won) + goes_on)


class LocalMatch:
    def __init__(self, table: Table, sitting: Sitting, keep: Keeper, does_maths: bool) -> None:
        self.table, self.sitting, self._keeper, self._does_maths = table, sitting, keep, does_maths
        self._people = [seat for seat, each in enumerate(sitting.seats) if not each.bot]
        # Whose cards the screen may show.
        self._viewer = table.me

    def play(self) -> Iterator[Step]:
        self.keep(self.sitting)
        while not self.sitting.is_over:
            yield from self._deal()
            self.keep(_put_away(self.sitting))

    def keep(self, sitting: Sitting, change: tuple[int, Change] | None = None) -> None:
        self.sitting = sitting
        self._keeper(sitting, change)
        self.table.length, self.table.won = sitting.length, sitting.won

    def finish_with_this_deal(self) -> None:
        self.keep(replace(self.sitting, length=len(self.sitting.won) + 1))

    def _sight(self) -> Sight:
        self.table.uncounted = self._viewer is not None and self._owes_sum(self._viewer)
        return sight_of(self.sitting.deal, self._viewer)

    def _owes_sum(self, seat: int) -> bool:
        deal = self.sitting.deal
        won_as_dealt = deal.outcome and not deal.history
        settled = seat in self.sitting.counted or deal.standing[seat] or won_as_dealt
        return self._does_maths and not settled

    def _deal(self) -> Iterator[Step]:
        table, sitting = self.table, self.sitting
        if not sitting.choices and not sitting.counted and sitting.working == Working():
            yield from self._opening()
        elif sitting.deal.history:
            # The match may have been closed between a card and its sum.
            last = sitting.deal.history[-1].seat
            if last in self._people and self._owes_sum(last):
                yield from self._take_device(last)
                yield from self._after_turn(last)
        if table.me is not None:
            yield from self._add_up(table.me)
        while (seat := self.sitting.deal.turn) is not None:
            yield from self._turn(seat)
        yield from show_ending(table, self._sight())

    def _opening(self) -> Iterator[Step]:
        table, sight = self.table, self._sight()
        dealing, *contest = show_deal(table, sight)
        yield dealing
        if table.guided:
            for line in (_ONE_MORE,) if table.won else (_GOAL, _WORTHS, _PACKS):
                yield Note(table, sight.veiled(), line, N_("Got it"))
        yield from contest

    def _turn(self, seat: int) -> Iterator[Step]:
        sitting = self.sitting
        if bot := sitting.seats[seat].bot:
            # A saved match never names a file to run, so an unknown bot plays as the plain one.
            draws = ask_seated(
                BUILT_IN.get(bot, BUILT_IN["plain"]), sitting.deal_seed, sitting.deal
            )
        else:
            yield from self._take_device(seat)
            yield from self._add_up(seat)
            draws = yield from self.decide(self._sight())
        self.keep(self.sitting.acted(draws))
        yield from show_turn(self.table, self._sight(), seat)
        yield from self._after_turn(seat)

    def decide(self, sight: Sight) -> Generator[Step, None, bool]:
        return Decide(self.table, sight).ask()

    def _take_device(self, seat: int) -> Iterator[Step]:
        if self._viewer != seat:
            yield HandOver(self.table, undecided(self._sight(), seat), seat)
            self._viewer = seat

    def _after_turn(self, seat: int) -> Iterator[Step]:
        own = seat == self._viewer
        if own:
            yield from self._add_up(seat)
        yield from show_fate(self.table, self._sight(), seat)
        if own and self.table.me is None:
            sight = self._sight().veiled()
            if not sight.standing[seat]:
                yield Note(self.table, sight, N_("Have a last look."), N_("Hide my cards"))
            self._viewer = None

    def _add_up(self, seat: int) -> Iterator[Step]:
        if self._owes_sum(seat):
            yield from self.total_up(undecided(self._sight(), seat), seat)

    def total_up(self, sight: Sight, seat: int) -> Iterator[Step]:
        def keep(working: Working) -> None:
            self.keep(replace(self.sitting, working=working))

        added = yield from ask_total(self.table, sight, self.sitting.working, keep)
        self.keep(self.sitting.counted_by(seat, added.verdict.stars), (seat, added.record))
        yield show_total(self.table, sight, added)

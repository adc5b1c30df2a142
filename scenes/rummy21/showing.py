"""Scripts that show what happened, whoever made it happen. They need only what one seat sees."""

from collections.abc import Iterator

from game.rummy21.state import NGERTU_CARDS, Ending
from game.rummy21.view import Sight
from scenes.engine.steps import Step
from scenes.rummy21.endings import Announcement, Showdown, Verdict
from scenes.rummy21.mat import Table
from scenes.rummy21.turns import Busting, Dealing, Drawing, Standing


def show_deal(table: Table, sight: Sight) -> Iterator[Step]:
    yield Dealing(table, _in_play(sight))
    if sight.outcome is None:
        yield Announcement(table, sight, Ending.NGADU)


def show_turn(table: Table, after: Sight, seat: int) -> Iterator[Step]:
    """A seat's draw or stand. Follow it with `show_fate`, once any sum has been asked."""
    if after.standing[seat]:
        yield Standing(table, _in_play(after), seat)
    else:
        yield Drawing(table, undecided(after, seat), seat)


def show_fate(table: Table, after: Sight, seat: int) -> Iterator[Step]:
    """The bust or the Ngertu that a draw led to, if it led to one."""
    sight = _in_play(after)
    if sight.bust[seat]:
        yield Busting(table, sight, seat)
    elif len(sight.hands[seat]) == NGERTU_CARDS:
        yield Announcement(table, sight, Ending.NGERTU, (seat,))


def show_ending(table: Table, sight: Sight) -> Iterator[Step]:
    """Its last step waits for a tap."""
    outcome = sight.outcome
    assert outcome is not None
    if not outcome.ending.contested:
        yield Announcement(table, sight.veiled(*outcome.winners), *outcome)
    yield Showdown(table, sight, () if outcome.ending.contested else outcome.winners)
    if outcome.ending is Ending.ALL_BUST:
        yield Announcement(table, sight, outcome.ending)
    yield Verdict(table, sight, outcome)


def undecided(sight: Sight, seat: int) -> Sight:
    """As the table looks while a seat's new card has not been added up."""
    bust = tuple(over and other != seat for other, over in enumerate(sight.bust))
    return _in_play(sight)._replace(turn=seat, bust=bust)


def _in_play(sight: Sight) -> Sight:
    return sight.veiled() if sight.outcome else sight

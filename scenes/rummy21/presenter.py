"""Shows Rummy 21's events. As it stands it is for onlookers, who see every hand."""

from collections.abc import Iterator

from game.rummy21.events import Drew, RummyDealt, Shown, Stood
from game.rummy21.state import NGERTU_CARDS, Ending, Outcome
from game.rummy21.view import Sight
from scenes.engine.steps import Step
from scenes.rummy21.endings import Announcement, Verdict
from scenes.rummy21.table import Table
from scenes.rummy21.turns import Busting, Dealing, Drawing, Standing
from scenes.table.feed import Feed, Update
from scenes.table.presenter import Presenter


class RummyPresenter(Presenter[Sight]):
    def __init__(self, table: Table, feed: Feed[Sight]) -> None:
        """The table's `won` is for the deals that came before the feed's."""
        super().__init__(table.app, feed)
        self.table, self._won_before = table, table.won

    def show(self, update: Update[Sight]) -> Iterator[Step]:
        self.count_points(update.number)
        match update.event:
            case RummyDealt(turn=turn):
                yield from self.show_deal(update, is_contested=turn is not None)
            case Drew(seat) | Stood(seat):
                yield from self.show_turn(update, seat)
            case Shown(outcome=outcome):
                yield from self.show_ending(update.after, outcome)
                self.count_points(update.number + 1)

    def count_points(self, events: int) -> None:
        """Gives the table the points as they were after this many events."""
        table, shown = self.table, self.feed.events[:events]
        won = (event.outcome.winners for event in shown if isinstance(event, Shown))
        table.won = (*self._won_before, *won)

    def in_play(self, sight: Sight) -> Sight:
        """What may be drawn of the table, while the deal is not yet seen to be over."""
        return sight._replace(outcome=None)

    def show_deal(self, update: Update[Sight], is_contested: bool) -> Iterator[Step]:
        sight, outcome = self.in_play(update.after), update.after.outcome
        yield Dealing(self.table, sight)
        yield Announcement(self.table, sight, *outcome or (Ending.NGADU,))

    def show_turn(self, update: Update[Sight], seat: int) -> Iterator[Step]:
        yield self.decision(update.after, seat)
        yield from self.fate(update.after, seat)

    def show_ending(self, sight: Sight, outcome: Outcome) -> Iterator[Step]:
        yield Verdict(self.table, sight, outcome)

    def decision(self, after: Sight, seat: int) -> Step:
        if after.standing[seat]:
            return Standing(self.table, self.in_play(after), seat)
        return Drawing(self.table, self.undecided(after, seat), seat)

    def fate(self, after: Sight, seat: int) -> Iterator[Step]:
        """The bust or the Ngertu that a draw led to, if it led to one."""
        sight = self.in_play(after)
        if sight.bust[seat]:
            yield Busting(self.table, sight, seat)
        elif len(sight.hands[seat]) == NGERTU_CARDS:
            yield Announcement(self.table, sight, Ending.NGERTU, (seat,))

    def undecided(self, sight: Sight, seat: int) -> Sight:
        """As the table looks while a seat's new card has not been added up."""
        bust = tuple(over and other != seat for other, over in enumerate(sight.bust))
        return self.in_play(sight)._replace(turn=seat, bust=bust)

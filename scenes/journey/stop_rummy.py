"""Rummy 21 as a stop of the journey."""

from collections.abc import Iterator, Sequence

from game.rummy21.rulebook import RULEBOOK
from game.rummy21.view import Sight
from scenes.engine.app import App
from scenes.engine.steps import Step
from scenes.rummy21.playing import Playing
from scenes.rummy21.sitters import sitters_for
from scenes.rummy21.table import Table
from scenes.table.characters import Sitter
from scenes.table.feed import LocalFeed, Update
from sprites.characters.balloons import Rider


class RummyAtStop(Playing):
    """A child who has never played it is guided through the first deal."""

    def __init__(self, app: App, riders: Sequence[Rider], feed: LocalFeed[Sight]) -> None:
        session, rival = feed.session, riders[1]
        child, _animal = sitters_for(app, session.seats)
        sitters = child, Sitter(rival.name, rival.head, session.seats[1].bot)
        is_new = RULEBOOK.name not in app.player.opponents and not session.state.won
        super().__init__(Table(app, sitters, 0, session.setup.deals, guided=is_new), feed)

    def show_deal(self, update: Update[Sight], is_contested: bool) -> Iterator[Step]:
        self.table.guided = self.table.guided and not self.table.won
        return super().show_deal(update, is_contested)

"""Rummy 21 as a stop of the journey."""

from collections.abc import Iterator

from game.rummy21.rulebook import RULEBOOK
from game.rummy21.view import Sight
from scenes.engine.app import App
from scenes.engine.steps import Step
from scenes.rummy21.playing import Playing
from scenes.rummy21.sitters import bot_sitter, sitters_for
from scenes.rummy21.table import Table
from scenes.table.characters import Sitter
from scenes.table.feed import LocalFeed, Update
from sprites.characters.balloons import Rider

# The seat of an animal who is no rival elsewhere on the journey.
_DUCK = 3


class RummyAtStop(Playing):
    """A child who has never played it is guided through the first deal."""

    def __init__(self, app: App, rival: Rider, feed: LocalFeed[Sight]) -> None:
        session, bot = feed.session, "rival"
        child = sitters_for(app, session.seats)[0]
        sitters = child, Sitter(rival.name, rival.head, bot), bot_sitter(bot, _DUCK)
        is_new = RULEBOOK.name not in app.player.opponents and not session.state.won
        super().__init__(Table(app, sitters, 0, session.setup.deals, guided=is_new), feed)

    def show_deal(self, update: Update[Sight], is_contested: bool) -> Iterator[Step]:
        self.table.guided = self.table.guided and not self.table.won
        return super().show_deal(update, is_contested)

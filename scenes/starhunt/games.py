"""Starts and resumes games of Star Hunt on this device, and books their results."""

from dataclasses import replace
from functools import partial

from ai.care import Shift
from ai.loading import make_bot
from ai.starhunt.bots import Rival
from ai.starhunt.buddy import next_care
from ai.starhunt.catalog import BUILT_IN
from ai.starhunt.protocol import BotFactory
from ai.starhunt.seated import Seated
from game.catalog import Kind
from game.chest.choosing import golden_sums
from game.core.rulebook import Deals
from game.core.session import Seat, Session
from game.journey.stops import world_of
from game.maths.exact import ExactSum
from game.progress.player import Player
from game.progress.recording import record_game
from game.starhunt.chance import MAX_DUE
from game.starhunt.record import Record, to_json
from game.starhunt.rulebook import RULEBOOK, HuntSession, Setup
from game.starhunt.rules import Rules
from game.starhunt.state import Game, Move
from scenes.engine import routes
from scenes.engine.app import App
from scenes.engine.dialog import Choice
from scenes.engine.i18n import _
from scenes.starhunt.playing import Hunting
from scenes.starhunt.result import HuntResult
from scenes.table.characters import FRIEND, GUEST_BOT
from scenes.table.feed import Change, LocalFeed
from scenes.table.guest_bot import tell_of_game
from scenes.table.local_game import LocalGame
from scenes.table.saving import own_game, slot_store, start_in_place_of
from scenes.table.scene import TableScene
from scenes.table.stage.afterword import Afterword
from scenes.table.stage.table import Table, local_table
from sprites.widgets import icons


def new_session(
    app: App, rules: Rules, other: Seat, seed: int | None = None, wanted: ExactSum | None = None
) -> HuntSession:
    """The current player takes the first seat. A game with a `seed` is the same for every child.

    `wanted` is a sum that the child has asked for, to be a golden star and be in the chest.
    """
    is_own = bool(other.bot) and seed is None and app.options.seed is None
    seats = Seat(player=app.player.id), other
    deals = Deals(app.new_seed() if seed is None else seed)
    due = golden_sums(app.player, rules.topic, app.today(), wanted)[:MAX_DUE]
    due = due if is_own or wanted else ()
    session = Session.begin(RULEBOOK, Setup(rules, due), seats, deals)
    return replace(session, work=session.work.bringing_back(0, wanted)) if wanted else session


def start_game(app: App, rules: Rules, other: Seat, wanted: ExactSum | None = None) -> None:
    new = partial(new_session, app, rules, other, wanted=wanted)
    start_in_place_of(app, saved_game(app), new, partial(resume, app))


def saved_game(app: App, slot: str = RULEBOOK.name) -> HuntSession | None:
    return own_game(app, RULEBOOK, slot)


def resume(app: App, session: HuntSession) -> TableScene:
    return LocalHunt(app, session).scene()


class LocalHunt(LocalGame[Game, Move], Hunting):
    def __init__(self, app: App, session: HuntSession) -> None:
        self._other, seed = session.seats[1], session.deals.seed
        self._bots = {1: Seated(_factory(app, self._other.bot), seed, 1)} if self._other.bot else {}
        table = local_table(app, session, world_of(session.setup.rules.topic))
        super().__init__(table, LocalFeed(session, self._bots, slot_store(app, RULEBOOK.name)))

    def tell_guest(self) -> None:
        """A bot that learns is kept for the next game."""
        if self._other.bot == GUEST_BOT and hasattr(bot := self._bots[1].bot, "game_over"):
            self.app.options.hunt_guest = lambda _rng: bot
            record = Record(("player", GUEST_BOT), self.feed.session.state.game)
            tell_of_game(bot, lambda: to_json(record), 1)

    def result_scene(self, table: Table) -> HuntResult:
        app, game, before, shift = table.app, self.feed.view, self.player_before, Shift.SAME
        if self._other.bot == "buddy":
            shift = next_care(before.hunt_care, game.has_won(0)).shift
        afterword = Afterword(before, self.feed.coins, shift=shift)
        again = partial(start_game, app, game.rules, self._other)
        change = Choice(
            "change", _("Change"), partial(app.go, routes.FrontPage(Kind.STARHUNT)), icons.dots
        )
        return HuntResult(table, game, again, afterword, other=change)

    def result(self, seat: int) -> Change:
        bot, won = self._other.bot, self.feed.view.has_won(seat)

        def change(player: Player) -> Player:
            player = record_game(player, RULEBOOK.name if bot else FRIEND, won)
            care = next_care(player.hunt_care, won).care if bot == "buddy" else player.hunt_care
            return replace(player, hunt_care=care)

        return change


def _factory(app: App, bot: str) -> BotFactory:
    if bot == "buddy":
        return partial(Rival, care=app.player.hunt_care)
    if bot == GUEST_BOT and app.options.hunt_guest:
        return partial(make_bot, app.options.hunt_guest)
    # A saved game never names a file to run, so the usual bot stands in for one that is not here.
    return BUILT_IN.get(bot, BUILT_IN[RULEBOOK.usual_bot])

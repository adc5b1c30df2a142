"""Starts and resumes matches on this device."""

from collections.abc import Callable, Iterator
from functools import partial

from ai.seated import seat_bots
from game.catalog import Kind
from game.core.rulebook import Deals
from game.core.session import Seat, Session
from game.progress.player import Player
from game.rummy21.match import Setup, leaders
from game.rummy21.rulebook import RULEBOOK, RummySession
from game.rummy21.view import Sight
from scenes.engine import routes
from scenes.engine.app import App
from scenes.engine.i18n import _
from scenes.engine.replacing import ask_before_replacing
from scenes.engine.steps import Step
from scenes.rummy21.playing import Playing
from scenes.rummy21.scores import MatchOver
from scenes.rummy21.sitters import only_person, sitters_for
from scenes.rummy21.table import Table
from scenes.table.feed import LocalFeed
from scenes.table.rewards.celebrate import celebrate, without_the_ending
from scenes.table.runner import run
from scenes.table.saving import empty_slot, saved_session, slot_store
from scenes.table.scene import TableScene

# Holds the last match as it was before its first deal, so that its table can be offered again.
_TABLE = f"{RULEBOOK.name}-table"


def saved_match(app: App, slot: str = RULEBOOK.name) -> RummySession | None:
    """The match under way. It may have only its result to show."""
    saved = saved_session(app, RULEBOOK, slot)
    # Earlier releases had no slot for the table, and left a match in place after its result.
    is_left_over = slot == RULEBOOK.name and _TABLE not in app.saves.slots(app.player.id)
    return None if saved and saved.is_finished and is_left_over else saved


def last_table(app: App) -> RummySession | None:
    return saved_session(app, RULEBOOK, RULEBOOK.name) or saved_session(app, RULEBOOK, _TABLE)


def new_match(app: App, seats: tuple[Seat, ...], deals: int, guided: bool = False) -> RummySession:
    return Session.begin(RULEBOOK, Setup(deals, guided), seats, Deals(app.new_seed()))


def first_deal(app: App) -> RummySession:
    """A guided match for a new player, which is shuffled like any other."""
    return new_match(app, (Seat(player=app.player.id), Seat("plain"), Seat("paper")), 1, True)


def start_match(app: App, sit_down: Callable[[RummySession], None], new: RummySession) -> None:
    """Asks first, if the new match would take the place of one that is under way."""
    saved = saved_match(app)
    if saved and (saved.has_begun or saved.setup.won) and not saved.is_finished:
        words = _("You have a game that is not finished.")
        ask_before_replacing(app, words, partial(sit_down, saved), partial(sit_down, new))
    else:
        sit_down(new)


def local_feed(app: App, session: RummySession, slot: str = RULEBOOK.name) -> LocalFeed[Sight]:
    bots = seat_bots(Kind.RUMMY21, session)
    return LocalFeed(session, bots, slot_store(app, slot))


def _player_before(player: Player, feed: LocalFeed[Sight]) -> Player:
    session = feed.session
    for seat, each in enumerate(session.seats):
        if each.player == player.id and not session.setup.guided:
            return without_the_ending(player, feed, seat, seat in leaders(session.state.won))
    return player


def play_match(app: App, session: RummySession, after_guided: Callable[[], None]) -> TableScene:
    seats, setup = session.seats, session.setup

    def sit_down(following: RummySession) -> None:
        app.stack.replace(play_match(app, following, after_guided))

    def again() -> None:
        start_match(app, sit_down, new_match(app, seats, setup.deals))

    def script() -> Iterator[Step]:
        feed, me = local_feed(app, session), only_person(seats)
        before = _player_before(app.player, feed)
        slot_store(app, _TABLE)(Session.begin(RULEBOOK, setup, seats, session.deals), ())
        table = Table(app, sitters_for(app, seats), me, setup.deals, setup.won, guided=setup.guided)
        yield from run(Playing(table, feed))
        empty_slot(app, RULEBOOK.name)
        if setup.guided:
            after_guided()
        else:
            app.stack.replace(MatchOver(table, again, feed.coins))
        celebrate(app, before)

    scene = TableScene(app, script())
    scene.way_back = routes.FrontPage(Kind.RUMMY21)
    return scene

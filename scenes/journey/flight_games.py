"""Plays the legs of today's flight. Each comes back to the scene that it was begun from."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from ai.starhunt.bots import Rival
from ai.starhunt.buddy import next_care
from ai.starhunt.seated import Seated
from game.core.session import Seat
from game.journey.flight import flight_rules, flight_topics, legs_done, record_flown
from game.journey.own_topics import own_topics
from game.journey.starting import journey_of
from game.journey.travel import next_stop
from game.progress.journey import FLIGHT_GAMES
from game.progress.player import Player
from game.progress.recording import record_game
from game.starhunt.rulebook import RULEBOOK, HuntSession
from scenes.engine.app import App
from scenes.journey.playing import hunt_presenter, play_through, rival_table
from scenes.puzzles.solving import puzzle_scene
from scenes.puzzles.tasks import daily_task
from scenes.starhunt.games import new_session, saved_game
from scenes.starhunt.opening import rehearse_table
from scenes.table.characters import bot_rider
from scenes.table.feed import Change
from scenes.table.rewards.celebrate import celebrate
from scenes.table.scene import TableScene
from scenes.table.stage.table import Table
from sprites.engine.box import Box
from sprites.engine.group import Picture

SLOT = "flight"
_BUDDY = "buddy"


def game_under_way(app: App) -> HuntSession | None:
    """From whatever day, unless an adult has since moved the child back before its topic."""
    saved = saved_game(app, SLOT)
    return saved if saved and saved.setup.rules.topic in own_topics(app.player) else None


def play_leg(app: App) -> None:
    player, today = app.player, app.today()
    session, done = game_under_way(app), legs_done(player, today)
    if session is None and done < FLIGHT_GAMES:
        session = new_session(app, flight_rules(flight_topics(player, today)[done]), Seat(_BUDDY))
    if session:
        app.stack.push(_game_scene(app, session))
    else:
        app.stack.push(puzzle_scene(app, daily_task(app)._replace(is_flown=True)))


def rehearse_leg(app: App, screen: Box) -> Iterator[list[Picture]]:
    player, today = app.player, app.today()
    if (done := legs_done(player, today)) < FLIGHT_GAMES:
        rules = flight_rules(flight_topics(player, today)[done])
        yield from rehearse_table(_table(app), new_session(app, rules, Seat(_BUDDY), 0), screen)


def _table(app: App) -> Table:
    return rival_table(app, next_stop(journey_of(app.player)).world, bot_rider(_BUDDY), _BUDDY)


def _game_scene(app: App, session: HuntSession) -> TableScene:
    before, table = app.player, _table(app)
    buddy = Seated(partial(Rival, care=before.hunt_care), session.deals.seed, 1)
    presenter = hunt_presenter(table, session, SLOT, buddy)
    presenter.pays_in_full = True

    def land(_finished: HuntSession) -> None:
        app.stack.pop()
        celebrate(app, before)

    return play_through(presenter, SLOT, partial(_booking, app), land)


def _booking(app: App, finished: HuntSession) -> Change:
    topic, won, today = finished.setup.rules.topic, finished.state.game.has_won(0), app.today()

    def change(player: Player) -> Player:
        player = record_flown(record_game(player, RULEBOOK.name, won), topic, today)
        return replace(player, hunt_care=next_care(player.hunt_care, won).care)

    return change

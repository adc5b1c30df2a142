"""Plays the legs of today's flight. Each comes back to the scene that it was begun from."""

from collections.abc import Iterator
from functools import partial

from game.journey.flight import flight_rules, flight_topics, legs_done, record_flown
from game.journey.own_topics import own_topics
from game.journey.starting import journey_of
from game.journey.travel import next_stop
from game.progress.journey import FLIGHT_GAMES
from game.starhunt.rulebook import HuntSession
from scenes.engine.app import App
from scenes.journey.buddy import BUDDY, after_buddy, buddy_for, buddy_table
from scenes.journey.playing import hunt_presenter, play_through
from scenes.puzzles.solving import puzzle_scene
from scenes.puzzles.tasks import daily_task
from scenes.starhunt.games import new_session, saved_game
from scenes.starhunt.opening import rehearse_table
from scenes.table.feed import Change
from scenes.table.rewards.celebrate import celebrate
from scenes.table.scene import TableScene
from scenes.table.stage.table import Table
from sprites.engine.box import Box
from sprites.engine.group import Picture

SLOT = "flight"


def game_under_way(app: App) -> HuntSession | None:
    """From whatever day, unless an adult has since moved the child back before its topic."""
    saved = saved_game(app, SLOT)
    return saved if saved and saved.setup.rules.topic in own_topics(app.player) else None


def play_leg(app: App) -> None:
    player, today = app.player, app.today()
    session, done = game_under_way(app), legs_done(player, today)
    if session is None and done < FLIGHT_GAMES:
        session = new_session(app, flight_rules(flight_topics(player, today)[done]), BUDDY)
    if session:
        app.stack.push(_game_scene(app, session))
    else:
        app.stack.push(puzzle_scene(app, daily_task(app)._replace(is_flown=True)))


def rehearse_leg(app: App, screen: Box) -> Iterator[list[Picture]]:
    player, today = app.player, app.today()
    if (done := legs_done(player, today)) < FLIGHT_GAMES:
        rules = flight_rules(flight_topics(player, today)[done])
        yield from rehearse_table(_table(app), new_session(app, rules, BUDDY, 0), screen)


def _table(app: App) -> Table:
    return buddy_table(app, next_stop(journey_of(app.player)).world)


def _game_scene(app: App, session: HuntSession) -> TableScene:
    before, table = app.player, _table(app)
    presenter = hunt_presenter(table, session, SLOT, buddy_for(before, session))
    presenter.pays_in_full = True

    def land(_finished: HuntSession) -> None:
        app.stack.pop()
        celebrate(app, before)

    return play_through(presenter, SLOT, partial(_booking, app), land)


def _booking(app: App, finished: HuntSession) -> Change:
    topic, won, today = finished.setup.rules.topic, finished.state.game.has_won(0), app.today()
    return lambda player: record_flown(after_buddy(player, won), topic, today)

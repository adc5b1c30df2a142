"""Puts a child somewhere on the journey, and walks its map."""

from dataclasses import replace

from game.journey.stops import STOP_NAMED, STOPS
from game.progress.journey import Journey, Medal, Visit
from scenes.engine import routes

_MEDALS = frozenset(Medal), frozenset([Medal.WIN]), frozenset([Medal.WIN, Medal.CHEST])


def open_map(game, at=STOPS[0].id, came_from=None, settle=True):
    """With every stop before that one won."""
    won = {stop.id: Visit(_MEDALS[stop.place % 3], 1) for stop in STOPS[: STOP_NAMED[at].place]}
    journey = Journey(at, {**won, at: Visit()})
    game.app.change_player(lambda player: replace(player, journey=journey, hunt_taught=True))
    game.app.stack.reset()
    game.app.go(routes.Journey(came_from=came_from))
    if settle:
        game.settle()


def press_stop(game, name):
    game.press(f"stop-{name}")

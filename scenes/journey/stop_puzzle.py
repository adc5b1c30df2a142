"""A numbered puzzle as a stop of the journey."""

from game.journey.games import puzzle_at
from game.journey.stops import Stop
from scenes.engine.app import App
from scenes.puzzles.solving import Solving
from scenes.puzzles.tasks import path_task


def puzzle_presenter(app: App, stop: Stop, slot: str) -> Solving:
    """In a child's first puzzle, a hand points the way."""
    assert stop.puzzle
    solving = Solving(app, path_task(app, stop.puzzle)._replace(puzzle=puzzle_at(stop), slot=slot))
    solving.table.world = stop.world
    solving.table.guided = not (app.player.puzzles or app.player.daily)
    return solving

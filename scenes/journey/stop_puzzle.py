"""A numbered puzzle as a stop of the journey."""

from game.journey.games import puzzle_at
from game.journey.stops import Stop
from game.puzzles.catalog import number_of
from scenes.engine.app import App
from scenes.puzzles.solving import Solving
from scenes.puzzles.tasks import path_task, unfinished_puzzle


def puzzle_presenter(app: App, stop: Stop, slot: str) -> Solving:
    """In a child's first puzzle, a hand points the way."""
    assert stop.puzzle
    puzzle, number = puzzle_at(stop), stop.puzzle
    # One that is under way is finished, even if a release has since given the stop another.
    if (begun := unfinished_puzzle(app, slot)) and begun != puzzle:
        puzzle, number = begun, number_of(begun) or number
    task = path_task(app, number)._replace(puzzle=puzzle, slot=slot)
    # The stop books it, with its medals.
    solving = Solving(app, task._replace(record=lambda player, _coins: player))
    solving.table.world = stop.world
    solving.table.guided = not (app.player.puzzles or app.player.daily)
    return solving

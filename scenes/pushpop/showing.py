"""Scripts that show what happened, whoever made it happen."""

from collections.abc import Iterator

from game.pushpop.state import Game
from scenes.engine.steps import Step
from scenes.pushpop.applying import Applying
from scenes.pushpop.board import Board, Table
from scenes.pushpop.ending import Finale, Popping


def show_move(table: Table, before: Game, after: Game, stars: int = 0) -> Iterator[Step]:
    move = after.history[-1].move
    yield Applying(table, Board.of(before), move, stars)
    if not move.result:
        yield Popping(table, Board.of(after), move.target)
    if after.outcome:
        yield Finale(table, after, after.outcome)

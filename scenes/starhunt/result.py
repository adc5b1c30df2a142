"""Star Hunt's result."""

from collections.abc import Callable

from game.starhunt.state import Game
from scenes.engine.dialog import Choice
from scenes.starhunt.board import HuntBoard
from scenes.table.stage.afterword import Afterword
from scenes.table.stage.result import Podium
from scenes.table.stage.table import Table


class HuntResult(Podium):
    def __init__(
        self,
        table: Table,
        game: Game,
        again: Callable[[], None],
        afterword: Afterword | None = None,
        again_label: str = "",
        other: Choice | None = None,
    ) -> None:
        super().__init__(table, HuntBoard(game), game.points, again, afterword, again_label, other)

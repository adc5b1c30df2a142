"""The Race's result, with the scores and the coach one tap away."""

from collections.abc import Callable

from game.pushpop.state import Game
from scenes.engine.dialog import Choice
from scenes.engine.i18n import _
from scenes.pushpop.board import Board
from scenes.pushpop.scores import Scores
from scenes.table.stage.afterword import Afterword
from scenes.table.stage.result import Podium
from scenes.table.stage.table import Table
from sprites.widgets import icons


class Result(Podium):
    def __init__(
        self,
        table: Table,
        game: Game,
        again: Callable[[], None],
        afterword: Afterword | None = None,
        again_label: str = "",
    ) -> None:
        more = Choice("scores", _("More"), Scores(table, game, afterword).open, icons.dots)
        super().__init__(table, Board.of(game), game.scores, again, afterword, again_label, more)

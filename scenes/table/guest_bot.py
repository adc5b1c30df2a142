"""A bot from a file, at a table of any game: it hears of a finished game, and it may fail."""

from collections.abc import Callable, Iterator

from ai.errors import BOT_FAILURES, BotError, describe
from scenes.engine.i18n import _
from scenes.engine.steps import Step
from scenes.table.stage.layout import Layout
from scenes.table.stage.step import Board, StageStep
from scenes.table.stage.table import Table
from sprites.engine.ui import Ui


def tell_of_game(bot: object, record: Callable[[], object], seat: int) -> None:
    """Gives the game's record, as JSON, to a bot that has `game_over`. Raises BotError."""
    if game_over := getattr(bot, "game_over", None):
        try:
            game_over(record(), seat)
        except BOT_FAILURES as error:
            raise BotError(f"game_over() raised {describe(error)}") from error


def bot_trouble(error: BotError) -> str:
    return _("The bot has stopped: {error}").format(error=error)


class _Stopped(StageStep):
    name, seconds = "stopped", 0

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        pass


def leave_table(table: Table, board: Board, error: BotError) -> Iterator[Step]:
    """Ends a script at the title. A resumed game may have had no step yet, and it needs one."""
    yield _Stopped(table, board)
    table.app.notices.append(bot_trouble(error))
    table.app.stack.reset()

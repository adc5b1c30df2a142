"""A bot from a file, at a table of any game: it hears of a finished game, and it may fail."""

from collections.abc import Callable

from ai.errors import BOT_FAILURES, BotError, describe
from scenes.engine.i18n import _


def tell_of_game(bot: object, record: Callable[[], object], seat: int) -> None:
    """Gives the game's record, as JSON, to a bot that has `game_over`. Raises BotError."""
    if game_over := getattr(bot, "game_over", None):
        try:
            game_over(record(), seat)
        except BOT_FAILURES as error:
            raise BotError(f"game_over() raised {describe(error)}") from error


def bot_trouble(error: BotError) -> str:
    return _("The bot has stopped: {error}").format(error=error)

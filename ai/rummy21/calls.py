"""Calls a Rummy 21 bot with its view, and raises BotError unless the answer is legal."""

from ai.errors import BOT_FAILURES, BotError, describe, shown
from ai.rummy21.protocol import Bot
from game.rummy21.state import Deal
from game.rummy21.view import view_of


def ask_draw(bot: Bot, deal: Deal) -> bool:
    """Whether the seat whose turn it is draws. Its bot is asked only if it has a choice."""
    if deal.turn is None or not deal.has_choice:
        return True
    view = view_of(deal, deal.turn)
    try:
        draws: object = bot.draw(view)
        # A comparison of numpy's numbers gives numpy's own kind of truth value.
        if type(draws).__name__ in ("bool", "bool_"):
            return bool(draws)
        answer = shown(draws)
    except BOT_FAILURES as error:
        raise BotError(f"draw() raised {describe(error)}") from error
    raise BotError(f"draw() returned {answer}, which is neither True nor False")

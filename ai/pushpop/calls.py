"""Calls a PushPop bot with its view, and raises BotError unless the answer is legal."""

from types import NoneType

from ai.errors import BOT_FAILURES, BotError, describe, shown
from ai.pushpop.protocol import Bot
from game.maths.cards import Card
from game.pushpop.state import Game, Move
from game.pushpop.view import view_of

# By the type of a wrong answer.
_THROW_ADVICE: dict[type, str] = {
    NoneType: ": is a return missing?",
    str: ": return the card itself, not its text",
    int: ": return the card itself, not its place",
}
_MOVE_ADVICE: dict[type, str] = {
    NoneType: ": is a return missing?",
    Card: ": return a whole move, not its card",
    int: ": return the move itself, not its place",
}


def ask_throw(bot: Bot, game: Game, seat: int) -> Card:
    view = view_of(game, seat)
    try:
        card = bot.throw(view)
        if type(card) is Card and card in view.hand:
            return card
        answer = shown(card)
    except BOT_FAILURES as error:
        raise BotError(f"throw() raised {describe(error)}") from error
    advice = _THROW_ADVICE.get(type(card), "")
    raise BotError(f"throw() returned {answer}, which is not one of view.hand{advice}")


def ask_move(bot: Bot, game: Game, seat: int) -> Move:
    view = view_of(game, seat)
    try:
        move = bot.choose(view)
        if type(move) is Move and move in view.moves:
            return move
        answer = shown(move)
    except BOT_FAILURES as error:
        raise BotError(f"choose() raised {describe(error)}") from error
    advice = _MOVE_ADVICE.get(type(move), "")
    raise BotError(f"choose() returned {answer}, which is not one of view.moves{advice}")

"""Calls a bot of a game of tricks, and raises BotError unless its answer is one of its options."""

from collections.abc import Sequence
from types import NoneType
from typing import Any, Protocol, TypeVar

from ai.errors import BOT_FAILURES, BotError, describe, shown
from game.maths.cards import Card
from game.maths.exact import ExactCard

T = TypeVar("T")
C = TypeVar("C", covariant=True)
M = TypeVar("M", covariant=True)

# By the type of a wrong answer.
_THROW_ADVICE: dict[type, str] = {
    NoneType: ": is a return missing?",
    str: ": return the card itself, not its text",
    int: ": return the card itself, not its place",
}
_MOVE_ADVICE: dict[type, str] = {
    NoneType: ": is a return missing?",
    **dict.fromkeys((Card, ExactCard), ": return a whole move, not its card"),
    int: ": return the move itself, not its place",
}


class _View(Protocol[C, M]):
    @property
    def hand(self) -> Sequence[C]: ...
    @property
    def moves(self) -> Sequence[M]: ...


def thrown_card(bot: Any, view: _View[T, object]) -> T:
    try:
        answer = bot.throw(view)
    except BOT_FAILURES as error:
        raise _raised("throw", error) from error
    for card in view.hand:
        if card is answer:
            return card
    return _equal_option(answer, "throw", view.hand, "hand", _THROW_ADVICE)


def chosen_move(bot: Any, view: _View[object, T]) -> T:
    try:
        answer = bot.choose(view)
    except BOT_FAILURES as error:
        raise _raised("choose", error) from error
    return _equal_option(answer, "choose", view.moves, "moves", _MOVE_ADVICE)


def _equal_option(
    answer: Any, method: str, options: Sequence[T], name: str, advice: dict[type, str]
) -> T:
    """Ours, as a copy with 2.0 in place of 2 is equal too. To compare may run the bot's code."""
    try:
        if type(answer) is type(options[0]):
            for option in options:
                if option == answer:
                    return option
        text = shown(answer)
    except BOT_FAILURES as error:
        raise _raised(method, error) from error
    hint = advice.get(type(answer), "")
    raise BotError(f"{method}() returned {text}, which is not one of view.{name}{hint}")


def _raised(method: str, error: BaseException) -> BotError:
    return BotError(f"{method}() raised {describe(error)}")

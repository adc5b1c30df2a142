"""Calls a bot of a game of tricks, and raises BotError unless its answer is one of its options."""

from collections.abc import Sequence
from types import NoneType
from typing import Protocol, TypeVar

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


def thrown_card(bot: object, view: _View[T, object]) -> T:
    return _answer(bot, "throw", view, view.hand, "hand", _THROW_ADVICE)


def chosen_move(bot: object, view: _View[object, T]) -> T:
    return _answer(bot, "choose", view, view.moves, "moves", _MOVE_ADVICE)


def _answer(
    bot: object, method: str, view: object, options: Sequence[T], name: str, advice: dict[type, str]
) -> T:
    try:
        answer = getattr(bot, method)(view)
        if type(answer) is type(options[0]) and answer in options:
            # Ours, as a copy with 2.0 in place of 2 is equal too.
            return options[options.index(answer)]
        text = shown(answer)
    except BOT_FAILURES as error:
        raise BotError(f"{method}() raised {describe(error)}") from error
    hint = advice.get(type(answer), "")
    raise BotError(f"{method}() returned {text}, which is not one of view.{name}{hint}")

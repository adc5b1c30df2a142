"""All that the stage needs to know of a game, and of a move in it."""

from collections.abc import Sequence
from typing import Protocol

from game.maths.exact import AnyCard
from game.maths.numbers import Number


class AnyMove(Protocol):
    @property
    def card(self) -> AnyCard: ...
    @property
    def target(self) -> int: ...
    @property
    def result(self) -> Number: ...


class Tricks(Protocol):
    """A game in which everyone throws a card, and the winner uses one of them on a balloon."""

    @property
    def hands(self) -> Sequence[Sequence[AnyCard]]: ...
    @property
    def thrown(self) -> Sequence[Sequence[AnyCard | None]]: ...
    @property
    def moves(self) -> Sequence[AnyMove]: ...
    @property
    def round(self) -> int: ...
    @property
    def trick(self) -> int: ...
    @property
    def trick_winner(self) -> int: ...
    @property
    def outcome(self) -> object: ...
    def has_won(self, seat: int) -> bool: ...


def rank(card: AnyCard) -> tuple[Number, int]:
    return card.number, card.op


def last_throws(game: Tricks) -> list[tuple[int, AnyCard]]:
    """Each seat and its card in the last revealed trick, from the weakest card."""
    throws = [(seat, card) for seat, card in enumerate(game.thrown[-1]) if card]
    return sorted(throws, key=lambda throw: rank(throw[1]))

"""What one seat may see: all that a bot is ever given."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from game.maths.numbers import Number
from game.starhunt.rules import Rules
from game.starhunt.state import Game, Hand, Move, Throws, gain


class View(NamedTuple):
    seat: int
    # From the weakest.
    hand: Hand
    points: tuple[int, int]
    balloons: tuple[Number, Number]
    # Each mark's worth, by its number: 2, 1 or −1.
    marks: Mapping[Number, int]
    thrown: tuple[Throws, ...]
    moves: tuple[Move, ...]
    # The round's whole deck, from the weakest.
    deck: Hand
    rules: Rules

    def gain(self, move: Move) -> int:
        """The points that the move gives this seat. Below 0, it gives them to the other."""
        return gain(self.marks.get(move.result, 0), move.target, self.seat)


def view_of(game: Game, seat: int) -> View:
    assert game.sky
    return View(
        seat=seat,
        hand=game.hands[seat],
        points=game.points,
        balloons=game.sky.balloons,
        marks=MappingProxyType(dict(game.sky.marks)),
        thrown=game.thrown,
        moves=game.moves if game.moves and seat == game.trick_winner else (),
        deck=game.sums.deck,
        rules=game.rules,
    )

"""What one seat may see: all that a bot is ever given."""

from typing import NamedTuple

from game.maths.cards import Hand
from game.pushpop.rules import Rules
from game.pushpop.state import Game, Move, Throws
from game.tuples import maker


class View(NamedTuple):
    seat: int
    hand: Hand
    scores: tuple[int, ...]
    teams: tuple[int, ...]
    rules: Rules
    thrown: tuple[Throws, ...]
    trick: int
    moves: tuple[Move, ...]


_make_view = maker(View)


def view_of(game: Game, seat: int) -> View:
    rules, teams, _, scores, hands, thrown, mover, moves, _, history, _ = game
    offered = moves if seat == mover else ()
    return _make_view((seat, hands[seat], scores, teams, rules, thrown, len(history), offered))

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
    out: frozenset[int] = frozenset()

    @property
    def playing(self) -> list[int]:
        """The seats that are not out."""
        return [seat for seat in range(len(self.scores)) if seat not in self.out]

    def after(self, move: Move) -> "View":
        """This view as it would be once the move is made."""
        out = self.out | {move.target} if move.pops else self.out
        scores = move.applied_to(self.scores)
        return self._replace(scores=scores, trick=self.trick + 1, moves=(), out=out)


_make_view = maker(View)


def view_of(game: Game, seat: int) -> View:
    rules, teams, _phase, scores, hands, thrown, mover, moves, _deals, history, _end, out = game
    moves = moves if seat == mover else ()
    return _make_view((seat, hands[seat], scores, teams, rules, thrown, len(history), moves, out))

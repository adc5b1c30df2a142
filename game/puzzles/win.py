"""Win in one move: of all the moves with the thrown cards, exactly one wins."""

from typing import Annotated, NamedTuple

from game.core.codec import Most
from game.errors import IllegalError
from game.maths.cards import Card, Hand
from game.progress.player import MAX_PUZZLE_COINS
from game.pushpop.state import Move

YOU = 0


class WinPuzzle(NamedTuple):
    # By seat: YOU, then the rival.
    scores: tuple[int, int]
    goal: int
    # Two to four.
    cards: Annotated[Hand, Most(4)]

    @property
    def moves(self) -> tuple[Move, ...]:
        """In the game's order: by card, then by seat."""
        return tuple(
            Move(card, seat, card.apply(score))
            for card in self.cards
            for seat, score in enumerate(self.scores)
        )

    def wins(self, move: Move) -> bool:
        return move.result >= self.goal if move.target == YOU else move.result == 0


class WinAttempt(NamedTuple):
    puzzle: WinPuzzle
    # Each move is tried on the puzzle's own scores, so there is nothing to undo.
    tried: tuple[Move, ...] = ()
    hints: int = 0

    @property
    def playable(self) -> tuple[Move, ...]:
        return () if self.solved else tuple(m for m in self.puzzle.moves if m not in self.tried)

    @property
    def solved(self) -> bool:
        return any(map(self.puzzle.wins, self.tried))

    @property
    def coins(self) -> int:
        """0 until solved. Each wrong move and each hint costs a coin."""
        misses = len(self.tried) - 1
        return max(1, MAX_PUZZLE_COINS - misses - self.hints) if self.solved else 0

    def play(self, move: Move) -> "WinAttempt":
        if move not in self.playable:
            raise IllegalError(f"{move!r:.80} is not one of the moves left to try")
        return self._replace(tried=(*self.tried, move))

    def hint(self) -> tuple["WinAttempt", Card]:
        """The attempt with the hint counted, and the card that wins."""
        winning = next(filter(self.puzzle.wins, self.puzzle.moves))
        return self._replace(hints=self.hints + 1), winning.card

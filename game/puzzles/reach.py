"""Get from one number to exactly another: cards in any order, each once, not all needed."""

from collections.abc import Callable, Iterator
from typing import Annotated, NamedTuple

from game.core.codec import Most
from game.errors import IllegalError
from game.maths.cards import Card, Hand
from game.maths.sums import Sum
from game.progress.player import MAX_PUZZLE_COINS
from game.pushpop.state import Move

MOST_CARDS = 8


class ReachPuzzle(NamedTuple):
    start: int
    target: int
    cards: Annotated[Hand, Most(MOST_CARDS)]
    # The score has to stay from 1 to this.
    limit: int
    # The fewest cards that solve it.
    par: int


class Hint(NamedTuple):
    """Take back `undo` steps, which is 0 unless this is a dead end, then play `card`."""

    undo: int
    card: Card


class ReachAttempt(NamedTuple):
    puzzle: ReachPuzzle
    steps: tuple[Sum, ...] = ()
    hints: int = 0

    @property
    def score(self) -> int:
        return self.steps[-1].result if self.steps else self.puzzle.start

    @property
    def cards_left(self) -> Hand:
        used = [step.card for step in self.steps]
        return tuple(card for card in self.puzzle.cards if card not in used)

    @property
    def playable(self) -> Hand:
        """The cards left that keep the score from 1 to the limit."""
        left = () if self.solved else self.cards_left
        return tuple(card for card in left if 0 < card.apply(self.score) <= self.puzzle.limit)

    @property
    def solved(self) -> bool:
        return self.score == self.puzzle.target

    @property
    def coins(self) -> int:
        """0 until solved. Going over par costs a coin, and so does each hint. Undo is free."""
        over_par = len(self.steps) > self.puzzle.par
        return max(1, MAX_PUZZLE_COINS - over_par - self.hints) if self.solved else 0

    def move(self, card: Card) -> Move:
        return Move(card, 0, card.apply(self.score))

    def play(self, card: Card) -> "ReachAttempt":
        if card not in self.playable:
            raise IllegalError(f"{card} cannot be played on {self.score} here")
        return self._replace(steps=(*self.steps, Sum(self.score, card)))

    def undo(self) -> "ReachAttempt":
        return self._replace(steps=self.steps[:-1])

    def hint(self) -> tuple["ReachAttempt", Hint]:
        """The attempt with the hint counted, and the first step of the shortest way on."""
        position = self
        for undo in range(0 if self.solved else len(self.steps) + 1):
            if way := solve(self.puzzle._replace(start=position.score, cards=position.cards_left)):
                return self._replace(hints=self.hints + 1), Hint(undo, way[0].card)
            position = position.undo()
        raise IllegalError("there is no next step to hint at")


def solve(
    puzzle: ReachPuzzle, allowed: Callable[[Sum], bool] = lambda _: True
) -> tuple[Sum, ...] | None:
    """A shortest solution that uses only `allowed` sums, if there is one."""
    ways: dict[tuple[int, int], tuple[Sum, ...]] = {(puzzle.start, 0): ()}
    while ways:
        longer: dict[tuple[int, int], tuple[Sum, ...]] = {}
        for (score, used), way in ways.items():
            if score == puzzle.target:
                return way
            for card, position in next_positions(score, used, puzzle.cards, puzzle.limit):
                if position not in longer and allowed(step := Sum(score, card)):
                    longer[position] = (*way, step)
        ways = longer
    return None


def next_positions(
    score: int, used: int, cards: Hand, limit: int
) -> Iterator[tuple[Card, tuple[int, int]]]:
    """A position is a score and the cards used, one bit for each."""
    for place, card in enumerate(cards):
        if not used >> place & 1 and 0 < (result := card.apply(score)) <= limit:
            yield card, (result, used | 1 << place)

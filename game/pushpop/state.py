"""A game of PushPop at one moment. `game.pushpop.play` leads from one moment to the next."""

from enum import Enum
from typing import NamedTuple

from game.maths.cards import Card, Hand
from game.pushpop.rules import Rules
from game.tuples import maker

Hands = tuple[Hand, ...]
# A card for each seat; None for a seat that is out.
Throws = tuple[Card | None, ...]


class Phase(Enum):
    """What the game is waiting for."""

    DEAL = "a deal"
    THROW = "the throws"
    MOVE = "the winner's move"
    OVER = "nothing: it is over"


class Ending(Enum):
    GOAL = "goal"
    POP = "pop"
    CAP = "cap"


class Outcome(NamedTuple):
    winner: int
    ending: Ending


class Move(NamedTuple):
    """A card used on a seat's score, and the score that it gives."""

    card: Card
    target: int
    result: int

    @property
    def pops(self) -> bool:
        """Whether the move pops the target's balloon, which puts that seat out."""
        return self.result == 0

    def applied_to(self, scores: tuple[int, ...]) -> tuple[int, ...]:
        after = list(scores)
        after[self.target] = self.result
        return tuple(after)


make_move = maker(Move)


class Trick(NamedTuple):
    """A finished trick. Rounds count from 1, and `scores` are after the move."""

    round: int
    throws: Throws
    winner: int
    move: Move
    scores: tuple[int, ...]


class Game(NamedTuple):
    rules: Rules
    # A side for each seat. Without teams, each seat is its own side.
    teams: tuple[int, ...]
    phase: Phase
    scores: tuple[int, ...]
    hands: Hands
    # This round's revealed tricks, the one that awaits its move included.
    thrown: tuple[Throws, ...] = ()
    # The winner of the trick on the table, and what they may do. Only in Phase.MOVE.
    mover: int | None = None
    moves: tuple[Move, ...] = ()
    deals: tuple[Hands, ...] = ()
    history: tuple[Trick, ...] = ()
    outcome: Outcome | None = None
    # The seats whose balloons have popped. They are dealt no cards, and are no move's target.
    out: frozenset[int] = frozenset()

    @property
    def seats(self) -> range:
        return range(len(self.scores))

    @property
    def round(self) -> int:
        return len(self.deals)

    @property
    def trick(self) -> int:
        """How many moves the game has had."""
        return len(self.history)

    @property
    def trick_in_round(self) -> int:
        """The number of the trick that is being played, from 1 in each round."""
        return len(self.thrown) + 1 if self.phase is Phase.THROW else max(1, len(self.thrown))

    @property
    def tricks_left(self) -> int | None:
        """Tricks until the cap. Zero while a shared lead keeps the game going."""
        cap = self.rules.cap
        return None if cap is None else max(0, cap - len(self.history))

    @property
    def trick_winner(self) -> int:
        """The seat that threw the strongest card of the last revealed trick."""
        throws = self.thrown[-1]
        return throws.index(max(filter(None, throws)))

    def has_won(self, seat: int) -> bool:
        return self.outcome is not None and self.teams[self.outcome.winner] == self.teams[seat]

    def favours(self, seat: int, move: Move) -> int:
        """1 if the move is good for this seat's side, -1 if it is bad, 0 if nothing changes."""
        before = self.scores[move.target]
        if move.result == before:
            return 0
        rises, is_ours = move.result > before, self.teams[move.target] == self.teams[seat]
        return 1 if rises == is_ours else -1

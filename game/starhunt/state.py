"""A game of Star Hunt at one moment. `game.starhunt.play` leads from one moment to the next."""

from enum import Enum
from typing import Annotated, NamedTuple

from game.core.codec import Mark, Most, Via
from game.maths.exact import ExactCard, ExactSum
from game.maths.numbers import Number, decimal_text, parse_number
from game.maths.topics import SumSet
from game.starhunt.rules import CACTUS, GOLDEN, Rules, Twist

Hand = tuple[ExactCard, ...]
Throws = tuple[ExactCard, ExactCard]
Written = Annotated[Number, Via(str, parse_number, decimal_text)]
MOST_MARKS = 6


class Phase(Enum):
    """What the game is waiting for."""

    DEAL = "a deal"
    SKY = "a new sky"
    THROW = "the throws"
    MOVE = "the winner's move"
    OVER = "nothing: it is over"


class SkyMark(NamedTuple):
    """A golden star, a star or a cactus, and the number at which it hangs."""

    number: Written
    worth: Annotated[int, Most(GOLDEN, CACTUS)]


class Sky(NamedTuple):
    # By seat.
    balloons: tuple[Written, Written]
    # From the lowest.
    marks: Annotated[tuple[Annotated[SkyMark, Mark.ROW], ...], Most(MOST_MARKS)]

    def worth_at(self, number: Number) -> int:
        """0 where nothing hangs."""
        return next((mark.worth for mark in self.marks if mark.number == number), 0)


class Move(NamedTuple):
    """A card used on a seat's balloon, and the number where that lands."""

    card: ExactCard
    target: int
    result: Number


def gain(worth: int, target: int, seat: int) -> int:
    """The points that a seat gets when the target lands on a mark. Below 0, the other seat does."""
    return worth if target == seat else -worth


class Trick(NamedTuple):
    """A finished trick. Rounds count from 1, and `points` are after the move."""

    round: int
    sky: Sky
    throws: Throws
    winner: int
    move: Move
    points: tuple[int, int]

    @property
    def sum(self) -> ExactSum:
        return ExactSum(self.sky.balloons[self.move.target], self.move.card)


class Outcome(NamedTuple):
    winner: int


class Game(NamedTuple):
    rules: Rules
    phase: Phase
    points: tuple[int, int]
    # This round's set. Its deck is no secret.
    sums: SumSet
    hands: tuple[Hand, ...] = ((), ())
    # From its hanging until the move is made.
    sky: Sky | None = None
    # This round's revealed tricks, the one that awaits its move included.
    thrown: tuple[Throws, ...] = ()
    # What the winner of the trick may do. Only in Phase.MOVE.
    moves: tuple[Move, ...] = ()
    deals: tuple[tuple[Hand, ...], ...] = ()
    history: tuple[Trick, ...] = ()
    outcome: Outcome | None = None

    @property
    def round(self) -> int:
        return len(self.deals)

    @property
    def trick(self) -> int:
        """How many moves the game has had."""
        return len(self.history)

    @property
    def trick_winner(self) -> int:
        """The seat that won the last revealed trick."""
        throws = self.thrown[-1]
        return throws.index(min(throws) if Twist.LOW_WINS in self.rules.twists else max(throws))

    def has_won(self, seat: int) -> bool:
        return self.outcome == Outcome(seat)

    def sum_of(self, move: Move) -> ExactSum:
        assert self.sky
        return ExactSum(self.sky.balloons[move.target], move.card)

    def gain(self, move: Move, seat: int) -> int:
        assert self.sky
        return gain(self.sky.worth_at(move.result), move.target, seat)

"""Which picture suits a sum, and the easier sums that the picture breaks it into."""

from typing import NamedTuple

from game.maths.cards import ADD, DIVIDE, MULTIPLY, Card
from game.maths.sums import Sum

TEN = 10
_TWO_FRAMES = 2 * TEN


class TenFrames(NamedTuple):
    """Counters put in or taken out. With two steps, the first stops at ten."""

    steps: tuple[Sum, ...]


class Shortfall(NamedTuple):
    """Ten-frames with too few counters to take from. No equation goes with it."""

    held: int
    missing: int


class Jumps(NamedTuple):
    """Along a number line: whole tens, then to the nearest ten on the way, then the rest."""

    steps: tuple[Sum, ...]

    @property
    def counted(self) -> bool:
        """Whether it is one short step, which is counted out in ones."""
        return len(self.steps) == 1 and self.steps[0].card.number < TEN


class Array(NamedTuple):
    """Equal groups of counters. A counter is worth `unit`: 1, 10, 100 and so on."""

    groups: int
    each: int
    unit: int


class Area(NamedTuple):
    """A rectangle, with one side cut into `parts` and the other into `factors`."""

    parts: tuple[int, ...]
    factors: tuple[int, ...]

    @property
    def steps(self) -> tuple[Sum, ...]:
        return tuple(Sum(part, Card(by, MULTIPLY)) for by in self.factors for part in self.parts)


class Sharing(NamedTuple):
    """Counters worth `unit` dealt into baskets. What is left over is always in ones."""

    baskets: int
    each: int
    unit: int
    left_over: int


class Chunks(NamedTuple):
    """A big number cut into chunks that share exactly, one for each digit of the answer."""

    steps: tuple[Sum, ...]
    left_over: int


Picture = TenFrames | Shortfall | Jumps | Array | Area | Sharing | Chunks


def picture_for(sum_: Sum) -> Picture:
    score, (number, op) = sum_
    if op is MULTIPLY:
        return _product(score, number)
    if op is DIVIDE:
        return _quotient(sum_)
    if sum_.goes_below_zero:
        return Shortfall(score, number - score)
    if max(score, sum_.result) <= _TWO_FRAMES:
        return TenFrames(_steps(sum_, whole_tens=0))
    return Jumps(_steps(sum_, whole_tens=number // TEN))


def _steps(sum_: Sum, whole_tens: int) -> tuple[Sum, ...]:
    score, (number, op) = sum_
    rest = number - whole_tens * TEN
    to_a_ten = min(rest, (-score if op is ADD else score) % TEN or TEN)
    steps = []
    for size in (*[TEN] * whole_tens, to_a_ten, rest - to_a_ten):
        if size:
            steps.append(Sum(score, Card(size, op)))
            score = steps[-1].result
    return tuple(steps)


def _product(score: int, number: int) -> Array | Area:
    parts = _places(score)
    if number > TEN:
        halves = TEN, number - TEN
        return Area(parts, halves) if len(parts) > 1 else Area(halves, parts)
    return Area(parts, (number,)) if len(parts) > 1 else Array(number, *_in_counters(score))


def _quotient(sum_: Sum) -> Sharing | Chunks:
    shares, number = _places(sum_.result), sum_.card.number
    if len(shares) > 1:
        return Chunks(tuple(Sum(share * number, sum_.card) for share in shares), sum_.remainder)
    return Sharing(number, *_in_counters(sum_.result), sum_.remainder)


def _places(value: int) -> tuple[int, ...]:
    """Splits a number by place value: 407 is 400 and 7."""
    figures = str(value)
    worths = (int(figure) * TEN ** (len(figures) - at) for at, figure in enumerate(figures, 1))
    return tuple(worth for worth in worths if worth)


def _in_counters(round_number: int) -> tuple[int, int]:
    """A round number as counters and their worth: 400 is 4 of 100. Ten itself stays in ones."""
    unit = 1 if round_number <= TEN else TEN ** (len(str(round_number)) - 1)
    return round_number // unit, unit

"""Which picture suits a sum, and the easier sums that the picture breaks it into.

A number on the way can happen to equal the answer.
"""

from fractions import Fraction
from typing import NamedTuple

from game.maths.cards import ADD, DIVIDE, MULTIPLY, SUBTRACT, Card
from game.maths.exact import AnySum, CardKind, ExactCard, ExactSum
from game.maths.numbers import Number, simplest
from game.maths.sums import Sum

TEN, HUNDRED = 10, 100
_TWO_FRAMES = 2 * TEN
_TENTH, _HALF = Fraction(1, 10), Fraction(1, 2)
# So many tens or hundreds are jumped one by one.
_MOST_JUMPS = 5


class TenFrames(NamedTuple):
    """Counters put in or taken out. With two steps, the first stops at ten."""

    steps: tuple[Sum, ...]


class Shortfall(NamedTuple):
    """Ten-frames with too few counters to take from. No equation goes with it."""

    held: int
    missing: int


class Jumps(NamedTuple):
    """Along a number line marked in `unit`s. On the way it stops at a round number, or at zero."""

    steps: tuple[AnySum, ...]
    unit: Number = 1

    @property
    def counted(self) -> bool:
        """Whether it is one short step, which is counted out in units."""
        return len(self.steps) == 1 and self.steps[0].card.number < TEN * self.unit

    @property
    def stops(self) -> list[Number]:
        start, end = self.steps[0].score, self.steps[-1].result
        if not self.counted:
            return [start, *(step.result for step in self.steps)]
        step = self.unit if end > start else -self.unit
        return [start + step * count for count in range((end - start) // step + 1)]

    @property
    def doubles_back(self) -> bool:
        """For 99: a hundred, and then one the other way."""
        return self.steps[0].card.op is not self.steps[-1].card.op

    @property
    def last_jump_tells(self) -> bool:
        """Whether its length would give the answer away, as it does from zero."""
        last = self.steps[-1]
        return len(self.steps) > 1 and last.card.number == abs(last.result)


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


class Bar(NamedTuple):
    """A number as a bar in equal parts, of which some are taken, or half of one."""

    whole: Number
    parts: int
    taken: Number
    in_percent: bool = False

    @property
    def each(self) -> Number:
        return simplest(Fraction(self.whole, self.parts))

    @property
    def result(self) -> Number:
        return simplest(self.each * self.taken)

    @property
    def steps(self) -> tuple[ExactSum, ...]:
        """What one part is worth, and then what is taken."""
        one_part = ExactSum(self.whole, ExactCard(self.parts, CardKind.DIVIDE))
        if self.taken == 1:
            return (one_part,)
        if self.taken == _HALF:
            return one_part, ExactSum(self.each, ExactCard(2, CardKind.DIVIDE))
        return one_part, ExactSum(self.each, ExactCard(self.taken, CardKind.MULTIPLY))


class Slide(NamedTuple):
    """Digits in a place value chart. They slide left, or right if `places` is negative."""

    start: Number
    places: int

    @property
    def result(self) -> Number:
        return simplest(self.start * Fraction(TEN) ** self.places)


Picture = TenFrames | Shortfall | Jumps | Array | Area | Sharing | Chunks | Bar | Slide


def picture_for(sum_: AnySum) -> Picture:
    if isinstance(sum_, Sum):
        return _of_counting_numbers(sum_)
    score, number, kind = sum_.score, sum_.card.number, sum_.card.kind
    if sum_.slide:
        return Slide(score, sum_.slide)
    if whole := sum_.whole:
        return _of_counting_numbers(whole)
    if kind is CardKind.FRACTION:
        return Bar(score, number.denominator, number.numerator)
    if kind is CardKind.PERCENT:
        return _percentage(score, Fraction(number, HUNDRED))
    if kind not in (CardKind.ADD, CardKind.SUBTRACT):
        raise ValueError(f"no picture shows {sum_}")
    if score.denominator == number.denominator == 1:
        return Jumps(_through(0, sum_))
    next_whole = score // 1 + 1 if kind is CardKind.ADD else -(-score // 1) - 1
    return Jumps(_through(next_whole, sum_), _TENTH)


def _of_counting_numbers(sum_: Sum) -> Picture:
    score, (number, op) = sum_
    if op is MULTIPLY:
        return _product(score, number)
    if op is DIVIDE:
        return _quotient(sum_)
    if sum_.goes_below_zero:
        return Shortfall(score, number - score)
    if max(score, sum_.result) <= _TWO_FRAMES:
        # A whole ten is easier than its parts.
        return TenFrames(_bridging(sum_, TEN, leaps=[TEN] if number == TEN else []) or (sum_,))
    if number % HUNDRED == HUNDRED - 1:
        too_far = Sum(score, Card(number + 1, op))
        return Jumps((too_far, Sum(too_far.result, Card(1, SUBTRACT if op is ADD else ADD))), TEN)
    leap = HUNDRED if number > _MOST_JUMPS * TEN and number % TEN == 0 else TEN
    count, rest = divmod(number, leap)
    singly = count <= (1 if rest else _MOST_JUMPS)
    return Jumps(_bridging(sum_, leap, [leap] * count if singly else [leap * count]), leap // TEN)


def _bridging(sum_: Sum, round_: int, leaps: list[int]) -> tuple[Sum, ...]:
    """The leaps, then as far as a multiple of `round_`, then the rest."""
    score, (number, op) = sum_
    rest = number - sum(leaps)
    to_round = min(rest, (-score if op is ADD else score) % round_ or round_)
    steps = []
    for size in filter(None, (*leaps, to_round, rest - to_round)):
        steps.append(Sum(score, Card(size, op)))
        score = steps[-1].result
    return tuple(steps)


def _through(stop: Number, sum_: ExactSum) -> tuple[ExactSum, ...]:
    """In two steps, if it passes the stop."""
    if (sum_.score - stop) * (sum_.result - stop) >= 0:
        return (sum_,)
    first, kind = max(stop - sum_.score, sum_.score - stop), sum_.card.kind
    rest = simplest(sum_.card.number - first)
    return ExactSum(sum_.score, ExactCard(first, kind)), ExactSum(stop, ExactCard(rest, kind))


def _percentage(whole: Number, share: Fraction) -> Bar:
    """In halves or quarters if it can be, and else in tenths."""
    in_tenths = share.denominator in (5, TEN) or share * TEN == _HALF
    parts = TEN if in_tenths else share.denominator
    return Bar(whole, parts, simplest(share * parts), in_percent=True)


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

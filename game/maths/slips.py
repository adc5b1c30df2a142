"""Why an answer is wrong. A slip is named only if making it gives that very answer."""

from collections.abc import Collection, Iterator
from enum import Enum
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from game.maths.cards import ADD, DIVIDE, MULTIPLY, SUBTRACT, Card, Op
from game.maths.columns import carries, column_values, digit
from game.maths.exact import LAST_TABLE, AnySum, CardKind, ExactCard, ExactSum
from game.maths.numbers import Number
from game.maths.sums import Answer, Sum

_TENTH = Fraction(1, 10)
_FURTHEST_SLIDE = 5


class SlipKind(Enum):
    """Saves hold the values, so none may change."""

    FORGOT_REMAINDER = "forgot-remainder"  # 17 ÷ 5 = 3
    BIG_REMAINDER = "big-remainder"  # 17 ÷ 5 = 2 r 7
    WRONG_OPERATION = "wrong-operation"  # 12 × 3 = 15
    LOST_ZERO = "lost-zero"  # 408 ÷ 4 = 12
    SMALLER_FROM_LARGER = "smaller-from-larger"  # 42 − 4 = 42
    MISSED_EXCHANGE = "missed-exchange"  # 42 − 4 = 48
    MISSED_CARRY = "missed-carry"  # 27 + 4 = 21, or 211
    NEIGHBOUR_FACT = "neighbour-fact"  # 7 × 4 = 24
    SWAPPED_DIGITS = "swapped-digits"  # 9 + 4 = 31
    WRONG_ADJUSTMENT = "wrong-adjustment"  # 345 + 99 = 446
    OFF_BY_ONE = "off-by-one"  # 9 + 4 = 12
    OFF_BY_TEN = "off-by-ten"  # 34 + 23 = 67
    WRONG_COLUMN = "wrong-column"  # 34 + 20 = 36
    PART_LEFT_OUT = "part-left-out"  # 34 + 23 = 54, and 23 × 4 = 83
    GAVE_THE_SHARES = "gave-the-shares"  # 48 ÷ 6 = 6
    IGNORED_SIGN = "ignored-sign"  # 2 − 5 = 3
    WRONG_WAY = "wrong-way"  # −3 − 4 = 1
    STOPPED_AT_ZERO = "stopped-at-zero"  # 2 − 5 = 0
    MISCOUNTED_ZERO = "miscounted-zero"  # 2 − 5 = −2
    ONE_PART_ONLY = "one-part-only"  # 3/4 of 20 = 5
    GAVE_THE_REST = "gave-the-rest"  # 2/5 of 20 = 12
    UPSIDE_DOWN = "upside-down"  # 2/5 of 20 = 10, or 50
    FRACTION_AS_AMOUNT = "fraction-as-amount"  # 1/4 of 12 = 8
    TEN_PERCENT_ONLY = "ten-percent-only"  # 30% of 80 = 8
    PERCENT_AS_AMOUNT = "percent-as-amount"  # 30% of 80 = 30, or 50
    DIVIDED_BY_PERCENT = "divided-by-percent"  # 20% of 80 = 4
    TENTHS_AS_WHOLES = "tenths-as-wholes"  # 4.8 + 0.7 = 11.8
    TOO_MANY_TENTHS = "too-many-tenths"  # 4.8 + 0.7 = 4.15
    MISSED_WHOLE = "missed-whole"  # 4.8 + 0.7 = 4.5
    LOST_POINT = "lost-point"  # 4.8 + 0.7 = 55
    SLID_WRONG_WAY = "slid-wrong-way"  # 40 ÷ 100 = 4,000
    ZEROS_ONLY = "zeros-only"  # 250 ÷ 100 = 25
    SLID_WRONG_DISTANCE = "slid-wrong-distance"  # 40 × 100 = 400


class Slip(NamedTuple):
    kind: SlipKind
    # What the child worked out instead: 12 + 3 for the wrong operation, 6 × 4 for a table fact.
    used: AnySum | None = None
    # The table fact that was needed: 7 × 4, for 7 × 4, 57 × 4 and 28 ÷ 4 alike.
    needed: Sum | None = None
    # The column that had to carry, to be given ten more, or to be counted in: 0 for the ones.
    place: int | None = None


_Mistakes = Iterator[tuple[Answer, Slip]]
_Outcomes = Iterator[tuple[Number, SlipKind]]


def diagnose(sum_: AnySum, answer: Answer, operations: Collection[Op]) -> Slip | None:
    """The likeliest slip behind a wrong answer, if any explains it.

    Only the game's or the puzzle's `operations` are blamed, so that a child who has met only + and
    − is never told that they multiplied. In a topic, so are those that schools teach before it.
    """
    if answer == sum_.answer or (isinstance(sum_, Sum) and sum_.goes_below_zero):
        return None
    if isinstance(sum_, Sum) and sum_.card.op is DIVIDE:
        score, number = sum_.score, sum_.card.number
        if answer == Answer(sum_.result):
            return Slip(SlipKind.FORGOT_REMAINDER)
        if answer.remainder >= number and answer.result * number + answer.remainder == score:
            return Slip(SlipKind.BIG_REMAINDER)
    return next((slip for outcome, slip in mistakes(sum_, operations) if outcome == answer), None)


def mistakes(sum_: AnySum, operations: Collection[Op]) -> _Mistakes:
    """What each slip would make of a sum, the likeliest first. Some come out right by luck."""
    if isinstance(sum_, Sum):
        yield from _of_counting_numbers(sum_, operations)
    elif sum_.slide:
        yield from _named(_of_sliding(sum_))
    elif sum_.card.kind is CardKind.FRACTION:
        yield from _named(_of_a_fraction(sum_))
    elif sum_.card.kind is CardKind.PERCENT:
        yield from _named(_of_a_percentage(sum_))
    elif whole := sum_.whole:
        met = [op for op in Op if op in operations or op < whole.card.op]
        yield from _of_counting_numbers(whole, met)
        yield Answer(-whole.result), Slip(SlipKind.IGNORED_SIGN)
    elif sum_.card.op in (ADD, SUBTRACT) and min(sum_.score, sum_.result) < 0:
        yield from _named(_of_negatives(sum_))
    elif sum_.card.op in (ADD, SUBTRACT):
        yield from _of_tenths(sum_)


def _named(outcomes: _Outcomes) -> _Mistakes:
    return ((Answer(result), Slip(kind)) for result, kind in outcomes)


def _of_counting_numbers(sum_: Sum, operations: Collection[Op]) -> _Mistakes:
    op = sum_.card.op
    yield from _wrong_operations(sum_, operations)
    yield from _lost_zeros(sum_)
    yield from _missed_exchanges(sum_) if op is SUBTRACT else _missed_carries(sum_)
    yield from _neighbour_facts(sum_)
    yield from _swapped_digits(sum_)
    if op in (ADD, SUBTRACT):
        yield from _miscounts(sum_)
    elif op is MULTIPLY:
        yield from _parts_not_multiplied(sum_)
    elif not sum_.remainder:
        yield Answer(sum_.card.number), Slip(SlipKind.GAVE_THE_SHARES)


def _miscounts(sum_: Sum) -> _Mistakes:
    score, (number, op) = sum_
    way, places = 1 if op is ADD else -1, len(str(number))
    if number % 100 == 99:
        for too_far in (1, 2):
            yield Answer(sum_.result + way * too_far), Slip(SlipKind.WRONG_ADJUSTMENT)
    for place in range(places):
        slip = Slip(SlipKind.OFF_BY_TEN, place=place) if place else Slip(SlipKind.OFF_BY_ONE)
        for step in (-1, 1):
            yield Answer(sum_.result + step * 10**place), slip
    for place in range(1, places):
        leading, rest = divmod(number, 10**place)
        if rest:
            for part in (number - rest, rest):
                yield Answer(score + way * part), Slip(SlipKind.PART_LEFT_OUT)
        else:
            yield Answer(score + way * leading), Slip(SlipKind.WRONG_COLUMN)


def _parts_not_multiplied(sum_: Sum) -> _Mistakes:
    """Of a number split into its ones and the rest, only one part is multiplied."""
    for split, by in ((sum_.score, sum_.card.number), (sum_.card.number, sum_.score)):
        ones, tens = split % 10, split - split % 10
        if ones and tens and by > 1:
            for outcome in (tens * by + ones, tens + ones * by, tens * by):
                yield Answer(outcome), Slip(SlipKind.PART_LEFT_OUT)


def _of_negatives(sum_: ExactSum) -> _Outcomes:
    score, result = sum_.score, sum_.result
    yield -result, SlipKind.IGNORED_SIGN
    yield sum_.card.apply(max(score, -score)), SlipKind.IGNORED_SIGN
    yield 2 * score - result, SlipKind.WRONG_WAY
    crosses = score * result < 0
    if crosses:
        yield 0, SlipKind.STOPPED_AT_ZERO
    for step in (-1, 1):
        yield result + step, SlipKind.MISCOUNTED_ZERO if crosses else SlipKind.OFF_BY_ONE


def _of_a_fraction(sum_: ExactSum) -> _Outcomes:
    whole, top, bottom = sum_.score, sum_.card.number.numerator, sum_.card.number.denominator
    if top > 1:
        yield Fraction(whole, bottom), SlipKind.ONE_PART_ONLY
        yield Fraction(whole, top), SlipKind.UPSIDE_DOWN
    yield whole - sum_.result, SlipKind.GAVE_THE_REST
    yield Fraction(whole * bottom, top), SlipKind.UPSIDE_DOWN
    for outcome in (bottom, whole - bottom):
        yield outcome, SlipKind.FRACTION_AS_AMOUNT


def _of_a_percentage(sum_: ExactSum) -> _Outcomes:
    whole, percent = sum_.score, sum_.card.number
    yield Fraction(whole, 10), SlipKind.TEN_PERCENT_ONLY
    for outcome in (percent, whole - percent, whole + percent):
        yield outcome, SlipKind.PERCENT_AS_AMOUNT
    yield Fraction(whole, Fraction(percent, 100).denominator), SlipKind.ONE_PART_ONLY
    yield whole - sum_.result, SlipKind.GAVE_THE_REST
    if percent:
        yield Fraction(whole, percent), SlipKind.DIVIDED_BY_PERCENT


def _of_tenths(sum_: ExactSum) -> _Mistakes:
    score, card = sum_
    way = 1 if card.op is ADD else -1
    used = ExactSum(score, ExactCard(card.number, CardKind(SUBTRACT if way > 0 else ADD)))
    yield Answer(used.result), Slip(SlipKind.WRONG_OPERATION, used=used)
    yield from _named(_misplaced_tenths(sum_, way))


def _misplaced_tenths(sum_: ExactSum, way: int) -> _Outcomes:
    score, number, result = sum_.score, sum_.card.number, sum_.result
    yield score + way * 10 * number, SlipKind.TENTHS_AS_WHOLES
    wholes, tenths = score // 1 + way * (number // 1), score % 1 + way * (number % 1)
    if tenths >= 1:
        yield wholes + tenths * _TENTH, SlipKind.TOO_MANY_TENTHS
    if not 0 <= tenths < 1:
        yield result - way, SlipKind.MISSED_WHOLE
    if tenths < 0:
        yield wholes - tenths, SlipKind.MISSED_WHOLE
    yield 10 * result, SlipKind.LOST_POINT
    for step in (-1, 1):
        yield result + step * _TENTH, SlipKind.OFF_BY_ONE


def _of_sliding(sum_: ExactSum) -> _Outcomes:
    score, way = sum_.score, 1 if sum_.slide > 0 else -1
    if way < 0 and sum_.result % 1 and score % 10 == 0:
        yield int(str(score).rstrip("0")), SlipKind.ZEROS_ONLY
    for places in range(_FURTHEST_SLIDE + 1):
        yield score * Fraction(10) ** (way * places), SlipKind.SLID_WRONG_DISTANCE
        yield score * Fraction(10) ** (-way * places), SlipKind.SLID_WRONG_WAY


def _wrong_operations(sum_: Sum, operations: Collection[Op]) -> _Mistakes:
    for op in operations if sum_.card.number else ():
        used = Sum(sum_.score, Card(sum_.card.number, op))
        # 7 + 1 = 7 is a miscount far more often than it is 7 × 1.
        if not used.goes_below_zero and used.result != sum_.score:
            yield used.answer, Slip(SlipKind.WRONG_OPERATION, used=used)


def _lost_zeros(sum_: Sum) -> _Mistakes:
    if sum_.result:
        choices = [("0", "") if figure == "0" else (figure,) for figure in str(sum_.result)]
        for kept in product(*choices):
            yield Answer(int("".join(kept)), sum_.remainder), Slip(SlipKind.LOST_ZERO)


def _missed_exchanges(sum_: Sum) -> _Mistakes:
    places = list(carries(sum_))
    if places:
        turned_round = _from_digits([abs(value) for value in column_values(sum_)])
        yield Answer(turned_round), Slip(SlipKind.SMALLER_FROM_LARGER, place=places[0])
    for place in places:
        # Ten more were used here, but the next column never gave them up.
        yield Answer(sum_.result + 10 ** (place + 1)), Slip(SlipKind.MISSED_EXCHANGE, place=place)


def _missed_carries(sum_: Sum) -> _Mistakes:
    columns = column_values(sum_)
    # Nobody forgets the carry out of the leading column: it is simply written down.
    carried = {place: n for place, n in carries(sum_).items() if place < len(columns) - 1}
    for place, carry in carried.items():
        dropped = sum_.result - carry * 10 ** (place + 1)
        yield Answer(dropped), Slip(SlipKind.MISSED_CARRY, place=place)
    if carried:
        slip = Slip(SlipKind.MISSED_CARRY, place=min(carried))
        yield Answer(_from_digits([value % 10 for value in columns[:-1]] + columns[-1:])), slip
        yield Answer(int("".join(map(str, reversed(columns))))), slip


def _neighbour_facts(sum_: Sum) -> _Mistakes:
    score, (number, op) = sum_
    if op is DIVIDE and number > 1 and 1 < sum_.result <= LAST_TABLE:
        needed = _fact(sum_.result, number)
        for times in (sum_.result - 1, sum_.result + 1):
            slip = Slip(SlipKind.NEIGHBOUR_FACT, _fact(times, number), needed)
            yield Answer(times, sum_.remainder), slip
    if op is MULTIPLY and number > 1:
        in_the_tables = score <= LAST_TABLE
        factors = [score] if in_the_tables else [digit(score, n) for n in range(len(str(score)))]
        for place, factor in enumerate(factors):
            needed = _fact(factor, number)
            for step in (-1, 1) if factor > 1 else ():
                for used in (_fact(factor + step, number), _fact(factor, number + step)):
                    outcome = sum_.result + (used.result - needed.result) * 10**place
                    yield Answer(outcome), Slip(SlipKind.NEIGHBOUR_FACT, used, needed)


def _swapped_digits(sum_: Sum) -> _Mistakes:
    right = str(sum_.result)
    for at in range(len(right) - 1):
        swapped = right[:at] + right[at + 1] + right[at] + right[at + 2 :]
        if not swapped.startswith("0"):
            yield Answer(int(swapped), sum_.remainder), Slip(SlipKind.SWAPPED_DIGITS)


def _fact(times: int, number: int) -> Sum:
    return Sum(times, Card(number, MULTIPLY))


def _from_digits(digits: list[int]) -> int:
    return sum(value * 10**place for place, value in enumerate(digits))

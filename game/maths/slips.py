"""Why an answer is wrong. A slip is named only if making it gives that very answer."""

from collections.abc import Collection, Iterator
from enum import Enum
from itertools import product
from typing import NamedTuple

from game.maths.cards import DIVIDE, MULTIPLY, SUBTRACT, Card, Op
from game.maths.columns import carries, column_values, digit
from game.maths.sums import Answer, Sum

LAST_TABLE = 12


class SlipKind(Enum):
    """Where several slips give the same answer, the first of these is named."""

    FORGOT_REMAINDER = "forgot-remainder"  # 17 ÷ 5 = 3
    BIG_REMAINDER = "big-remainder"  # 17 ÷ 5 = 2 r 7
    WRONG_OPERATION = "wrong-operation"  # 12 × 3 = 15
    LOST_ZERO = "lost-zero"  # 408 ÷ 4 = 12
    SMALLER_FROM_LARGER = "smaller-from-larger"  # 42 − 4 = 42
    MISSED_EXCHANGE = "missed-exchange"  # 42 − 4 = 48
    MISSED_CARRY = "missed-carry"  # 27 + 4 = 21, or 211
    NEIGHBOUR_FACT = "neighbour-fact"  # 7 × 4 = 24
    SWAPPED_DIGITS = "swapped-digits"  # 9 + 4 = 31


class Slip(NamedTuple):
    kind: SlipKind
    # What the child worked out instead: 12 + 3 for the wrong operation, 6 × 4 for a table fact.
    used: Sum | None = None
    # The table fact that was needed: 7 × 4, for 7 × 4, 57 × 4 and 28 ÷ 4 alike.
    needed: Sum | None = None
    # The column that had to carry or to be given ten more: 0 for the ones, 1 for the tens.
    place: int | None = None


_Mistakes = Iterator[tuple[Answer, Slip]]


def diagnose(sum_: Sum, answer: Answer, operations: Collection[Op]) -> Slip | None:
    """The likeliest slip behind a wrong answer, if any explains it.

    Only the game's or the puzzle's `operations` are blamed, so that a child who has met only + and
    − is never told that they multiplied.
    """
    if answer == sum_.answer or sum_.goes_below_zero:
        return None
    score, (number, op) = sum_
    if op is DIVIDE:
        if answer == Answer(sum_.result):
            return Slip(SlipKind.FORGOT_REMAINDER)
        if answer.remainder >= number and answer.result * number + answer.remainder == score:
            return Slip(SlipKind.BIG_REMAINDER)
    for mistakes in (
        _wrong_operations(sum_, operations),
        _lost_zeros(sum_),
        _missed_exchanges(sum_) if op is SUBTRACT else _missed_carries(sum_),
        _neighbour_facts(sum_),
        _swapped_digits(sum_),
    ):
        for outcome, slip in mistakes:
            if outcome == answer:
                return slip
    return None


def _wrong_operations(sum_: Sum, operations: Collection[Op]) -> _Mistakes:
    for op in operations:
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

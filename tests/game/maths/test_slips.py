import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.maths.cards import ADD, DIVIDE, MULTIPLY, SUBTRACT, Card, Op
from game.maths.exact import ExactSum
from game.maths.numbers import parse_number
from game.maths.slips import Slip, SlipKind, diagnose
from game.maths.sums import Answer, Sum
from game.pushpop.rules import PRESETS
from tests.game.maths.sums import sum_

K = SlipKind
# What saves already hold.
RELEASED = (
    "forgot-remainder",
    "big-remainder",
    "wrong-operation",
    "lost-zero",
    "smaller-from-larger",
    "missed-exchange",
    "missed-carry",
    "neighbour-fact",
    "swapped-digits",
)


@pytest.mark.parametrize(
    ("text", "answer", "slip"),
    [
        ("17/5", (3,), Slip(K.FORGOT_REMAINDER)),
        ("17/5", (2, 7), Slip(K.BIG_REMAINDER)),
        ("15/5", (2, 5), Slip(K.BIG_REMAINDER)),
        ("12x3", (15,), Slip(K.WRONG_OPERATION, sum_("12+3"))),
        ("12/3", (36,), Slip(K.WRONG_OPERATION, sum_("12x3"))),
        ("408/4", (12,), Slip(K.LOST_ZERO)),
        ("500x4", (200,), Slip(K.LOST_ZERO)),
        ("47x10", (47,), Slip(K.LOST_ZERO)),
        ("52-8", (56,), Slip(K.SMALLER_FROM_LARGER, place=0)),
        ("52-8", (54,), Slip(K.MISSED_EXCHANGE, place=0)),
        ("500-3", (597,), Slip(K.MISSED_EXCHANGE, place=1)),
        ("27+4", (21,), Slip(K.MISSED_CARRY, place=0)),
        ("27+4", (211,), Slip(K.MISSED_CARRY, place=0)),
        ("195+7", (102,), Slip(K.MISSED_CARRY, place=1)),
        ("47x3", (121,), Slip(K.MISSED_CARRY, place=0)),
        ("247x3", (621,), Slip(K.MISSED_CARRY, place=0)),
        ("7x4", (24,), Slip(K.NEIGHBOUR_FACT, sum_("6x4"), sum_("7x4"))),
        ("7x4", (35,), Slip(K.NEIGHBOUR_FACT, sum_("7x5"), sum_("7x4"))),
        ("71x4", (244,), Slip(K.NEIGHBOUR_FACT, sum_("6x4"), sum_("7x4"))),
        ("28/4", (6,), Slip(K.NEIGHBOUR_FACT, sum_("6x4"), sum_("7x4"))),
        ("9+4", (31,), Slip(K.SWAPPED_DIGITS)),
        ("9+4", (12,), Slip(K.OFF_BY_ONE)),
        ("7+1", (7,), Slip(K.OFF_BY_ONE)),
        ("13-5", (9,), Slip(K.OFF_BY_ONE)),
        # Two slips give each of these.
        ("42-5", (47,), Slip(K.WRONG_OPERATION, sum_("42+5"))),
        ("9x5", (54,), Slip(K.NEIGHBOUR_FACT, sum_("9x6"), sum_("9x5"))),
        # And none gives these.
        ("9+4", (11,), None),
        ("9+4", (3,), None),
        ("3+5", (0,), None),
        ("17/5", (2, 6), None),
        ("17/5", (3, 1), None),
        ("7x2", (3,), None),
        ("3-5", (2,), None),
    ],
)
def test_known_slips(text, answer, slip):
    assert diagnose(sum_(text), Answer(*answer), tuple(Op)) == slip


@pytest.mark.parametrize(
    ("text", "answer", "kind"),
    [
        ("3 +0", "4", K.OFF_BY_ONE),
        ("7 x8", "15", K.WRONG_OPERATION),
        ("7 x10", "7", K.LOST_ZERO),
        ("6 48/", "42", K.WRONG_OPERATION),
        ("6 48/", "7", K.NEIGHBOUR_FACT),
        ("6 48/", "6", K.GAVE_THE_SHARES),
        ("34 +23", "67", K.OFF_BY_TEN),
        ("34 +23", "54", K.PART_LEFT_OUT),
        ("38 +26", "54", K.MISSED_CARRY),
        ("62 -37", "35", K.SMALLER_FROM_LARGER),
        ("34 +20", "36", K.WRONG_COLUMN),
        ("345 +240", "685", K.OFF_BY_TEN),
        ("345 +99", "446", K.WRONG_ADJUSTMENT),
        ("345 -99", "244", K.WRONG_ADJUSTMENT),
        ("23 x4", "83", K.PART_LEFT_OUT),
        ("2 -5", "3", K.IGNORED_SIGN),
        ("5 -3", "-2", K.IGNORED_SIGN),
        ("-3 +5", "8", K.IGNORED_SIGN),
        ("-3 -4", "1", K.WRONG_WAY),
        ("2 -5", "0", K.STOPPED_AT_ZERO),
        ("2 -5", "-2", K.MISCOUNTED_ZERO),
        ("-3 -4", "-6", K.OFF_BY_ONE),
        ("20 3/4of", "5", K.ONE_PART_ONLY),
        ("20 2/5of", "10", K.UPSIDE_DOWN),
        ("20 2/5of", "12", K.GAVE_THE_REST),
        ("12 1/4of", "8", K.FRACTION_AS_AMOUNT),
        ("80 30%", "8", K.TEN_PERCENT_ONLY),
        ("80 30%", "50", K.PERCENT_AS_AMOUNT),
        ("80 75%", "20", K.ONE_PART_ONLY),
        ("80 20%", "4", K.DIVIDED_BY_PERCENT),
        ("4.8 +0.7", "11.8", K.TENTHS_AS_WHOLES),
        ("4.8 +0.7", "4.15", K.TOO_MANY_TENTHS),
        ("4.8 +0.7", "4.5", K.MISSED_WHOLE),
        ("4.3 -0.7", "4.4", K.MISSED_WHOLE),
        ("4.8 +0.7", "55", K.LOST_POINT),
        ("4.8 +0.7", "5.4", K.OFF_BY_ONE),
        ("40 /100", "4000", K.SLID_WRONG_WAY),
        ("250 /100", "25", K.ZEROS_ONLY),
        ("40 x100", "400", K.SLID_WRONG_DISTANCE),
        ("150 /1000", "0.015", K.SLID_WRONG_DISTANCE),
        ("3 +2", "1", None),
        ("7 x8", "-3", None),
        ("20 3/4of", "14", None),
        ("40 x100", "140", None),
    ],
)
def test_known_slips_of_the_topics(text, answer, kind):
    asked = ExactSum.from_json(text)
    slip = diagnose(asked, Answer(parse_number(answer)), [asked.card.op])
    assert (slip and slip.kind) == kind


def test_an_operation_that_the_game_lacks_is_not_blamed():
    assert diagnose(sum_("4+2"), Answer(8), tuple(Op)).used == sum_("4x2")
    assert diagnose(sum_("4+2"), Answer(8), PRESETS["within20"].operations) is None


@given(st.integers(1, 999_999), st.integers(1, 20), st.sampled_from(Op))
def test_a_right_answer_has_no_slip(score, number, op):
    asked = Sum(score, Card(number, op))
    assert diagnose(asked, asked.answer, tuple(Op)) is None


def explains(slip, asked, answer):
    """Each slip's meaning for a one-digit card, written without the code under test."""
    score, (number, op) = asked
    right, typed = str(asked.result), str(answer.result)
    match slip.kind:
        case K.FORGOT_REMAINDER:
            return score % number and answer == (score // number, 0)
        case K.BIG_REMAINDER:
            return answer.remainder == score - answer.result * number >= number
        case K.WRONG_OPERATION:
            return slip.used.card.op != op and slip.used.answer == answer
        case K.LOST_ZERO:
            return len(typed) < len(right) and typed.replace("0", "") == right.replace("0", "")
        case K.SWAPPED_DIGITS:
            return sorted(typed) == sorted(right)
        case K.SMALLER_FROM_LARGER:
            return op is SUBTRACT and answer.result == score // 10 * 10 + number - score % 10
        case K.MISSED_EXCHANGE:
            return op is SUBTRACT and score % 10 < number and answer.result == asked.result + 10
        case K.MISSED_CARRY:
            tens, ones = divmod(score, 10)
            tens, ones = (tens, ones + number) if op is ADD else (tens * number, ones * number)
            return ones > 9 and typed in (f"{tens}{ones % 10}", f"{tens}{ones}")
        case K.OFF_BY_ONE:
            return op in (ADD, SUBTRACT) and abs(answer.result - asked.result) == 1
        case K.GAVE_THE_SHARES:
            return op is DIVIDE and answer == (number, 0)
        case K.PART_LEFT_OUT:
            tens, ones = score // 10 * 10, score % 10
            parts = tens * number, tens * number + ones, tens + ones * number
            return op is MULTIPLY and answer.result in parts
    error = slip.used.result - slip.needed.result
    if op is DIVIDE:
        return slip.used.score == answer.result and abs(error) == number
    return op is MULTIPLY and answer.result - asked.result in (error, 10 * error)


def test_every_named_slip_explains_its_answer_and_most_answers_have_none():
    named, tried = [], 0
    for score in range(1, 100, 13):
        for card in PRESETS["classic"].deck:
            asked = Sum(score, card)
            for result in range(min(130, 3 * asked.result + 20)):
                for remainder in (0, 1, 6) if card.op is DIVIDE else (0,):
                    tried += 1
                    if slip := diagnose(asked, Answer(result, remainder), tuple(Op)):
                        assert explains(slip, asked, Answer(result, remainder)), (asked, result)
                        named.append(slip.kind)
    assert set(named) == {*map(K, RELEASED), K.OFF_BY_ONE, K.GAVE_THE_SHARES, K.PART_LEFT_OUT}
    assert len(named) < tried / 10

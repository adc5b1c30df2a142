"""What must hold for every sum of every topic: its picture, its words, its typing and its slips."""

import re
from fractions import Fraction
from itertools import cycle, pairwise

import pygame
import pytest

from game.maths.cards import MULTIPLY
from game.maths.exact import CardKind, ExactSum
from game.maths.numbers import decimal_text
from game.maths.pictures import Bar, Jumps, Slide, TenFrames, picture_for
from game.maths.slips import SlipKind, diagnose, mistakes
from game.maths.sums import Answer
from game.maths.topics import TOPICS, topic_named
from game.progress.exercise import Exercise
from scenes.engine import i18n
from scenes.engine.i18n import MINUS, decimal_mark, number
from scenes.engine.notation import spoken
from scenes.table.maths.helping import help_text
from scenes.table.maths.slip_words import slip_sentence
from scenes.table.maths.typed_answer import TypedAnswer
from sprites.engine.box import Box
from sprites.engine.lettering import can_draw
from tests.game.maths.test_pictures import check as check_counting_picture
from tests.scenes.table.maths.test_helping import check_layout

K = SlipKind
EVERY_TOPIC = [*TOPICS.values(), topic_named("times-2"), topic_named("divide-2")]
LOCALES = "en", "es", "id", "es-MX"
SMALLEST = Box(20, 30, 270, 170)
each_topic = pytest.mark.parametrize("topic", EVERY_TOPIC, ids=lambda topic: topic.id)


@pytest.fixture(autouse=True)
def english_afterwards():
    pygame.font.init()
    yield
    i18n.use("en")


def numbers_in(text):
    """As the language in use writes them. A percentage is no amount."""
    mark, found = decimal_mark(), set()
    for each in re.findall(r"−?\d+(?:[.,\u00a0\u202f]\d+)*%?", text):
        if not each.endswith("%"):
            plain = re.sub(rf"[^−\d{mark}]", "", each)
            found.add(Fraction(plain.replace(mark, ".").replace(MINUS, "-")))
    return found


def check_picture(sum_):
    match picture_for(sum_):
        case TenFrames(steps) | Jumps(steps):
            assert (steps[0].score, steps[-1].result) == (sum_.score, sum_.result)
            assert all(before.result == after.score for before, after in pairwise(steps))
        case Bar(whole, parts, taken) as bar:
            share = Fraction(sum_.card.number, 100 if bar.in_percent else 1)
            assert (whole, Fraction(taken, parts)) == (sum_.score, share)
            assert isinstance(bar.each, int) and bar.steps[-1].result == sum_.result
        case Slide(start, places):
            assert (start, start * Fraction(10) ** places) == (sum_.score, sum_.result)
        case _:
            check_counting_picture(sum_.whole)


def is_true(equation):
    """Read afresh, so that it rests on nothing that wrote it."""
    text = re.sub(r"(?<=\d),", "", equation).replace("%", "/100")
    text = text.translate(str.maketrans("−×÷", "-*/")).replace("of", "*")
    left, right = (eval(re.sub(r"[\d.]+", r"Fraction('\g<0>')", side)) for side in text.split("="))
    return left == right


def on_the_way(sum_):
    """What a picture must show before its last step. It can happen to equal the answer."""
    found = {sum_.score, sum_.card.number}
    match picture := picture_for(sum_):
        case Bar():
            found |= {picture.parts, picture.taken, sum_.card.number.denominator}
        case Jumps() if picture.counted:
            # The hops are numbered.
            found |= set(range(1, len(picture.stops)))
        case Jumps(steps):
            found |= {step.card.number * way for step in steps[:-1] for way in (1, -1)}
        case TenFrames(steps):
            found |= {step.card.number for step in steps}
        case Slide(start, places):
            found |= {abs(places), *map(int, str(start))}
        case _ if sum_.card.kind is CardKind.SHARE and sum_.result > 10:
            found |= {step.score for step in picture.steps}
    return found


@each_topic
def test_each_picture_is_true_fits_a_tiny_phone_and_keeps_the_answer_back(topic):
    for sum_, locale in zip(topic.sums, cycle(LOCALES), strict=False):
        i18n.use(locale)
        check_picture(sum_)
        hint, worked = (
            [writing.text for writing in check_layout(sum_, each, SMALLEST).writings]
            for each in (False, True)
        )
        assert can_draw("".join(hint + worked))
        assert (hint[-1], worked[-1]) == ("?", number(sum_.result))
        assert sum_.result not in numbers_in(" ".join(hint)) - on_the_way(sum_), str(sum_)
        assert help_text(sum_, True).endswith(f" {spoken(number(sum_.result))}.")
        asked = spoken(help_text(sum_, False))
        assert asked.endswith("?") and not set(asked) & set("+−×÷=/%"), asked
        if locale == "en":
            equations = " ".join([*worked[-2].split(), worked[-1]]).split(", so ")
            assert all(map(is_true, equations)), equations
            assert f"equals {spoken(number(sum_.result))}. " not in asked, asked


@each_topic
def test_each_answer_can_be_typed_on_its_keypad_and_as_it_is_written(topic):
    largest = Exercise.of(topic, topic.sums[0]).largest
    for locale in LOCALES:
        i18n.use(locale)
        for sum_ in {sum_.result: sum_ for sum_ in topic.sums}.values():
            keys = decimal_text(sum_.result).replace(".", decimal_mark()).replace("-", MINUS)
            tapped, written = (TypedAnswer(sum_, largest, topic=topic) for _ in range(2))
            for key in keys:
                assert key.isdigit() or key == tapped.extra_key
                tapped.type(key)
            for character in number(sum_.result):
                written.type(character)
            assert tapped.confirm() == written.confirm() == sum_.answer, (locale, str(sum_))


def digits_of(value):
    return decimal_text(value).replace(".", "").strip("0")


def explains(slip, sum_, given):
    """Each slip's meaning, written without the code under test."""
    start, card, right = sum_.score, sum_.card.number, sum_.result
    error, way = given - right, 1 if right > start else -1
    match slip.kind:
        case K.WRONG_OPERATION:
            return slip.used.card.op != sum_.card.op and slip.used.result == given
        case K.LOST_ZERO:
            return given < right and str(given).replace("0", "") == str(right).replace("0", "")
        case K.SWAPPED_DIGITS:
            return sorted(str(given)) == sorted(str(right))
        case K.SMALLER_FROM_LARGER:
            columns = zip(f"{start:03}", f"{card:03}", strict=True)
            return given == int("".join(str(abs(int(a) - int(b))) for a, b in columns))
        case K.MISSED_EXCHANGE:
            ten = 10 ** (slip.place + 1)
            return error == ten and start % ten < card % ten
        case K.MISSED_CARRY:
            (tens, ones), times = divmod(start, 10), sum_.card.op is MULTIPLY
            tens, ones = (
                (tens * card, ones * card) if times else (tens + card // 10, ones + card % 10)
            )
            if right < 100 or times:
                return ones > 9 and str(given) in (f"{tens}{ones % 10}", f"{tens}{ones}")
            columns = [int(a) + int(b) for a, b in zip(f"{start:03}", f"{card:03}", strict=True)]
            side_by_side = int("".join(map(str, columns)))
            return max(columns) > 8 and (error in (-10, -100, -110) or given == side_by_side)
        case K.NEIGHBOUR_FACT if sum_.card.op is MULTIPLY:
            return abs(error) in {
                factor * tens for factor in (card, start, *divmod(start, 10)) for tens in (1, 10)
            }
        case K.NEIGHBOUR_FACT | K.MISCOUNTED_ZERO:
            return abs(error) == 1
        case K.OFF_BY_ONE:
            return abs(error) == (1 if isinstance(card, int) else Fraction(1, 10))
        case K.OFF_BY_TEN:
            return abs(error) == 10**slip.place <= card
        case K.WRONG_ADJUSTMENT:
            return card == 99 and given - start in (100 * way, 101 * way)
        case K.WRONG_COLUMN:
            return (given - start) * way in (Fraction(card, 10), Fraction(card, 100))
        case K.PART_LEFT_OUT if sum_.card.op is MULTIPLY:
            return any(
                -error in (split % 10 * by, split % 10 * (by - 1), split // 10 * 10 * (by - 1))
                for split, by in ((start, card), (card, start))
            )
        case K.PART_LEFT_OUT:
            return -error * way in (card % 10, card // 10 * 10, card % 100, card // 100 * 100)
        case K.GAVE_THE_SHARES:
            return given == start
        case K.IGNORED_SIGN:
            return given in (-right, abs(start) + right - start)
        case K.WRONG_WAY:
            return given == start - way * card
        case K.STOPPED_AT_ZERO:
            return given == 0 and min(start, right) < 0 < max(start, right)
        case K.ONE_PART_ONLY:
            return given == Fraction(start, Fraction(right, start).denominator)
        case K.GAVE_THE_REST:
            return given + right == start
        case K.UPSIDE_DOWN:
            return given * card.numerator in (start, start * card.denominator)
        case K.FRACTION_AS_AMOUNT:
            return card.denominator in (given, start - given)
        case K.TEN_PERCENT_ONLY:
            return given * 10 == start
        case K.PERCENT_AS_AMOUNT:
            return card in (given, abs(given - start))
        case K.DIVIDED_BY_PERCENT:
            return given * card == start
        case K.TENTHS_AS_WHOLES:
            return given - start == 10 * (right - start)
        case K.TOO_MANY_TENTHS:
            return given == Fraction(f"{int(start)}.{start * 10 % 10 + card * 10}")
        case K.MISSED_WHOLE:
            return int(given) == int(start) != int(right) or given == right - way
        case K.LOST_POINT:
            return given == 10 * right
        case K.SLID_WRONG_WAY:
            return digits_of(given) == digits_of(start) and (given - start) * way < 0
        case K.ZEROS_ONLY:
            return str(given) == digits_of(start)
        case K.SLID_WRONG_DISTANCE:
            return digits_of(given) == digits_of(start) and (given - start) * way >= 0


def test_each_named_slip_gives_that_very_answer_and_is_told_without_the_right_one():
    named = set()
    for topic in EVERY_TOPIC:
        for sum_ in topic.sums:
            assert diagnose(sum_, sum_.answer, topic.operations) is None
            # `diagnose` takes the first slip that gives an answer.
            first = dict(reversed(list(mistakes(sum_, topic.operations))))
            first.pop(sum_.answer, None)
            assert first, f"{sum_} has no slip"
            for (given, _remainder), slip in first.items():
                assert explains(slip, sum_, given), (str(sum_), given, slip)
                sentence = slip_sentence(sum_, slip)
                assert len(sentence) <= 50
                assert sum_.result not in numbers_in(sentence) - {sum_.score, sum_.card.number}
                named.add(slip.kind)
    assert named == set(K) - {K.FORGOT_REMAINDER, K.BIG_REMAINDER}


def test_through_zero_the_last_jump_is_left_for_the_child():
    assert help_text(ExactSum.from_json("2 -5"), False) == (
        "Jump to zero, then the rest. 2 minus 2 equals 0. How far is left to jump? "
        "What is 2 minus 5?"
    )


def test_a_wrong_answer_that_no_slip_gives_is_not_explained():
    for topic in EVERY_TOPIC:
        assert diagnose(topic.sums[-1], Answer(87_654), topic.operations) is None

"""Answers below zero, and with decimals."""

from fractions import Fraction

import pytest

from game.core.codec import decode, encode
from game.errors import MalformedError
from game.maths.attempt import Attempt
from game.maths.exact import ExactSum
from game.maths.sums import Answer
from game.maths.topics import TOPICS
from game.rooms.actions import Solve
from scenes.engine import i18n, routes
from scenes.table.maths.keypad import KeypadActions, keypad
from scenes.table.maths.typed_answer import TypedAnswer
from scenes.table.maths.typed_number import TypedNumber
from sprites.engine.box import Box
from sprites.theme import TARGET
from tests.scenes.driver import Driver
from tests.scenes.table.maths.topics import at_a_sum


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    i18n.use("en")


def typed(topic, text, sum_=None):
    topic = TOPICS[topic]
    answer = TypedAnswer(sum_ or topic.sums[0], int(max(topic.results)), topic=topic)
    for character in text:
        answer.type(character)
    return answer


@pytest.mark.parametrize(
    ("locale", "topic", "text", "value"),
    [
        ("en", "tenths", "4.50", "4.5"),
        ("en", "tenths", ".5", "0.5"),
        ("en", "tenths", "4.", "4"),
        ("en", "tenths", "4,5", "4.5"),
        ("en", "tenths", "4..15", "4.15"),
        ("es", "tenths", "0,5", "0.5"),
        ("id", "tenths", "0.5", "0.5"),
        ("en", "powers-of-10", "900,000", "900000"),
        ("en", "powers-of-10", "0.900", "0.9"),
        ("en", "powers-of-10", "1,500.0", "1500"),
        ("en", "powers-of-10", ".00000000001", "0"),
        ("id", "powers-of-10", "900.000", "900000"),
        ("id", "powers-of-10", "0.900", "0.9"),
        ("id", "powers-of-10", "2,500", "2.5"),
        ("es", "powers-of-10", "900.000", "900000"),
        ("es", "powers-of-10", "900 000", "900000"),
        ("es-MX", "powers-of-10", "2,500", "2500"),
        ("en", "negatives", "-13", "-13"),
        ("en", "negatives", "−−3", "-3"),
        ("en", "negatives", "3-", "-3"),
        ("en", "negatives", "-0", "0"),
    ],
)
def test_a_number_is_read_as_it_was_meant(locale, topic, text, value):
    i18n.use(locale)
    assert typed(topic, text).confirm() == Answer(Fraction(value))


@pytest.mark.parametrize(
    ("topic", "text", "complaint"),
    [
        ("negatives", "-", "That isn’t a number yet."),
        ("negatives", "-3.5", "Whole numbers only."),
        ("tenths", ".", "That isn’t a number yet."),
        ("tenths", "1.2.3", "That isn’t a number yet."),
        ("tenths", "-1.2", "No minus sign here."),
        ("fractions", "3/4", "Whole numbers only."),
    ],
)
def test_what_is_no_answer_is_refused_with_the_reason(topic, text, complaint):
    answer = typed(topic, text)
    assert answer.confirm() is None
    assert answer.complaint == complaint


@pytest.mark.parametrize(
    ("before", "after"), [("5", ".5"), ("5.", "5"), ("5", "5.5"), ("4", "5.5")]
)
def test_after_help_a_decimal_may_be_finished_or_begun_again(before, after):
    sum_ = ExactSum.from_json("4.8 +0.7")
    answer = typed("tenths", before, sum_)
    answer.pause_for_help()
    for character in after:
        answer.type(character)
    assert answer.confirm() == sum_.answer


def test_one_key_does_for_a_topic_with_both_a_minus_and_decimals():
    number = TypedNumber(4, negatives=True, decimals=True)
    for digit in "05":
        number.type(number.extra_key)
        number.type(digit)
    assert number.value == Fraction(-1, 2)


@pytest.mark.parametrize("box", [Box(0, 0, 304, 220), Box(0, 0, 268, 154), Box(0, 0, 336, 104)])
def test_each_arrangement_has_room_for_the_extra_key(box):
    ui = Driver().ui
    ui.controls.clear()
    keypad(ui, box, KeypadActions(*[print] * 5), "−")
    assert ui.control("key-") and ui.control("ok")
    assert min(min(each.box.w, each.box.h) for each in ui.controls) >= TARGET


@pytest.mark.parametrize(
    ("topic", "language", "keys"),
    [
        ("divide-7", "en", {}),
        ("percent", "en", {}),
        ("negatives", "en", {"key-": "−"}),
        ("tenths", "en", {"key.": "."}),
        ("powers-of-10", "id", {"key.": ","}),
    ],
)
def test_the_keypad_has_only_what_the_topic_needs(topic, language, keys):
    game = at_a_sum(Driver((320, 568), by="touch", language=language), topic)
    assert {name: game.ui.control(name).label for name in {"key-", "key."} & {*game.ids}} == keys
    assert "field1" not in game.ids
    game.enter(game.shown_answer)
    assert game.app.player.coins == 2


@pytest.mark.parametrize(("topic", "wrong"), [("negatives", -27), ("tenths", Fraction("9.15"))])
def test_a_miss_survives_a_reload(topic, wrong):
    at_a_sum(Driver(by="keyboard"), topic).enter((wrong,))
    game = Driver(by="keyboard")
    game.app.go(routes.SavedGame())
    game.play_until("type")
    assert game.step.attempt.wrong == (Answer(wrong),)
    game.enter(game.shown_answer)
    assert game.app.player.coins == 1


def test_counting_numbers_are_stored_as_they_always_were():
    attempt = Attempt((Answer(3, 2), Answer(-3), Answer(Fraction("0.15"))))
    stored = {"wrong": [{"result": 3, "remainder": 2}, {"result": "-3"}, {"result": "0.15"}]}
    assert encode(attempt) == stored
    assert decode(Attempt, stored) == attempt


@pytest.mark.parametrize(
    ("kind", "result"),
    [(Answer, 0.5), (Answer, "1/3"), (Answer, True), (Solve, -3), (Solve, "-3"), (Solve, "0.5")],
)
def test_other_results_are_refused_and_a_class_takes_only_counting_numbers(kind, result):
    with pytest.raises(MalformedError):
        decode(kind, {"result": result})

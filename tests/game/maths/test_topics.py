from fractions import Fraction

import pytest

from game.errors import MalformedError
from game.maths.exact import ExactSum
from game.maths.facts import FACTS, Fact, fact_of, facts_of
from game.maths.numbers import decimal_places
from game.maths.topics import TOPICS, tables_of, topic_named

TWO_DIGITS = "12 15 19 23 26 28 34 37 41 45"
TIMES = "x2 x3 x4 x5 x6 x7 x8 x9 x10 x11 x12"


def span(first, last, step=1):
    return set(range(first, last + 1, step))


def not_tens(first, last):
    return span(first, last) - span(0, 100, 10)


def each(signs, numbers, after=""):
    return " ".join(f"{sign}{n}{after}" for sign in signs or [""] for n in numbers.split())


# The table of the rules, typed out a second time: the ages, and each set's numbers and deck.
TABLE = {
    "add-10": (5, 6, (span(1, 5), "+0 +1 +2 +3 +4 +5")),
    "subtract-10": (5, 6, (span(5, 10), "-0 -1 -2 -3 -4 -5")),
    "mixed-10": (5, 6, ({4, 5, 6}, each("+-", "1 2 3 4"))),
    "add-20": (6, 7, (span(2, 10), each("+", "1 2 3 4 5 6 7 8 9 10"))),
    "subtract-20": (6, 7, (span(10, 20), each("-", "1 2 3 4 5 6 7 8 9 10"))),
    "mixed-20": (6, 7, (span(7, 13), each("+-", "3 4 5 6 7"))),
    "ones-100": (6, 8, (not_tens(11, 89), each("+-", "4 5 6 7 8 9"))),
    "tens-100": (
        *(6, 8),
        (span(11, 49), "+10 +20 +30 +40 +50 -10"),
        (span(51, 89), "-10 -20 -30 -40 -50 +10"),
    ),
    "add-100": (7, 8, (not_tens(13, 55), each("+", TWO_DIGITS))),
    "subtract-100": (7, 8, (span(46, 99), each("-", TWO_DIGITS))),
    "times-all": (6, 9, (span(3, 12), TIMES)),
    "times-2-7": (6, 9, ({2, 7}, TIMES)),
    "divide-all": (
        6,
        9,
        *(({n}, " ".join(f"{n * k}/" for k in span(2, 12))) for n in range(3, 13)),
    ),
    "divide-2": (6, 9, ({2}, each("", "4 6 8 10 12 14 16 18 20 22 24", "/"))),
    "mixed-1000": (8, 10, (span(305, 695, 5), each("+-", "70 99 150 240 300"))),
    "times-big": (8, 10, (not_tens(13, 39), each("x", "2 3 4 5 6 7 8 9"))),
    "unit-fractions": (
        *(8, 10),
        (span(12, 72, 12), each("", "1/1 1/2 1/3 1/4 1/6 1/12", "of")),
        (span(20, 100, 20), each("", "1/1 1/2 1/4 1/5 1/10 1/20", "of")),
    ),
    "negatives": (9, 11, (span(-4, 5), "-3 -4 -5 -6 -7 -8 -9 +2 +5 +8")),
    "fractions": (
        *(9, 11),
        (span(12, 60, 12), each("", "1/6 1/4 1/3 1/2 2/3 3/4 5/6 11/12", "of")),
        (span(20, 100, 20), each("", "1/10 1/5 1/4 3/10 2/5 1/2 3/5 3/4 4/5 9/10", "of")),
    ),
    "tenths": (
        *(9, 11),
        ({Fraction(n, 10) for n in not_tens(11, 49)}, each("+-", "0.3 0.5 0.7 0.8 0.9")),
    ),
    "powers-of-10": (9, 11, ({20, 40, 70, 150, 250, 360, 480, 900}, each("x/", "10 100 1000"))),
    "percent": (10, 11, (span(20, 200, 20), each("", "5 10 20 25 30 40 50 60 75 90", "%"))),
}


@pytest.mark.parametrize("name", TABLE)
def test_a_topic_is_as_the_rules_give_it(name):
    topic, (youngest, oldest, *sets) = topic_named(name), TABLE[name]
    assert (topic.id, topic.ages) == (name, (youngest, oldest))
    assert [(list(numbers), sorted(map(str, deck))) for numbers, deck in topic.sets] == [
        (sorted(numbers), sorted(deck.split())) for numbers, deck in sets
    ]


@pytest.mark.parametrize("name", [*TOPICS, "times-2", "divide-2"])
def test_the_cards_of_a_set_lead_to_different_results_of_two_places_at_most(name):
    for numbers, deck in topic_named(name).sets:
        assert len(deck) == 6 or len(deck) >= 8
        for number in numbers:
            results = {card.apply(number) for card in deck}
            assert len(results) == len(deck) and max(map(decimal_places, results)) <= 2


def test_tables_may_be_named_in_any_order():
    topic = topic_named("times-12-6-7-6")
    assert topic == topic_named("times-6-7-12") and topic.id == "times-6-7-12"
    assert (tables_of(topic), tables_of(TOPICS["times-big"])) == ((6, 7, 12), ())


@pytest.mark.parametrize(
    ("name", "cause"),
    [("times-13", "not 13"), ("divide-1-5", "not 1"), ("times", "times-6-7-8"),
     ("times-07", "add-10"), ("Add-10", "add-10"), ([], "is not a topic")],
)  # fmt: skip
def test_what_is_no_topic_is_refused_with_the_cause(name, cause):
    with pytest.raises(MalformedError, match=cause):
        topic_named(name)


def test_a_fact_is_the_same_either_way_round_but_its_inverses_are_two():
    def fact(text):
        return fact_of(ExactSum.from_json(text))

    assert fact("7 x8") == fact("8 x7") == Fact.from_json("7x8")
    assert [str(fact(text)) for text in ("7 56/", "8 56/", "15 -7")] == ["56/7", "56/8", "15-7"]
    assert [fact(text) for text in ("13 x2", "11 +4", "20 -3", "2 -5", "12 1/2of")] == [None] * 5
    assert len(FACTS) == 66 + 121 + 78 + 144
    assert all(fact_of(each.sum) == each for each in FACTS)
    assert set(map(str, facts_of(TOPICS["times-all"])[fact("7 x8")])) == {"7 x8", "8 x7"}

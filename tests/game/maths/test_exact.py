from fractions import Fraction
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.errors import MalformedError
from game.maths.cards import parse_card
from game.maths.exact import ExactSum, parse_exact_card
from game.maths.numbers import decimal_text, parse_number
from game.maths.sums import Sum


@pytest.mark.parametrize(
    ("text", "on_12"),
    [("+7", "19"), ("-0.3", "11.7"), ("-15", "-3"), ("x8", "96"), ("/10", "1.2"), ("48/", "4"),
     ("3/4of", "9"), ("1/1of", "12"), ("25%", "3"), ("5%", "0.6"), ("-0", "12")],
)  # fmt: skip
def test_a_card_keeps_its_text_and_is_exact(text, on_12):
    card = parse_exact_card(text)
    result = card.apply(12)
    assert (str(card), decimal_text(result)) == (text, on_12)
    assert type(result) is (Fraction if "." in on_12 else int)


@pytest.mark.parametrize(
    "rising", ["+3 -3 x3 /3 +4", "x10 /10 x100", "1/6of 3/10of 1/3of 2/3of 3/4of", "+0.3 -0.3 +0.5"]
)
def test_cards_rank_by_number_and_then_by_suit(rising):
    cards = list(map(parse_exact_card, rising.split()))
    assert all(weaker < stronger for weaker, stronger in pairwise(cards))


@pytest.mark.parametrize("text", ["7", "/0", "x", "+07", "+0.50", "1/0of", "*3", "+٣", 7, None])
def test_what_is_no_card_is_refused(text):
    with pytest.raises(MalformedError, match="is not a card"):
        parse_exact_card(text)


@given(st.integers(-(10**9), 10**9))
def test_a_number_has_one_text(hundredths):
    number = Fraction(hundredths, 100)
    text = decimal_text(number)
    assert parse_number(text) == number == Fraction(text)
    assert "." not in text or not text.endswith("0")


@pytest.mark.parametrize("text", ["56.0", "056", "-0", ".5", "1e3", "1/2", "", "9" * 99, 56])
def test_another_spelling_of_a_number_is_refused(text):
    with pytest.raises(MalformedError, match="is not a number"):
        parse_number(text)


@pytest.mark.parametrize("text", ["1 /3", "0 48/"])
def test_a_sum_with_no_decimal_result_is_refused(text):
    with pytest.raises(MalformedError, match="no exact result"):
        ExactSum.from_json(text)


def test_only_a_sum_of_counting_numbers_is_also_the_races():
    assert ExactSum.from_json("6 48/").whole == Sum(48, parse_card("/6"))
    assert ExactSum.from_json("7 x8").whole == Sum(7, parse_card("x8"))
    for text in ("2 -5", "-2 +5", "1.5 +0.5", "25 /10", "12 1/1of", "100 25%"):
        assert ExactSum.from_json(text).whole is None

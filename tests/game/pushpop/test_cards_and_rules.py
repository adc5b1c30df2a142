from dataclasses import replace

import pytest

from game.errors import IllegalError, MalformedError
from game.maths.cards import ADD, parse_card
from game.pushpop.rules import PRESETS, preset


def test_cards_rank_by_number_then_suit():
    order = "+1 -1 x1 /1 +2 -2 x2 /2 +3 -3 x3 /3 +4 -4 x4 /4 +5 -5 x5 /5"
    assert " ".join(map(str, PRESETS["classic"].deck)) == order


@pytest.mark.parametrize(
    ("score", "card", "result", "remainder"),
    [
        (7, "+2", 9, 0),
        (7, "-2", 5, 0),
        (3, "-5", 0, 0),
        (7, "x3", 21, 0),
        (7, "/2", 3, 1),
        (1, "/2", 0, 1),
    ],
)
def test_arithmetic(score, card, result, remainder):
    assert (parse_card(card).apply(score), parse_card(card).remainder(score)) == (result, remainder)


@pytest.mark.parametrize("text", ["", "x", "4", "*4", "/0", "+01", "+1\n", "+٣", 4, None])
def test_what_is_not_a_card_is_refused(text):
    with pytest.raises(MalformedError, match="not a card"):
        parse_card(text)


def test_the_presets_are_as_documented():
    assert {
        name: (len(rules.deck), max(rules.numbers), rules.hand, rules.start, rules.goal, rules.cap)
        for name, rules in PRESETS.items()
    } == {
        "within20": (10, 5, 4, 10, 20, 12),
        "within50": (20, 10, 7, 25, 50, 14),
        "within100": (20, 5, 7, 12, 100, 14),
        "within1000": (20, 5, 7, 30, 1_000, 14),
        "classic": (20, 5, 7, 500, 35_000, None),
        "tens": (40, 10, 7, 500, 500_000, None),
        "party": (40, 10, 7, 500, 35_000, 21),
    }


def test_an_unknown_preset_lists_the_known_ones():
    with pytest.raises(MalformedError, match=r"'huge'.*within20"):
        preset("huge")


@pytest.mark.parametrize(
    "change",
    [
        {"numbers": ()},
        {"numbers": (0, 1)},
        {"numbers": (1, 1)},
        {"operations": ()},
        {"operations": (ADD, ADD)},
        {"hand": 0},
        {"start": 0},
        {"goal": 500},
        {"cap": 0},
    ],
)
def test_unplayable_rules_are_refused(change):
    with pytest.raises(IllegalError):
        replace(PRESETS["classic"], **change)

from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.maths.cards import ADD, DIVIDE, MULTIPLY, SUBTRACT, Card, Op
from game.maths.pictures import (
    Area,
    Array,
    Chunks,
    Jumps,
    Sharing,
    Shortfall,
    TenFrames,
    picture_for,
)
from game.maths.sums import Sum
from game.pushpop.rules import MAX_GOAL, MAX_NUMBER


def is_round(value):
    return len(str(value).rstrip("0")) == 1


def check(sum_):
    score, (number, op) = sum_
    match picture_for(sum_):
        case Shortfall(held, missing):
            assert op is SUBTRACT and missing > 0
            assert (held, held + missing) == (score, number)
        case TenFrames(steps) | Jumps(steps) as picture:
            way = {ADD: 1, SUBTRACT: -1}[op]
            stops = [score, *(step.score + way * step.card.number for step in steps)]
            assert [step.score for step in steps] == stops[:-1]
            assert stops[-1] == score + way * number >= 0
            assert all(step.card.op is op and step.card.number > 0 for step in steps)
            for low, high in map(sorted, pairwise(stops)):
                assert high - low == 10 or low // 10 == (high - 1) // 10, "a step crosses a ten"
            assert isinstance(picture, TenFrames) == (max(stops) <= 20)
        case Array(groups, each, unit):
            assert op is MULTIPLY and (groups, each * unit) == (number, score)
            assert groups <= 10 and each <= 10
        case Area(parts, factors) as picture:
            assert op is MULTIPLY and {sum(parts), sum(factors)} == {score, number}
            assert len(parts) > 1 and all(map(is_round, parts + factors))
            assert sum(step.result for step in picture.steps) == score * number
        case Sharing(baskets, each, unit, left_over):
            assert op is DIVIDE and baskets == number and each <= 10
            assert (each * unit, left_over) == divmod(score, number)
        case Chunks(steps, left_over):
            assert op is DIVIDE and sum(step.score for step in steps) + left_over == score
            assert all(step.score % number == 0 and is_round(step.result) for step in steps)
            assert (sum(step.result for step in steps), left_over) == divmod(score, number)
        case other:
            pytest.fail(f"{sum_} has no picture: {other}")


@pytest.mark.parametrize("op", Op)
def test_the_parts_make_up_every_sum_within_a_thousand(op):
    for score in range(1, 1001):
        for number in range(1, MAX_NUMBER + 1):
            check(Sum(score, Card(number, op)))


@settings(max_examples=200)
@given(st.integers(1, MAX_GOAL - 1), st.integers(1, MAX_NUMBER), st.sampled_from(Op))
def test_the_parts_make_up_big_sums(score, number, op):
    check(Sum(score, Card(number, op)))


def test_a_jump_bridges_through_ten():
    assert list(map(str, picture_for(Sum(47, Card(8, ADD))).steps)) == ["47+3", "50+5"]
    assert list(map(str, picture_for(Sum(42, Card(17, SUBTRACT))).steps)) == [
        "42-10",
        "32-2",
        "30-5",
    ]


def test_products_and_quotients_get_the_picture_for_their_size():
    assert picture_for(Sum(7, Card(4, MULTIPLY))) == Array(groups=4, each=7, unit=1)
    assert picture_for(Sum(500, Card(4, MULTIPLY))) == Array(groups=4, each=5, unit=100)
    assert picture_for(Sum(407, Card(4, MULTIPLY))) == Area((400, 7), (4,))
    assert picture_for(Sum(7, Card(14, MULTIPLY))) == Area((10, 4), (7,))
    assert picture_for(Sum(1, Card(2, DIVIDE))) == Sharing(baskets=2, each=0, unit=1, left_over=1)
    assert [step.score for step in picture_for(Sum(947, Card(4, DIVIDE))).steps] == [800, 120, 24]

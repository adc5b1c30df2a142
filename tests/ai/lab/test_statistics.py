from collections import Counter
from functools import partial
from random import Random

import pytest

from ai.lab.binomial import chance_of_at_least
from ai.lab.normal_form import normal_form
from ai.lab.pairing import Score, Share, play_share
from ai.lab.ratings import expected_rate, ratings
from ai.pushpop.match import PushPopMatch
from game.maths.cards import parse_card
from game.pushpop.rules import PRESETS


def test_binomial_tails_match_the_tables():
    assert chance_of_at_least(21, 30, 0.5) == pytest.approx(0.02139, abs=1e-5)
    assert chance_of_at_least(20, 30, 0.5) == pytest.approx(0.04937, abs=1e-5)
    assert (chance_of_at_least(1, 30, 0), chance_of_at_least(30, 30, 1)) == (0, 1)


def test_ratings_recover_the_strengths_that_made_the_results():
    true, results = [1000, 1600, 1650, 1750], {}
    for second in range(4):
        for first in range(second):
            wins = round(100_000 * expected_rate(true[first], true[second]))
            results[first, second] = wins, 100_000 - wins
    for points, rating in zip(true, ratings(4, results, Random(0)), strict=True):
        assert rating.points == pytest.approx(points, abs=0.5)
        assert rating.low < points < rating.high < rating.low + 15


def test_a_clean_sweep_has_a_finite_rating():
    winner, loser = ratings(2, {(0, 1): (30, 0)}, Random(0))
    assert 1500 < winner.low < winner.points < winner.high < 4000
    assert winner.points + loser.points == pytest.approx(3000)


@pytest.mark.parametrize("copying", [0, 0.9])
def test_the_interval_holds_even_if_a_deals_games_go_the_same_way(copying):
    rng, held = Random(1), 0
    # A deal's chances of giving no, one and two wins, at a true rate of 60%.
    weights = [0.16 + 0.24 * copying, 0.48 * (1 - copying), 0.36 + 0.24 * copying]
    for _ in range(5000):
        deals = Counter(rng.choices(range(3), weights, k=100))
        low, high = Score(200, deals[1] + 2 * deals[2], deals[2], deals[0]).interval
        held += low <= 0.6 <= high
    assert 0.935 <= held / 5000 <= 0.97


def test_each_deal_is_played_from_both_seats():
    make_match = partial(PushPopMatch, rules=PRESETS["classic"])
    played = play_share(Share(("level1", "level4"), make_match, 3, range(5)))
    first, second = played.samples
    assert first.deals[0] == second.deals[0]
    assert (first.outcome.winner, second.outcome.winner) == (1, 0)
    assert played.score[:4] == (5, 0, 0, 2)


def test_the_normal_form_is_symmetric_and_follows_the_priority_list():
    form = normal_form(PRESETS["classic"], (500, 500))
    assert len(form) == 20 * 19
    for (row, column), trick in form.items():
        assert trick.scores == form[column, row].scores[::-1]
    trick = form[parse_card("+5"), parse_card("/3")]
    assert (trick.winner, str(trick.move.card), trick.scores) == (0, "/3", (500, 166))

from collections import Counter
from random import Random

import pytest

from ai.care import Shift
from ai.pushpop.buddy import Buddy, next_care
from ai.pushpop.levels import Level1, Level4
from ai.pushpop.match import PushPopMatch
from game.progress.player import MAX_CARE
from game.pushpop.rules import PRESETS
from tests.ai.pushpop.children import HalfRandom, win_rate
from tests.ai.pushpop.habitual import play_game


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("child", [HalfRandom, Level4])
def test_weak_and_strong_children_win_about_two_games_in_three(child, preset):
    assert 0.55 <= win_rate(child, PRESETS[preset], children=4, games=30) <= 0.75


def test_care_follows_the_result_and_stays_in_range():
    assert next_care(40, child_won=True) == (46, Shift.MORE_CAREFUL)
    assert next_care(40, child_won=False) == (29, Shift.LESS_CAREFUL)
    assert next_care(3, child_won=False) == (0, Shift.LESS_CAREFUL)
    assert next_care(0, child_won=False) == (0, Shift.SAME)
    assert next_care(MAX_CARE, child_won=True) == (MAX_CARE, Shift.SAME)


def test_a_careless_buddy_never_ends_a_game_against_itself_by_choice():
    temptations = 0

    class Watched(Buddy):
        def choose(self, view):
            nonlocal temptations
            temptations += any(move.result == 0 for move in view.moves if move.target == 1)
            move = super().choose(view)
            assert move.result > 0 if move.target == 1 else move.result < view.rules.goal
            return move

    for seed in range(200):
        buddy = Watched(Random(seed), care=0)
        play_game(PRESETS["within100"], [Level1(Random(-seed)), buddy], seed)
        assert buddy.care == 0
    assert temptations > 20


@pytest.mark.parametrize("bots", [["level4", "buddy"], ["buddy", "level4"]])
def test_it_adapts_in_a_match_from_either_seat(bots):
    match, totals = PushPopMatch(bots, PRESETS["within20"]), Counter()
    for seed in range(200):
        match.play(seed, totals)
    assert 0.6 < totals[f"wins {bots.index('level4')}"] / 200 < 0.7


def test_a_teammates_win_is_its_own():
    buddy = Buddy(Random(0), care=50)
    buddy.game_over({"players": list("abcd"), "teams": [0, 1, 0, 1], "winner": 2}, 0)
    assert buddy.care < 50

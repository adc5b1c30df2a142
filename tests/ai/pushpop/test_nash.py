import subprocess
import sys
from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings

from ai.pushpop.levels import Level4
from ai.pushpop.nash.bot import Level5
from ai.pushpop.nash.network import WEIGHTS
from ai.pushpop.nash.strategy import chance_after, throw_chances
from game.pushpop import play
from game.pushpop.rules import PRESETS
from game.pushpop.view import view_of
from tests.ai.pushpop.habitual import game_of
from tests.game.pushpop.games import after_throws, moments, openings, position, seeds


def chosen(throws, scores, trick=0, **table):
    game = after_throws(throws, scores, **table)
    move = Level5(Random(0)).choose(view_of(game, game.mover)._replace(trick=trick))
    return f"{move.card} on {move.target}"


def test_it_takes_a_win_over_a_bigger_move():
    assert chosen("/5 x2", (17_500, 30_000)) == "x2 on 0"
    assert chosen("x5 -3", (500, 3)) == "-3 on 1"


def test_it_pulls_a_rival_back_from_the_goal_where_the_priority_move_would_not():
    assert chosen("x5 /4", (60, 20_000)) == "/4 on 1"


def test_it_knows_that_the_cap_ends_the_game():
    # On the last trick, 3 + 5 leads 7, and 3 only draws level with 7 ÷ 2.
    assert chosen("+5 /2", (3, 7), trick=13, rules=PRESETS["within100"]) == "+5 on 0"
    view = view_of(after_throws("+5 /2", (3, 7), rules=PRESETS["within100"]), 0)
    assert chance_after(view._replace(trick=13), view.moves[2]) == 1
    assert chance_after(view._replace(trick=12), view.moves[2]) < 1


def test_at_a_larger_table_it_attacks_the_leader_and_spares_its_teammate():
    table = {"rules": PRESETS["party"]}
    assert chosen("/9 +1 +2 -1", (500, 400, 20_000, 600), **table) == "/9 on 2"
    assert chosen("/9 +1 +2 -1", (500, 9_000, 20_000, 60), teams=(0, 1, 0, 1), **table) == "/9 on 1"


def test_it_throws_a_card_that_is_sure_to_win():
    view = view_of(position("+1 -2 x3 /5 | +2 +3 +4 +5", (500, 4)), 0)
    assert throw_chances(view)[-1] > 0.9


def test_it_throws_each_card_as_often_as_its_strategy_says():
    game = play.new_game(PRESETS["classic"])
    views = (view_of(play.deal(game, play.seeded_hands(game, seed)), 0) for seed in range(20))
    view = min(views, key=lambda view: max(throw_chances(view)))
    bot = Level5(Random(0))
    thrown = Counter(bot.throw(view) for _ in range(2_000))
    assert max(thrown.values()) < 1_200
    shares = [thrown[card] / 2_000 for card in view.hand]
    assert shares == pytest.approx(throw_chances(view), abs=0.04)


@settings(max_examples=40)
@given(openings(), seeds)
def test_only_a_move_that_decides_the_game_has_a_chance_of_0_or_1(opening, seed):
    for game in moments(opening, seed, most=15):
        for move in game.moves[:4]:
            after, seat = play.move(game, move), game.mover
            side = [n for n in game.seats if game.teams[n] == game.teams[seat]]
            chance = chance_after(view_of(game, seat), move)
            if after.outcome or not any(after.scores[n] for n in side):
                assert chance == after.has_won(seat)
            else:
                assert 0 < chance < 1


def test_it_beats_level_4():
    """An equal would win 150, with a standard error of 9."""
    games = (game_of(PRESETS["within100"], (Level5, Level4), seed) for seed in range(300))
    assert sum(game.has_won(0) for game in games) >= 175


def test_the_classic_game_under_another_name_is_played_alike():
    games = [
        game_of(rules, (Level5, Level5), 3)
        for rules in (PRESETS["classic"], replace(PRESETS["classic"], preset=None))
    ]
    assert games[0].history == games[1].history


def test_the_weights_are_small():
    assert 0 < sum(path.stat().st_size for path in WEIGHTS.iterdir()) < 150_000


def test_importing_reads_no_weights_and_playing_needs_no_numpy():
    script = """
import sys
from collections import Counter
from ai.pushpop.coach import hints, review
from ai.pushpop.match import PushPopMatch
from ai.pushpop.nash.network import network
from game.pushpop.rules import PRESETS
assert network.cache_info().currsize == 0
PushPopMatch(["level5", "level6"], PRESETS["within20"]).play(0, Counter())
assert network.cache_info().currsize == 1
assert not {"numpy", "ai.training"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], check=True)

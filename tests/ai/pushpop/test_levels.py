from collections import Counter
from math import inf, sqrt
from random import Random

import pytest

from ai.match import play_batch
from ai.pushpop import tactics
from ai.pushpop.calls import ask_move, ask_throw
from ai.pushpop.catalog import BUILT_IN
from ai.pushpop.match import PushPopMatch
from game.pushpop.play import find_move, move, throw
from game.pushpop.rules import PRESETS
from game.pushpop.view import view_of
from tests.game.pushpop.games import after_throws, cards, position

HANDS = "+1 -1 +2 -2 +3 -3 +4 | x1 /1 x2 /2 x3 /3 x4"


def answers(level, ask, game, seat=0):
    bot = BUILT_IN[level](Random(0))
    return Counter(ask(bot, game, seat) for _ in range(400))


def evenly(counts, expected):
    return set(counts) == set(expected) and min(counts.values()) > 0.6 * 400 / len(expected)


def moved(level, game):
    [(card, target, _)] = answers(level, ask_move, game, game.mover)
    return str(card), target


@pytest.mark.parametrize(
    ("hand", "weak", "strong"),
    [
        ("+1", "+1", "+1"),
        ("+1 +2", "+1", "+1 +2"),
        ("+1 +2 +3", "+1 +2", "+2 +3"),
        ("+1 +2 +3 +4", "+1 +2", "+2 +3 +4"),
    ],
)
def test_the_halves_share_a_card(hand, weak, strong):
    assert tactics.weak_half(cards(hand)) == cards(weak)
    assert tactics.strong_half(cards(hand)) == cards(strong)


def test_the_priority_list():
    order = "x5 /5 x4 /4 x3 /3 x2 /2 +5 -5 +4 -4 +3 -3 +2 -2 +1 -1 x1 /1"
    assert sorted(PRESETS["classic"].deck, key=tactics.priority)[::-1] == list(cards(order))


@pytest.mark.parametrize(
    ("scores", "teams", "seat", "expected"),
    [
        ((9, 1), None, 0, 1),
        ((9, 2, 3, 0), None, 0, 2),
        ((5, 5, 5, 5), None, 2, 3),
        ((5, 5, 5, 1), None, 2, 0),
        ((5, 2, 9, 3), (0, 1, 0, 1), 0, 3),
    ],
)
def test_the_opponent_is_the_leading_rival(scores, teams, seat, expected):
    game = position("|" * (len(scores) - 1), scores, teams=teams)
    assert tactics.opponent(view_of(game, seat)) == expected


@pytest.mark.parametrize("level", ["level1", "level2"])
def test_levels_1_and_2_throw_any_card(level):
    game = position(HANDS, (500, 500))
    assert evenly(answers(level, ask_throw, game), game.hands[0])


def test_level_1_makes_any_move():
    game = after_throws("x5 +1", (500, 500))
    assert evenly(answers("level1", ask_move, game), game.moves)


@pytest.mark.parametrize("level", ["level2", "level3", "level4"])
@pytest.mark.parametrize(
    ("throws", "expected"),
    [("+5 x2", ("x2", 0)), ("+5 /2", ("/2", 1)), ("x1 -1", ("-1", 1)), ("+3 -3", ("+3", 1))],
)
def test_the_priority_move(level, throws, expected):
    assert moved(level, after_throws(throws, (500, 500))) == expected


def test_level_3_alternates_from_weak_across_rounds():
    game = position(HANDS, (500, 500))
    assert evenly(answers("level3", ask_throw, game), cards("+1 -1 +2 -2"))
    for card in game.hands[1]:
        game = throw(game, (game.hands[0][0], card))
        game = move(game, find_move(game, game.thrown[-1][0], 0))
    second_round = position(HANDS, game.scores)._replace(history=game.history)
    assert evenly(answers("level3", ask_throw, second_round), cards("-2 +3 -3 +4"))


@pytest.mark.parametrize(
    ("hand", "holder", "other", "strength"),
    [("+1 /2 x3 -3", 9, 11, 12), ("/2 -3", 1, 6, inf), ("-3 /3", 1, 2, inf), ("/3", 1, 1, 3)],
)
def test_hand_strength_does_not_round(hand, holder, other, strength):
    assert tactics.hand_strength(cards(hand), holder, other) == strength


def test_the_predicted_hand_comes_from_the_unseen_cards():
    game = position(HANDS, (500, 500))
    assert tactics.predicted_hand(view_of(game, 0)) == cards("x1 /1 x2 -4 -5 x5 /5")
    game = throw(game, cards("+1 x1"))
    assert tactics.predicted_hand(view_of(game, 0)) == cards("/1 x2 /2 -5 x5 /5")


def test_level_4_throws_weak_only_when_its_hand_is_the_weaker():
    level = position(HANDS, (500, 500))
    assert evenly(answers("level4", ask_throw, level), cards("+1 -1 +2 -2"))
    ahead = position(HANDS, (5000, 500))
    assert evenly(answers("level4", ask_throw, ahead), cards("-2 +3 -3 +4"))
    both_infinite = position(HANDS, (2, 2))
    assert evenly(answers("level4", ask_throw, both_infinite), cards("-2 +3 -3 +4"))


@pytest.mark.parametrize(
    ("throws", "scores", "teams", "level3", "level4"),
    [
        ("/5 +1", (34999, 500), None, ("/5", 1), ("+1", 0)),
        ("x5 -2", (500, 2), None, ("x5", 0), ("-2", 1)),
        ("/5 +1", (500, 34999), None, ("/5", 1), ("/5", 1)),
        ("x5 -2 +1", (500, 2, 500), None, ("x5", 0), ("x5", 0)),
        ("x5 -2 +1", (500, 2, 500), (0, 1, 0), ("x5", 0), ("-2", 1)),
        ("/5 -2 +1", (500, 500, 34999), (0, 1, 0), ("/5", 1), ("+1", 2)),
    ],
)
def test_only_level_4_looks_for_a_win_at_once(throws, scores, teams, level3, level4):
    game = after_throws(throws, scores, teams=teams)
    assert (moved("level3", game), moved("level4", game)) == (level3, level4)


@pytest.mark.parametrize(
    ("pair", "rate", "rounds"),
    [
        ("21", 0.999, 3.1),
        ("31", 0.999, 3.1),
        ("41", 0.998, 3.0),
        ("32", 0.492, 6.2),
        ("42", 0.498, 5.5),
        ("43", 0.524, 5.4),
    ],
)
def test_the_reference_figures_within_sampling_error(pair, rate, rounds):
    games = 800
    match = PushPopMatch([f"level{level}" for level in pair], PRESETS["classic"])
    totals = play_batch(match, 0, range(games), logged=False).totals
    assert totals["wins 0"] / games == pytest.approx(rate, abs=4 * sqrt(rate * (1 - rate) / games))
    assert totals["rounds"] / games == pytest.approx(rounds, rel=0.08)


@pytest.mark.parametrize(
    ("name", "seats", "tricks"),
    [
        ("within20", 2, 8.9),
        ("within50", 2, 11.9),
        ("within100", 2, 7.7),
        ("within1000", 2, 11.8),
        ("classic", 2, 40.0),
        ("tens", 2, 27.6),
        ("party", 4, 16.0),
    ],
)
def test_how_long_each_preset_lasts(name, seats, tricks):
    match = PushPopMatch(["level2"] * seats, PRESETS[name])
    totals = play_batch(match, 0, range(500), logged=False).totals
    assert totals["tricks"] / 500 == pytest.approx(tricks, rel=0.1)

"""The rules of a trick, from prepared hands and skies."""

import pytest

from game.errors import PushPopError
from game.maths.exact import parse_exact_card
from game.maths.topics import TOPICS, topic_named
from game.starhunt import play
from game.starhunt.rules import Rules, Twist, twists_for
from game.starhunt.state import Phase, Sky, SkyMark

MARKS = {21: 1, 35: -1, 42: 1, 56: 2, 63: -1}


def cards(text):
    return tuple(map(parse_exact_card, text.split()))


def sky(marks, balloons=(7, 7)):
    return Sky(balloons, tuple(SkyMark(*mark) for mark in sorted(marks.items())))


def dealt(*twists, topic="times-6-7-8", hands=("x3 x8 x9 x11", "x2 x5 x6 x12"), goal=None):
    rules = Rules(topic_named(topic), frozenset(twists), goal)
    return play.deal(play.new_game(rules), rules.sets[0], list(map(cards, hands)))


def trick(game, throws, card, target):
    game = play.throw(play.hang(game, sky(MARKS)), cards(throws))
    return play.move(game, play.find_move(game, parse_exact_card(card), target))


@pytest.mark.parametrize(
    ("throws", "card", "target", "points"),
    [("x8 x5", "x8", 0, (2, 0)), ("x8 x5", "x8", 1, (0, 2)), ("x8 x5", "x5", 0, (0, 1)),
     ("x8 x5", "x5", 1, (1, 0)), ("x3 x12", "x3", 1, (0, 1)), ("x3 x12", "x12", 0, (0, 0))],
)  # fmt: skip
def test_a_star_scores_for_its_owner_and_a_cactus_for_the_other(throws, card, target, points):
    assert trick(dealt(), throws, card, target).points == points


@pytest.mark.parametrize(("twists", "winners"), [((), [0, 1]), ((Twist.LOW_WINS,), [1, 0])])
def test_the_number_wins_the_trick_and_then_the_suit(twists, winners):
    game = dealt(*twists, topic="mixed-10", hands=("+1 +2 +3 +4", "-1 -2 -3 -4"))
    game = play.hang(game, sky({1: 2, 2: 1, 3: -1, 4: -1}, (5, 5)))
    assert [play.throw(game, cards(each)).trick_winner for each in ("+4 -3", "+3 -3")] == winners


def test_the_first_side_at_the_goal_wins_whoever_moves():
    game = trick(dealt(Twist.HEAD_START, goal=3), "x8 x5", "x5", 0)
    assert (game.points, game.phase, game.has_won(1)) == ((0, 3), Phase.OVER, True)
    with pytest.raises(PushPopError, match="the game is over"):
        play.hang(game, sky(MARKS))


def test_the_goal_is_6_or_4_apart_unless_it_is_set():
    apart = frozenset({Twist.APART})
    topic = TOPICS["add-20"]
    assert [Rules(topic).goal, Rules(topic, apart).goal, Rules(topic, apart, 10).goal] == [6, 4, 10]
    for goal in (2, 11, 0, True):
        with pytest.raises(PushPopError, match="the goal must be"):
            Rules(topic, own_goal=goal)


def test_apart_needs_two_numbers_and_ten_cards():
    for name in ("add-10", "times-7", "divide-all", "times-big"):
        assert Twist.APART not in twists_for(topic_named(name))
        with pytest.raises(PushPopError, match=f"which {name} lacks"):
            Rules(topic_named(name), frozenset({Twist.APART}))
    assert Rules(TOPICS["fractions"], frozenset({Twist.APART})).sets == TOPICS["fractions"].sets[1:]


def test_apart_the_four_moves_are_four_sums():
    marks = {18: 2, 28: 2, 30: 1, 35: 1, 48: -1, 49: -1}
    game = play.throw(play.hang(dealt(Twist.APART), sky(marks, (6, 7))), cards("x8 x5"))
    gains = {move.result: game.gain(move, 0) for move in game.moves}
    assert gains == {48: -1, 56: 0, 30: 1, 35: -1}


def test_apart_one_balloon_may_not_have_both_golden_stars():
    with pytest.raises(PushPopError, match="each balloon needs"):
        play.hang(dealt(Twist.APART), sky({18: 2, 24: 2, 30: 1, 35: 1, 48: -1, 49: -1}, (6, 7)))

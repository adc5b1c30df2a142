from collections import Counter

import pytest

from game.classroom.worksheet import RIDDLES, SKIES, SUMS, skies, worksheet
from game.maths.topics import TOPICS, topic_named
from game.starhunt.rules import Rules

EVERY = [*TOPICS.values(), topic_named("times-7"), topic_named("divide-7")]


def follows_the_rules(topic, sky):
    start, worths = sky.balloons[0], Counter(mark.worth for mark in sky.marks)
    return any(
        start in sums.numbers
        and worths == Counter(Rules(topic).worths(sums))
        and {mark.number for mark in sky.marks} <= {card.apply(start) for card in sums.deck}
        for sums in topic.sets
    )


@pytest.mark.parametrize("topic", EVERY, ids=str)
def test_each_riddle_has_a_true_sky_and_just_one_best_move(topic):
    for seed in range(10):
        sums, riddles = worksheet(topic, seed)
        assert len(set(sums)) == min(SUMS, len(topic.sums)) and all(map(topic.holds, sums))
        assert len(riddles) == RIDDLES
        assert {riddle.is_on_mine for riddle in riddles} == {True, False}
        for riddle in riddles:
            assert follows_the_rules(topic, riddle.sky)
            gains = {
                (card, is_mine): riddle.sky.worth_at(card.apply(riddle.sky.balloons[0])) * side
                for card in riddle.cards
                for is_mine, side in ((True, 1), (False, -1))
            }
            best = [move for move, gain in gains.items() if gain == max(gains.values())]
            assert len(gains) == 4 and best == [(riddle.best.card, riddle.is_on_mine)]


@pytest.mark.parametrize("topic", EVERY, ids=str)
def test_the_skies_to_play_with_follow_the_rules_and_share_out_the_numbers(topic):
    for sums in topic.sets:
        hung = skies(topic, sums, 1)
        assert [follows_the_rules(topic, sky) for sky in hung] == [True] * SKIES
        assert len({sky.balloons for sky in hung}) == min(len(hung), len(sums.numbers))

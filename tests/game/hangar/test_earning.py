from dataclasses import replace
from datetime import timedelta

import pytest

from game.hangar.earning import REPLAYED_FROM, priced
from game.journey.stops import STOPS
from game.journey.travel import moved_to
from game.journey.world import World
from game.maths.attempt import Attempt
from game.maths.cards import Card, Op
from game.maths.facts import fact_of
from game.maths.sums import Sum
from game.maths.topics import TOPICS
from game.progress.exercise import Exercise, Settled
from game.progress.facts import record_missed_fact
from game.progress.journey import Journey
from game.progress.player import Count, SkillRecord
from tests.game.progress.pupils import FIRST_DAY, NEW

EASY = TOPICS["add-10"]
SUM = next(each for each in EASY.sums if fact_of(each))
EXERCISE = Exercise.of(EASY, SUM)


def child_in(*worlds, record=None):
    journey = Journey()
    for world in worlds:
        journey = moved_to(journey, world)
    return replace(NEW, journey=journey, topics={EASY: record} if record else {})


def earned(player, exercise=EXERCISE, topic=EASY, in_chest=False):
    settled = priced(Settled(exercise, Attempt(), FIRST_DAY), player, topic, in_chest)
    after = settled.record(player)
    assert after.coins - player.coins == settled.coins
    assert after.count(Count.FIRST_TRIES) == player.count(Count.FIRST_TRIES) + 1
    return settled.coins


def test_sums_from_two_worlds_behind_earn_less():
    assert [earned(child_in(world)) for world in World] == [2, 2, 1, 1, 1, 1, 1]


def test_replayed_they_earn_only_in_the_chest():
    child = child_in(World.BALI, record=SkillRecord(REPLAYED_FROM, REPLAYED_FROM, "1" * 10))
    assert (earned(child), earned(child, in_chest=True)) == (0, 1)


def test_what_a_child_still_needs_earns_in_full():
    due = record_missed_fact(child_in(World.BALI), fact_of(SUM), FIRST_DAY - timedelta(3))
    struggling = child_in(World.BALI, record=SkillRecord(90, 60, "1101101101"))
    moved_back = child_in(World.BALI, World.MEADOW)
    assert [earned(each) for each in (due, struggling, moved_back)] == [2, 2, 2]


@pytest.mark.parametrize(("score", "coins"), [(4, 1), (400, 2)])
def test_a_sum_with_no_topic_is_judged_by_its_size(score, coins):
    exercise = Exercise(Sum(score, Card(3, Op.ADD)), (Op.ADD,), 1_000)
    assert earned(child_in(World.SPACE), exercise, None) == coins


def test_the_next_stop_always_earns_in_full():
    for stop in STOPS:
        child = replace(NEW, journey=Journey(at=stop.id))
        assert earned(child, Exercise.of(stop.topic, stop.topic.sums[0]), stop.topic) == 2

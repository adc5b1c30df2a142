"""Which sums a chest asks, and which the sky hangs."""

from random import Random

import pytest

from game.chest.choosing import chest_sums, golden_sums
from game.chest.fitting import exercise_for, topic_for_race, topic_holding
from game.core.chest import LOCKS, Chest
from game.core.codec import decode, encode
from game.core.work import Work
from game.errors import MalformedError
from game.maths.cards import parse_card
from game.maths.exact import ExactSum
from game.maths.facts import FACTS, Fact, fact_of, facts_of
from game.maths.sums import Sum
from game.maths.topics import FIRST_TOPIC, TOPICS, topic_named
from game.progress.player import Player
from game.pushpop.rules import PRESETS
from tests.scenes.driver import TODAY
from tests.scenes.table.chest.chests import answered

NEW, SEVENS = Player("0" * 12), topic_named("times-7")
fact, exact = Fact.from_json, ExactSum.from_json


def missing(*names):
    player = NEW
    for name in names:
        player = answered(player, fact(name), days_ago=1, is_right=False)
    return player


def asked(player, topic, missed=()):
    sums = chest_sums(player, topic, missed, TODAY, Random(1))
    return [str(fact_of(each) or each) for each in sums]


def test_misses_come_first_then_what_is_due_then_the_unseen_then_a_second_day():
    player = missing("7x8", "4x6")
    for each in facts_of(SEVENS):
        if str(each) not in ("7x8", "7x9"):
            player = answered(player, each, days_ago=1 if str(each) == "3x7" else 0)
    first, *due, unseen, again = asked(player, SEVENS, [Sum(17, parse_card("/5"))])
    assert (first, set(due), unseen, again) == ("17/5", {"7x8", "4x6"}, "7x9", "3x7")


def test_a_fact_that_is_missed_and_due_is_asked_once_and_as_it_was_missed():
    sums = chest_sums(missing("7x8"), SEVENS, [exact("8 x7")], TODAY, Random(1))
    assert sums[0] == exact("8 x7")
    assert len(set(map(fact_of, sums))) == LOCKS


def test_a_small_child_is_not_asked_what_a_big_one_missed_under_their_name():
    player = missing("7x8", "17-9", "8+9", "2+7")
    assert set(asked(player, FIRST_TOPIC)) & {"7x8", "17-9", "8+9", "2+7"} == {"2+7"}
    assert {"7x8", "17-9", "8+9", "2+7"} <= set(asked(player, TOPICS["percent"]))


@pytest.mark.parametrize("topic", [*TOPICS.values(), SEVENS], ids=repr)
def test_a_new_childs_chest_is_five_different_sums_of_the_topic_that_can_be_saved(topic):
    sums = chest_sums(NEW, topic, (), TODAY, Random(2))
    assert len(set(sums)) == LOCKS
    assert all(map(topic.holds, sums))
    work = Work(chests=(Chest(0, topic, sums),))
    assert decode(Work, encode(work)) == work


def test_the_few_facts_of_a_topic_do_not_crowd_out_its_point():
    sums = chest_sums(NEW, TOPICS["negatives"], (), TODAY, Random(1))
    assert min(each.result for each in sums) < 0


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_a_races_topic_keeps_to_its_operations(rules):
    topic = topic_for_race(rules.operations, rules.goal)
    assert set(topic.operations) <= set(rules.operations)
    assert max(topic.results) <= 2 * rules.goal


def test_every_fact_is_typed_and_unclued_and_any_topic_found_for_it_holds_it():
    for each in FACTS:
        exercise, topic = exercise_for(FIRST_TOPIC, each.sum), topic_holding(each, FIRST_TOPIC)
        assert exercise.is_typed and not exercise.is_clued
        assert exercise.largest >= each.sum.result
        assert topic is None or each in facts_of(topic)
    assert topic_holding(fact("56/7"), FIRST_TOPIC).id == "divide-7"
    assert topic_holding(fact("1x7"), FIRST_TOPIC) is None


def test_the_sky_gets_the_wanted_sum_and_then_the_topics_due_facts():
    player = missing("7x8", "4x6", "7x9")
    assert set(golden_sums(player, SEVENS, TODAY)) == {exact("7 x8"), exact("7 x9")}
    assert golden_sums(player, SEVENS, TODAY, exact("7 x9")) == (exact("7 x9"), exact("7 x8"))


@pytest.mark.parametrize(
    "damage", [{"sums": ["999999 x999999"]}, {"sums": ["3-5"]}, {"sums": []}, {"popped": 1}]
)
def test_a_damaged_chest_is_refused(damage):
    chest = {"seat": 0, "topic": "times-7", "sums": ["7 x8"]}
    assert decode(Work, {"chests": [chest]}).chests[0].sums == (exact("7 x8"),)
    with pytest.raises(MalformedError):
        decode(Work, {"chests": [chest | damage]})


def test_a_promised_sum_gets_a_lock_among_five_misses_unless_it_was_asked_or_is_known():
    label, missed = exact("7 x8"), [exact(f"7 x{number}") for number in range(2, 7)]
    knowing = answered(answered(NEW, fact("7x8"), days_ago=2), fact("7x8"), days_ago=1)

    def chest(player, asked=()):
        return chest_sums(player, SEVENS, missed, TODAY, Random(1), asked=asked, promised=label)

    assert chest(NEW) == (*missed[:4], label)
    assert chest(NEW, [label]) == chest(knowing) == tuple(missed)


def test_a_sum_that_the_game_repeated_comes_back_only_if_it_was_missed():
    usual = chest_sums(NEW, SEVENS, (), TODAY, Random(1))
    sums = chest_sums(NEW, SEVENS, usual[:1], TODAY, Random(1), asked=usual * 2)
    assert set(map(fact_of, sums)) & set(map(fact_of, usual)) == {fact_of(usual[0])}

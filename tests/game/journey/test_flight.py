"""What today's flight plays, and when Play leads to it."""

from dataclasses import replace
from datetime import timedelta
from random import Random

import pytest

from game.chest.choosing import chest_sums
from game.journey.flight import (
    example_for,
    flight_topics,
    is_called_for,
    legs_done,
    record_flown,
)
from game.journey.own_topics import own_topics
from game.journey.stops import STOP_NAMED, STOPS, world_of
from game.journey.travel import after_game, moved_to
from game.journey.world import World
from game.maths.facts import FACTS, Fact, fact_of, facts_of
from game.maths.topics import FIRST_TOPIC, TOPICS, topic_named
from game.progress.facts import record_missed_fact, record_right_fact
from game.progress.journey import Journey, Medal
from game.progress.player import Player
from game.progress.recording import record_daily_puzzle, record_topic
from tests.game.journey.stationed import at_stop
from tests.scenes.driver import TODAY

YESTERDAY = TODAY - timedelta(1)


def missing(player, *facts, day=YESTERDAY):
    for fact in facts:
        player = record_missed_fact(player, Fact.from_json(str(fact)), day)
    return player


def answering(player, topic, answers):
    for answer in answers:
        player = record_topic(player, topic_named(topic), answer == "1")
    return player


def returning(player):
    return record_right_fact(player, Fact.from_json("1+1"), YESTERDAY, None)


def planned(player):
    return [topic.id for topic in flight_topics(player, TODAY)]


def test_the_next_stops_topic_is_the_childs_own_once_it_has_been_played():
    assert own_topics(Player("0" * 12)) == (FIRST_TOPIC,)
    assert own_topics(at_stop("subtract-10", tries=0)) == (FIRST_TOPIC,)
    assert own_topics(at_stop("subtract-10")) == (FIRST_TOPIC, TOPICS["subtract-10"])


def test_at_no_stop_does_a_game_or_a_chest_go_beyond_the_stops_so_far():
    tempted = answering(missing(Player("0" * 12), *FACTS), "percent", "00000")
    for stop in STOPS:
        player = at_stop(stop.id, tempted)
        met = {each.topic for each in STOPS[: stop.place + 1] if each.hunt}
        facts = {fact for topic in met for fact in facts_of(topic)}
        topics = flight_topics(player, TODAY)
        assert set(topics) <= met
        assert len(set(topics)) == min(3, len(met))
        for leg, topic in enumerate(topics):
            assert topic.holds(example_for(topic, TODAY, leg))
        sums = chest_sums(player, topics[0], (), TODAY, Random(1), keeps_to_own_topics=True)
        assert set(map(fact_of, sums)) <= facts


@pytest.mark.parametrize("stop", ["times-7", "bali-boss", "finale"])
def test_a_child_who_lacks_the_sevens_gets_the_sevens(stop):
    assert planned(missing(at_stop(stop), "6x7", "7x8", "7x9"))[0] == "times-7"


def test_due_facts_come_before_a_weak_topic_and_that_before_the_least_practised():
    player = missing(at_stop("times-8"), "15-8")
    for topic in ("times-6", "times-7", "divide-7", "times-8"):
        player = answering(player, topic, "1111")
    player = answering(player, "divide-7", "000")
    assert planned(player) == ["subtract-20", "divide-7", "divide-6"]


def test_with_nothing_due_a_month_of_flights_goes_round_the_childs_own_world():
    player, flown = answering(at_stop("times-9"), "add-10", "000"), []
    for day in (TODAY + timedelta(days) for days in range(30)):
        topics = flight_topics(player, day)
        assert not set(topics) & set(flown[-3:])
        flown += topics
        for topic in topics:
            player = answering(record_flown(player, topic, day), topic.id, "1" * 8)
    assert set(flown) == {each for each in own_topics(player) if world_of(each) is World.BALI}


def test_the_legs_are_counted_by_the_day_and_the_puzzle_comes_last():
    player = record_daily_puzzle(at_stop("add-10"), TODAY, 2)
    counts = []
    for _ in range(4):
        counts.append(legs_done(player, TODAY))
        player = record_flown(player, FIRST_TOPIC, TODAY)
    assert counts == [0, 1, 2, 4]
    assert legs_done(replace(player, daily=None), TODAY) == 3
    assert legs_done(player, TODAY + timedelta(1)) == 0


def test_play_leads_to_the_flight_only_when_it_is_needed():
    child = returning(at_stop("subtract-10"))
    assert not is_called_for(child, TODAY)
    assert is_called_for(missing(child, "2+3"), TODAY)
    assert not is_called_for(missing(child, "2+3", day=TODAY), TODAY)
    assert not is_called_for(missing(child, "7x8"), TODAY)
    assert is_called_for(at_stop("subtract-10", child, tries=2, losses=2), TODAY)
    assert is_called_for(answering(child, "subtract-10", "0100100"), TODAY)
    assert is_called_for(at_stop(STOPS[-1].id, child, tries=3), TODAY)


def test_play_leads_to_a_flight_that_is_begun_until_it_is_finished():
    child = missing(at_stop("add-10"), "2+3")
    for _ in range(3):
        child = record_flown(child, FIRST_TOPIC, TODAY)
        assert is_called_for(child, TODAY)
    assert not is_called_for(record_daily_puzzle(child, TODAY, 1), TODAY)


def test_play_never_leads_to_the_flight_on_a_childs_first_day():
    child = missing(at_stop("add-10", tries=2, losses=2), "2+3", day=TODAY)
    assert not is_called_for(child, TODAY)
    assert is_called_for(child, TODAY + timedelta(1))


def test_a_child_who_has_just_reached_a_world_flies_its_sums_first():
    journey = after_game(moved_to(Journey(), World.SEASIDE), STOP_NAMED["add-20"], {Medal.WIN})
    player = record_topic(Player("0" * 12, journey=journey), topic_named("add-20"), True)
    assert planned(player)[0] == "add-20"

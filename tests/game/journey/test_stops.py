"""Validates game/journey/worlds.toml."""

from collections import Counter
from itertools import pairwise
from pathlib import Path

import pytest

from ai.journey import rivals_at
from ai.seated import built_in_bots
from game.catalog import Kind
from game.core.session import Seat
from game.errors import PushPopError
from game.journey.games import new_game
from game.journey.stops import RUNGS, STOP_NAMED, STOPS, Activity, read_journey, stops_of, world_of
from game.journey.world import World
from game.maths.topics import TABLES, TOPICS, tables_of, topic_named
from game.pushpop.rules import PRESETS
from game.starhunt.rules import Twist
from scenes.table.characters import character

ROOT = Path(__file__).parents[3]
TEXT = (ROOT / "game/journey/worlds.toml").read_text(encoding="utf-8")
HUNTS = [stop for stop in STOPS if stop.hunt]


def test_the_worlds_come_in_order_and_each_has_its_own_cast_and_ends_with_a_boss():
    assert len(STOPS) >= 80
    assert list(dict.fromkeys(stop.world for stop in STOPS)) == list(World)
    casts = [{stop.rival for stop in stops_of(world)} for world in World]
    assert sum(map(len, casts)) == len(set().union(*casts))
    for world in World:
        bosses = [stop.is_boss for stop in stops_of(world)]
        assert bosses == sorted(bosses) and bosses[-1] and not bosses[0]
        assert {Activity.PUZZLE, Activity.RACE} <= {stop.activity for stop in stops_of(world)}


def test_no_stop_that_a_save_may_name_is_gone():
    assert set((ROOT / "tests/samples/stop-ids.txt").read_text().split()) <= STOP_NAMED.keys()


@pytest.mark.parametrize("stop", STOPS, ids=lambda stop: stop.id)
def test_a_stop_can_be_dealt_and_its_label_is_a_sum_that_it_could_ask(stop):
    session = new_game(stop, Seat(), seed=1).after()
    assert session.waiting
    if not stop.puzzle:
        assert len(rivals_at(stop, stop.care, 1)) == len(session.seats) - 1
    assert character(stop.rival) != character("nobody") or stop.rival == "robo"
    assert not stop.bot or stop.bot in built_in_bots(Kind(session.rulebook.name))
    if stop.hunt:
        assert stop.topic.holds(stop.example)
    elif stop.race:
        assert str(stop.example.card) in map(str, stop.race.deck)


def test_every_topic_and_every_table_is_taught_from_adding_to_percentages():
    taught = {stop.topic.id for stop in HUNTS}
    assert taught >= {*TOPICS, *(f"{word}-{n}" for word in ("times", "divide") for n in TABLES)}
    assert (HUNTS[0].topic.id, HUNTS[-1].topic.id) == ("add-10", "percent")
    worlds = [list(World).index(world_of(topic)) for topic in TOPICS.values()]
    assert worlds == sorted(worlds)
    assert len(HUNTS) > len(STOPS) * 2 / 3


def test_nothing_is_asked_before_it_is_taught():
    def first(name):
        return next(stop.place for stop in HUNTS if stop.topic.id == name)

    for stop in STOPS:
        word, tables = stop.topic.id.partition("-")[0], tables_of(stop.topic)
        needs = [f"{each}-{table}" for table in tables for each in {word, "times"}]
        assert all(first(name) <= stop.place for name in needs or [stop.topic.id]), stop.id


def test_each_twist_is_met_alone_on_known_sums_and_in_a_world_of_its_own():
    firsts = [next(stop for stop in HUNTS if twist in stop.hunt.twists) for twist in Twist]
    assert len({stop.world for stop in firsts}) == len(Twist)
    for stop in firsts:
        assert len(stop.hunt.twists) == 1
        assert tables_of(stop.topic) or any(
            s.topic == stop.topic for s in HUNTS[: HUNTS.index(stop)]
        )


def test_a_stop_played_apart_has_the_goal_that_its_card_names():
    assert {stop.hunt.goal for stop in HUNTS if Twist.APART in stop.hunt.twists} == {4}


def test_rummy_is_in_bali_and_the_finale_is_the_classic_game_against_juno():
    assert {stop.world for stop in STOPS if stop.rummy} == {World.BALI}
    assert (STOPS[-1].rival, STOPS[-1].bot) == ("juno", "level5")
    assert STOPS[-1].race == PRESETS["classic"]


def test_every_race_but_the_finale_has_a_cap_and_no_puzzle_comes_twice():
    assert {stop.race.cap for stop in STOPS[:-1] if stop.race} <= set(range(1, 22))
    assert set(Counter(stop.puzzle for stop in STOPS if stop.puzzle).values()) == {1}


@pytest.mark.parametrize("world", World)
def test_rivals_grow_in_even_steps_up_to_the_boss(world):
    plain = [stop for stop in stops_of(world) if stop.hunt and not stop.hunt.twists]
    *rivals, boss = plain
    for before, after in pairwise(rivals):
        assert 1 <= (after.care - before.care) / (after.place - before.place) <= 4
    assert boss.is_boss and boss.care > rivals[-1].care


def test_the_placement_climbs_through_every_world_but_the_last():
    assert list(dict.fromkeys(rung.world for rung in RUNGS)) == list(World)[:-1]


def test_several_tables_belong_to_the_world_of_the_last():
    names = "times-2-5", "times-2-7", "divide-3", "times-all"
    assert [world_of(topic_named(name)).value for name in names] == ["jungle", "bali"] * 2


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('id = "add-10-again"', 'id = "add-10"', "stop add-10: another stop has that id"),
        ('topic = "tens-100"', 'topic = "tens-99"', "worlds.toml, stop tens-100: 'tens-99' is not"),
        ('race = "within50"', 'race = "within51"', "no preset is called 'within51'"),
        ("puzzle = 1,", "puzzle = 1, rummy = 3,", "stop puzzle-1: it has the fields of more"),
        ("goal = 4", "limit = 4", "stop add-10: it has the fields of more"),
        ("goal = 5", "gaol = 5", "gaol"),
        ('"3 +4"', '"30 +4"', "world meadow: none of its topics has both"),
    ],
)
def test_a_mistake_in_the_file_is_named(old, new, cause):
    assert old in TEXT
    with pytest.raises(PushPopError, match=cause):
        read_journey(TEXT.replace(old, new, 1))

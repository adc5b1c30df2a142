import json
from copy import deepcopy
from functools import reduce
from operator import getitem
from pathlib import Path

import pytest

from ai.starhunt.bots import Calculator, Guesser
from game.errors import PushPopError
from game.maths.topics import TOPICS
from game.starhunt.record import Record, from_json, to_json
from game.starhunt.rules import Rules, twists_for
from tests.ai.starhunt.games import played

SAMPLE = Path(__file__).parents[2] / "samples" / "starhunt-records-v1.jsonl"
BEGUN = json.loads("""
{"version": 1, "game": "starhunt", "topic": "times-6-7-8", "twists": [],
 "players": ["calculator", "guesser"], "winner": null,
 "rounds": [{"hands": [["x3", "x8", "x9", "x11"], ["x2", "x5", "x6", "x12"]],
  "tricks": [{"balloons": ["7", "7"], "marks": {"21": 1, "35": -1, "42": 1, "56": 2, "63": -1},
   "throws": ["x8", "x5"], "winner": 0, "card": "x8", "target": 0, "result": "56",
   "points": [2, 0]}]}]}""")
ROUND = "rounds", 0
TRICK = *ROUND, "tricks", 0


def test_a_record_is_written_as_it_was_read_to_the_order_of_its_fields():
    assert json.dumps(to_json(from_json(BEGUN))) == json.dumps(BEGUN)


@pytest.mark.parametrize("topic", TOPICS.values(), ids=TOPICS)
def test_every_topics_games_survive_a_record(topic):
    for rules in (Rules(topic), Rules(topic, frozenset(twists_for(topic)), 9)):
        record = Record(("a", "b"), played(rules, (Guesser, Calculator), 2))
        written = json.loads(json.dumps(to_json(record)))
        assert from_json(written) == record and written.get("goal") == rules.own_goal


def test_records_of_version_1_still_open():
    values = list(map(json.loads, SAMPLE.read_text(encoding="utf-8").splitlines()))
    records = list(map(from_json, values))
    assert [record.game.rules.goal for record in records] == [6, 3, 4]
    assert list(map(to_json, records)) == values


@pytest.mark.parametrize(
    ("place", "value", "cause"),
    [
        (["version"], 2, "needs a newer PushPop"),
        (["game"], "pushpop", '"game" must be "starhunt"'),
        (["topic"], "times-6-13", "not 13"),
        (["topic"], "add-20", "round 1: the hands are not from one deck of add-20"),
        (["twists"], ["high-wins"], "low-wins, apart, head-start"),
        (["twists"], ["low-wins"], "round 1, trick 1: seat 1 wins this trick, not seat 0"),
        (["twists"], ["head-start"], r"the points \[2, 2\], not \[2, 0\]"),
        (["twists"], ["apart"], "the balloons must be apart"),
        (["goal"], 2, "the goal must be at least 3"),
        (["players"], ["a"], '"players" needs 2 items'),
        (["winner"], 0, "the game is not over"),
        (["rounds"], BEGUN["rounds"] * 2, "round 2: the game is waiting for a new sky"),
        ([*ROUND, "hands", 1, 0], "x3", "round 1: the hands must be different cards"),
        ([*ROUND, "hands", 1], ["x2", "x5"], "is dealt 4 cards"),
        ([*TRICK, "balloons"], ["9", "9"], "not of the round's set"),
        ([*TRICK, "balloons"], ["7", "8"], "at one number"),
        ([*TRICK, "balloons"], [7, 7], "round 1, trick 1: .* must be text"),
        ([*TRICK, "marks", "21"], 2, "wrong number of golden stars"),
        ([*TRICK, "marks", "22"], 1, "no card of the deck"),
        ([*TRICK, "throws", 1], "x4", "x4 is not in that hand"),
        ([*TRICK, "card"], "x3", "one of the two thrown cards"),
        ([*TRICK, "target"], 2, "balloon 0 or 1"),
        ([*TRICK, "result"], "54", "result is 56, not 54"),
        ([*TRICK, "result"], "56.0", "is not a number"),
    ],
)
def test_an_illegal_record_is_refused_with_the_cause(place, value, cause):
    record = deepcopy(BEGUN)
    reduce(getitem, place[:-1], record)[place[-1]] = value
    with pytest.raises(PushPopError, match=cause):
        from_json(record)

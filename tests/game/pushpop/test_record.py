import json
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.errors import PushPopError
from game.pushpop.play import new_game
from game.pushpop.record import Record, from_json, to_json
from game.pushpop.rules import PRESETS
from game.pushpop.state import Ending
from tests.game.pushpop.games import moments, openings, seeds

LINES = (Path(__file__).parents[2] / "samples/records-v1.jsonl").read_text().splitlines()
CLASSIC, TEAMS, CUSTOM = range(3)
GONE = object()


def changed(sample, path, value):
    record = holder = json.loads(LINES[sample])
    for key in path[:-1]:
        holder = holder[key]
    if value is GONE:
        del holder[path[-1]]
    else:
        holder[path[-1]] = value
    return record


def paths(value, path=()):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield (*path, key)
            yield from paths(value[key], (*path, key))


@pytest.mark.parametrize(
    ("sample", "ending"), [(CLASSIC, Ending.GOAL), (TEAMS, Ending.POP), (CUSTOM, Ending.CAP)]
)
def test_stored_records_open_and_are_written_back_the_same(sample, ending):
    record = from_json(json.loads(LINES[sample]))
    assert record.game.outcome.ending is ending
    assert json.dumps(to_json(record)) == LINES[sample]


@given(openings(), seeds, st.integers(0, 40))
def test_any_game_survives_json(opening, seed, tricks):
    *_, game = moments(opening, seed, most=tricks)
    record = Record(("Zoë", "<b>", "李", "")[: len(game.scores)], game)
    assert from_json(json.loads(json.dumps(to_json(record)))) == record


def test_a_changed_preset_is_spelt_out():
    written = to_json(Record(("a", "b"), new_game(replace(PRESETS["classic"], goal=900))))
    assert (written["preset"], written["rules"]["goal"]) == (None, 900)


def test_any_seat_of_the_winning_team_may_be_named():
    teammate = (json.loads(LINES[TEAMS])["winner"] + 2) % 4
    assert from_json(changed(TEAMS, ["winner"], teammate)).game.has_won(teammate)


TRICK = ("rounds", 1, "tricks", 0)
FIRST = json.loads(LINES[CLASSIC])


@pytest.mark.parametrize(
    ("sample", "path", "value", "message"),
    [
        (CLASSIC, ["version"], 2, "needs a newer PushPop"),
        (CLASSIC, ["version"], True, "whole number, not true"),
        (CLASSIC, ["preset"], "huge", "no preset is called 'huge'"),
        (CLASSIC, ["preset"], None, 'either a "preset" or "rules"'),
        (CLASSIC, ["players"], ["a"], "2 to 4 players"),
        (CLASSIC, ["players", 0], "\x1b[2J", "control characters"),
        (CLASSIC, ["winner"], 1 - FIRST["winner"], "wins the game, not seat"),
        (CLASSIC, ["winner"], None, "no winner is given"),
        (CLASSIC, ["rounds", 1], GONE, "the game is not over"),
        (CLASSIC, ["rounds", 0, "tricks", 6], GONE, "round 2: .*waiting for the throws"),
        (CLASSIC, ["rounds", 1, "hands", 0, 0], "+9", r"round 2: \+9 is not in the deck"),
        (CLASSIC, [*TRICK, "throws", 0], "*4", "round 2, trick 1: .* is not a card"),
        (CLASSIC, [*TRICK, "throws", 0], None, "round 2, trick 1: seat 0 cannot throw"),
        (CLASSIC, [*TRICK, "winner"], 3, "round 2, trick 1: .* not seat 3"),
        (CLASSIC, [*TRICK, "card"], "+9", "round 2, trick 1: .* not thrown"),
        (CLASSIC, [*TRICK, "target"], GONE, 'round 2, trick 1: "target" is missing'),
        (CLASSIC, [*TRICK, "scores"], [1, 1], r"round 2, trick 1: .* not \[1, 1\]"),
        (TEAMS, ["teams"], [0, 0, 0, 0], "two teams"),
        (CUSTOM, ["rules", "operations", 0], "%", "rules: '%' is not an operation"),
        (CUSTOM, ["rules", "cap"], 1, "it is over"),
    ],
)
def test_a_false_record_is_refused_with_the_place_and_the_cause(sample, path, value, message):
    with pytest.raises(PushPopError, match=message):
        from_json(changed(sample, path, value))


@pytest.mark.parametrize("value", [GONE, None, True, -1, 2.5, 10**30, "x", [], [[]], {}])
def test_damage_anywhere_is_refused_or_leaves_the_play_as_it_was(value):
    original = from_json(json.loads(LINES[CUSTOM])).game
    for path in paths(json.loads(LINES[CUSTOM])):
        with suppress(PushPopError):
            assert from_json(changed(CUSTOM, path, value)).game.history == original.history

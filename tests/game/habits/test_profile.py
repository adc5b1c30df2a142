import json
from base64 import b64encode
from functools import partial
from pathlib import Path

import pytest

from ai.pushpop.profiler.bot import Level6
from ai.pushpop.profiler.insights import Insight, insights
from game.errors import MalformedError
from game.habits.profile import Habit, Profile, Situation, from_json, to_json
from game.pushpop.rules import PRESETS
from tests.ai.pushpop.habitual import StrongestWhenBehind, game_of

SAMPLE = Path(__file__).parents[2] / "samples" / "habits-v1.json"


def test_a_stored_profile_keeps_its_meaning():
    stored = json.loads(SAMPLE.read_text())
    profile = from_json(stored)
    assert to_json(profile) == stored
    assert Insight(Habit.BIGGEST, Situation.BEHIND, 10) in insights(profile)
    bots = (partial(Level6, profile=profile), StrongestWhenBehind)
    assert sum(game_of(PRESETS["classic"], bots, seed).has_won(0) for seed in range(10)) >= 9


def test_a_profile_is_small():
    assert len(json.dumps(to_json(Profile(1_000_000, 1_000_000, -1_000_000)))) < 1_500


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 2}, "needs a newer PushPop"),
        ({"games": -1}, '"games" must be at least 0'),
        ({"edge": 0.5}, '"edge" must be a whole number'),
        ({"changed": 1}, '"changed" must be true or false'),
        ({"weights": "AAAA"}, '"weights" must hold 496 bytes, not 3'),
        ({"weights": "é!"}, '"weights" is not base64'),
        ({"weights": "A" * 100_000}, '"weights" may have 992 characters at most'),
        ({"tallies": None}, '"tallies" must be text'),
        ({"tallies": b64encode(b"\1\2\0" * 144).decode()}, "more often than it could be"),
    ],
)
def test_a_damaged_profile_is_refused(change, message):
    with pytest.raises(MalformedError, match=message):
        from_json(to_json(Profile()) | change)


def test_every_field_is_required():
    whole = to_json(Profile())
    for name in whole:
        with pytest.raises(MalformedError, match=f'"{name}" is missing'):
            from_json({key: value for key, value in whole.items() if key != name})

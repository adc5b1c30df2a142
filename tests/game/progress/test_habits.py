import json
from base64 import b64decode, b64encode
from pathlib import Path
from unittest.mock import ANY

import pytest

from ai.pushpop.profiler.bot import is_sure
from ai.pushpop.profiler.insights import Insight, insights
from game.core.codec import decode, encode
from game.errors import MalformedError
from game.progress.habits import TRAITS, Habit, Profile, Situation
from game.pushpop.rules import PRESETS
from tests.ai.pushpop.habitual import StrongestWhenBehind, Waltz, foretold, profile_after

SAMPLES, CLASSIC = Path(__file__).parents[2] / "samples", PRESETS["classic"]


def sample(version):
    return json.loads((SAMPLES / f"habits-v{version}.json").read_text())


@pytest.mark.parametrize(("version", "player"), [(1, StrongestWhenBehind), (2, Waltz)])
def test_a_stored_profile_still_foretells_its_player_and_goes_on_learning(version, player):
    profile = decode(Profile, sample(version))
    assert is_sure(profile)
    assert foretold(profile, player, CLASSIC) > 0.8
    later = profile_after(player, 1, CLASSIC, profile, seed=1)
    assert later.games == profile.games + 1


def test_version_1_is_kept_whole():
    stored = sample(1)
    profile = decode(Profile, stored)
    assert encode(profile) == stored | {"version": 2, "weights": ANY}
    rows = [profile.weights[row * TRAITS :][:31] for row in range(len(Situation))]
    assert b"".join(rows) == b64decode(stored["weights"])
    assert sum(profile.weights) == sum(b"".join(rows))
    assert Insight(Habit.BIGGEST, Situation.BEHIND, 10) in insights(profile)


def test_version_2_is_written_as_it_was_read():
    assert encode(decode(Profile, sample(2))) == sample(2)


def test_a_profile_is_small():
    assert len(json.dumps(encode(Profile(1_000_000, 1_000_000, -1_000_000)))) < 2_400


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 3}, "needs a newer PushPop"),
        ({"games": -1}, '"games" must be at least 0'),
        ({"edge": 0.5}, '"edge" must be a whole number'),
        ({"changed": 1}, '"changed" must be true or false'),
        ({"weights": "AAAA"}, '"weights" must hold 1228 bytes, not 3'),
        ({"version": 1, "weights": "AAAA"}, '"weights" must hold 496 bytes, not 3'),
        ({"weights": "é!"}, '"weights" is not base64'),
        ({"weights": "A" * 100_000}, '"weights" may have 2,456 characters at most'),
        ({"tallies": None}, '"tallies" must be text'),
        ({"tallies": b64encode(b"\1\2\0" * 144).decode()}, "more often than it could be"),
    ],
)
def test_a_damaged_profile_is_refused(change, message):
    with pytest.raises(MalformedError, match=message):
        decode(Profile, encode(Profile()) | change)


def test_every_field_is_required():
    whole = encode(Profile())
    for name in whole:
        with pytest.raises(MalformedError, match=f'"{name}" is missing'):
            decode(Profile, {key: value for key, value in whole.items() if key != name})

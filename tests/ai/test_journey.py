"""How often simulated children win at the stops. `tests.benchmarks.journey` has the figures."""

from math import sqrt
from statistics import mean

import pytest

from game.journey.stops import STOPS, Activity
from tests.ai.travellers import wins

GAMES = [stop for stop in STOPS if not stop.puzzle]
KINDS = {
    activity.name: [stop for stop in GAMES if stop.activity is activity and not stop.is_boss]
    for activity in (Activity.HUNT, Activity.RACE, Activity.RUMMY)
} | {"bosses": [stop for stop in GAMES if stop.is_boss and stop.hunt], "finale": [STOPS[-1]]}


@pytest.mark.parametrize(
    ("kind", "games", "measured"),
    [("HUNT", 4, 0.69), ("RACE", 20, 0.64), ("RUMMY", 100, 0.7), ("bosses", 30, 0.45),
     ("finale", 100, 0.15)],
)  # fmt: skip
def test_how_often_a_child_wins_who_calculates_three_moves_in_four(kind, games, measured):
    standard_error = sqrt(measured * (1 - measured) / (games * len(KINDS[kind])))
    won = mean(wins(stop, 0.75, games) for stop in KINDS[kind])
    assert won == pytest.approx(measured, abs=3 * standard_error)


def test_a_child_who_only_guesses_wins_under_a_fifth():
    assert mean(wins(stop, 0, 2) for stop in GAMES) < 0.2

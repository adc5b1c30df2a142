from statistics import mean

from game.journey.stops import STOPS
from tests.ai.travellers import wins

GAMES = [stop for stop in STOPS if not stop.puzzle]
ORDINARY = [stop for stop in GAMES if not stop.is_boss]
BOSSES = [stop for stop in GAMES if stop.is_boss]


def test_a_child_who_calculates_three_moves_in_four_wins_most_stops_and_fewer_bosses():
    assert 0.55 <= mean(wins(stop, 0.75, 4) for stop in ORDINARY) <= 0.85
    assert 0.30 <= mean(wins(stop, 0.75, 25) for stop in BOSSES) <= 0.60


def test_a_child_who_only_guesses_wins_under_a_quarter():
    assert mean(wins(stop, 0, 3) for stop in GAMES) < 0.25

import pytest

from tests.scenes.monkey import Monkey

DOORS = [
    "play",
    "play",
    "play",
    "puzzles",
    "rummy21",
    "rummy21",
    "class",
    "class",
    "players",
    "progress",
    "adults",
    None,
]


@pytest.mark.parametrize(("seed", "door"), list(enumerate(DOORS)))
def test_no_crash_no_stuck_screen_and_no_double_move(seed, door):
    monkey = Monkey(seed, door, paint=seed == 0).run(800)
    assert len(monkey.visited) >= 3
    assert not monkey.faults

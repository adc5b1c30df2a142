import subprocess
import sys
from pathlib import Path

import pytest

from game.catalog import OTHER_GAMES
from scenes.engine.routes import Route
from tests.scenes.driver import Driver

COUNT_IMPORTS = """
import sys, scenes.start, scenes.router

def own():
    return {name for name in sys.modules if name.split(".")[0] in ("scenes", "sprites", "ai")}

print(*own())
before = own()
for _ in scenes.router.warm_up():
    print(*own() - before)
    before = own()
"""
ADDED_IMPORTS = """
import sys, scenes.start
before = set(sys.modules)
import {}
print(*set(sys.modules) - before)
"""


@pytest.fixture(scope="module")
def imports():
    """The modules that the start loads, and then those of each step of the warm-up."""
    root = Path(__file__).parents[2]
    printed = subprocess.check_output([sys.executable, "-c", COUNT_IMPORTS], cwd=root, text=True)
    lines = [line for line in printed.splitlines() if not line.startswith("pygame")]
    return [line.split() for line in lines]


def test_the_start_loads_no_screen_but_the_title(imports):
    screens = {name for name in imports[0] if name.startswith("scenes.") and name.count(".") > 1}
    assert {name for name in screens if not name.startswith("scenes.engine.")} == {
        "scenes.journey.play_on",
        "scenes.journey.slots",
        "scenes.menus.title",
        "scenes.menus.title_art",
        "scenes.online.routes",
        "scenes.table.characters",
        "scenes.table.preferring",
        "scenes.table.voice",
    }


def test_a_games_button_loads_no_more_of_the_game():
    for kind in OTHER_GAMES:
        package = f"sprites.{kind.value}"
        command = [sys.executable, "-c", ADDED_IMPORTS.format(f"{package}.emblem")]
        printed = subprocess.check_output(command, cwd=Path(__file__).parents[2], text=True)
        assert set(printed.splitlines()[-1].split()) == {package, f"{package}.emblem"}


def test_the_warm_up_loads_a_few_modules_at_a_time(imports):
    assert max(map(len, imports[1:])) <= 12, "add a part of the biggest step to router.LIKELY"


def test_a_route_that_the_router_lacks_is_an_error():
    with pytest.raises(ValueError, match="no screen is known"):
        Driver().app.go(Route())

"""The code in docs/contributing/recipes.md works as it is printed there."""

import re
import sys
from pathlib import Path
from types import ModuleType

import pytest

from game.core import codec
from tests.scenes.driver import Driver

MANUAL = Path(__file__).parents[1] / "docs/contributing/recipes.md"


@pytest.fixture
def recipes(monkeypatch):
    """Each block of code as the module that its first line names."""
    blocks = re.findall(r"```python\n# (\S+)\.py\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
    modules = {}
    for path, code in blocks:
        module = modules[path] = ModuleType(path.replace("/", "."))
        monkeypatch.setitem(sys.modules, module.__name__, module)
        exec(code, vars(module))
    yield modules
    # Left behind, their tags would clash with those of the next test's copy.
    for kind in [kind for kind in codec._tags if kind.__module__.replace(".", "/") in modules]:
        del codec._tags[kind]


def test_the_screen_shows_the_coins_and_closes(recipes):
    game = Driver()
    game.app.stack.push(recipes["scenes/hangar/coin_count"].CoinCount(game.app))
    game.settle()
    assert game.words.startswith("My coins 0")
    game.press("done")
    assert game.where == "title"


def test_the_game_is_played_to_its_end_through_a_reload_at_every_turn(recipes):
    for total in range(0, 20, 2):
        game = Driver()
        recipes["scenes/twenty/start"].open_front_page(game.app)
        game.settle()
        assert game.step.total == total
        game.press("add2")
    assert game.where == "title"
    assert not game.app.saves.slots(game.app.player.id)

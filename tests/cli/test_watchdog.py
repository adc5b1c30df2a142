import pytest

from ai.match import play_batch
from ai.pushpop.match import PushPopMatch
from cli.watchdog import watching_bots
from game.pushpop.rules import PRESETS

BOT = """import time
class Slow:
    def __init__(self, rng):
        pass
    def throw(self, view):
        time.sleep({})
        return view.hand[0]
    def choose(self, view):
        return view.moves[0]
"""


@pytest.mark.parametrize(
    ("pause", "games", "warnings"), [("0.8 * (view.trick == 1)", 1, 1), ("0.005", 20, 0)]
)
def test_one_long_answer_is_pointed_out_and_a_long_match_is_not(
    tmp_path, capsys, pause, games, warnings
):
    (path := tmp_path / "slow.py").write_text(BOT.format(pause))
    match = PushPopMatch([f"{path}:Slow", "level2"], PRESETS["within20"])
    with watching_bots(patience=0.2):
        assert play_batch(match, 0, range(games), logged=False).games == games
    said = capsys.readouterr().err.splitlines()
    assert len(said) == warnings
    assert all("throw() has run for" in line and "slow.py, line 6" in line for line in said)

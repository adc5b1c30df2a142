"""One line adds a preset, and one a bot. A process of its own adds them before all else loads."""

import subprocess
import sys
from dataclasses import replace
from pathlib import Path


def test_a_new_preset_and_a_new_bot_are_offered_and_work_everywhere():
    run = subprocess.run(
        [sys.executable, "-m", "tests.scenes.test_additions"],
        cwd=Path(__file__).parents[2],
        capture_output=True,
        text=True,
        check=False,
    )
    assert run.returncode == 0, run.stderr
    assert '"games": 2' in run.stdout


def add_them():
    from ai.pushpop import catalog
    from game.pushpop import rules

    short = replace(rules.PRESETS["within20"], goal=30, cap=2, preset="within30")
    rules.PRESETS = {**rules.PRESETS, "within30": short}
    catalog._CLASSES["bold"] = "ai.pushpop.levels:Level4"


def use_them():
    from cli.main import main
    from game.classroom.code import Deal, read_code, write_code
    from game.launch import Launch
    from game.pushpop.rules import PRESETS
    from scenes.options import read_options
    from scenes.table.characters import STEADY_BOTS
    from tests.scenes.driver import Driver
    from tests.scenes.faults import SIZES, lay_out, layout_faults

    def check_layout():
        for size in ("phone-tiny", "phone-tiny-turned", "projector"):
            ui, frame = lay_out(game.app, SIZES[size])
            assert not (faults := list(layout_faults(ui, frame.zoom))), (game.where, size, faults)

    assert not read_options(Launch(preset="within30", opponent="bold"))[1]
    assert "bold" in STEADY_BOTS
    deal = Deal(PRESETS["within30"], 7)
    assert read_code(write_code(deal)) == deal

    game = Driver(seed=1)
    game.walk("games", "pushpop", "size", "within30", "bold")
    assert "To 30" in game.words
    check_layout()
    game.walk("more", "watch")
    assert "To 30" in game.words
    game.walk("back", "more", "group", "seat2", "bold", "back", "start")
    assert game.step.table.riders[1].name == "Bold"
    assert game.finish().rules.preset == "within30"
    assert sum(game.app.player.opponents["bold"][:2]) == 1
    game.walk("home", "settings", "class", "more", "presets", "within30")
    check_layout()

    main(
        ["match", "bold", "level1", "--preset", "within30", "--games", "2", "--jobs", "1", "--json"]
    )


if __name__ == "__main__":
    add_them()
    use_them()

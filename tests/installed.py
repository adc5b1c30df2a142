"""Checks an installed copy. .ci/run runs this with that copy's Python, outside the checkout."""

import json
import os
import runpy
import subprocess
import sys
from pathlib import Path

import pushpop

COMMAND = Path(sys.executable).with_name("pushpop")
PACKAGE = Path(pushpop.__file__).parent
CHECKOUT = Path(__file__).parent.parent
FOLDERS = ("ai", "cli", "game", "host", "scenes", "server", "sounds", "sprites", "build/page")


def check_files():
    assert PACKAGE.is_relative_to(sys.prefix), f"{PACKAGE} is not the installed copy"
    tracked = subprocess.check_output(["git", "ls-files", *FOLDERS], cwd=CHECKOUT, text=True)
    missing = [name for name in tracked.splitlines() if not (PACKAGE / name).exists()]
    assert tracked and not missing, f"not installed: {missing}"


def check_sounds_and_fonts():
    import pygame

    from sounds.cues import Cue, Music

    assert Music.MEADOW.path.is_relative_to(PACKAGE)
    pygame.init()
    for path in [each.path for each in (*Music, *Cue)]:
        assert pygame.mixer.Sound(path).get_length() > 0
    fonts = list(PACKAGE.rglob("*.ttf"))
    assert fonts
    for path in fonts:
        assert pygame.Font(path, 20).render("7 ÷ 2", True, "black").get_bounding_rect()


def check_public_names():
    public_names = runpy.run_path(str(CHECKOUT / "tests/public_names.py"))
    public_names["check_spellings"]()


def check_match():
    Path("bold.py").write_text(
        "class Bold:\n"
        "    def __init__(self, rng): pass\n"
        "    def throw(self, view): return view.hand[-1]\n"
        "    def choose(self, view): return view.moves[0]\n"
    )
    match = [COMMAND, "match", "bold.py:Bold", "level4", "--games=40", "--json"]
    one, two = (subprocess.check_output([*match, f"--jobs={jobs}"]) for jobs in (1, 2))
    assert one == two and sum(json.loads(two)["wins"]) == 40


def check_game_stays_up():
    game = subprocess.Popen([COMMAND], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    try:
        early = game.communicate(timeout=6)[0]
    except subprocess.TimeoutExpired:
        game.terminate()
        output = game.communicate(timeout=30)[0]
        assert game.returncode == 0 and "Traceback" not in output, (game.returncode, output)
    else:
        raise AssertionError(f"the game ended by itself, with status {game.returncode}:\n{early}")
    finally:
        game.kill()


if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    for check in (
        check_files,
        check_sounds_and_fonts,
        check_public_names,
        check_match,
        check_game_stays_up,
    ):
        check()
        print(f"{check.__name__}: ok")

"""How build/play.py sets up and starts."""

import json
import os
import runpy
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from cli.site.sources import ROOT

SLOW_PIP = "import time; print('Collecting pygame-ce>=2', flush=True); time.sleep(0.7); exit(3)"


@pytest.mark.parametrize("on_terminal", [True, False])
def test_only_a_terminal_sees_progress_and_pips_words_are_kept(capsys, monkeypatch, on_terminal):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: on_terminal)
    quietly = runpy.run_path(ROOT / "build" / "environment.py")["_quietly"]
    done = quietly(sys.executable, "-c", SLOW_PIP)
    assert (done.returncode, done.stdout) == (3, "Collecting pygame-ce>=2\n")
    shown = capsys.readouterr().err
    assert "Collecting pygame-ce..." in shown if on_terminal else shown == ""


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    """A copy under a name beyond ASCII. Its environment borrows our libraries, but no .pth file."""
    root = tmp_path / "Ángel José" / "pushpop"
    for folder in ("ai", "build", "cli", "game", "host"):
        shutil.copytree(ROOT / folder, root / folder)
    shutil.copy(ROOT / "pyproject.toml", root)
    venv.create(root / ".venv", symlinks=os.name != "nt")
    monkeypatch.setenv("PYTHONPATH", sysconfig.get_path("purelib"))
    monkeypatch.chdir(tmp_path)
    return root


def set_up(checkout, pip_install):
    """Runs `prepare`, but for its downloads. Returns the environment's Python."""
    names = runpy.run_path(checkout / "build" / "environment.py")
    names["prepare"].__globals__["_install"] = lambda _: pip_install()
    names["prepare"]()
    return names["program"]("python")


def test_the_game_and_its_workers_start_with_no_pth_file(checkout):
    set_up(checkout, pip_install=lambda: None)
    match = ["match", "level1", "level2", "--games=20", "--jobs=2", "--json"]
    printed = subprocess.check_output([sys.executable, checkout / "build" / "play.py", *match])
    assert sum(json.loads(printed)["wins"]) == 20


def test_the_pth_file_reads_the_same_in_every_code_page(checkout):
    pth = next((checkout / ".venv").rglob("site-packages")) / "_pushpop.pth"
    python = set_up(checkout, pip_install=lambda: pth.write_text(str(checkout), encoding="utf-8"))
    assert pth.read_bytes().isascii()
    where = "import game, json; print(json.dumps(game.__file__))"
    found = json.loads(subprocess.check_output([python, "-c", where]))
    assert Path(found).samefile(checkout / "game" / "__init__.py")

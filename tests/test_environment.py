"""What build/play.py shows while it sets up."""

import runpy
import sys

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

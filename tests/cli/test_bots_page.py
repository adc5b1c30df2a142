"""The examples in docs/bots.md work as printed."""

import csv
import re
from pathlib import Path

import pygame

from cli.main import main
from scenes.engine.loop import Loop
from tests.cli.command import pushpop

PAGE = (Path(__file__).parents[2] / "docs/bots.md").read_text(encoding="utf-8")


def examples(language):
    return re.findall(rf"```{language}\n(.*?)```", PAGE, re.DOTALL)


def test_the_bots_go_from_a_match_to_the_window_to_a_tournament(tmp_path, monkeypatch):
    for name, source in zip(("bold.py", "wise.py"), examples("python"), strict=True):
        (tmp_path / name).write_text(source)
    match, window, tournament = (example.split()[1:] for example in examples("sh"))
    result = pushpop(*match, cwd=tmp_path)
    assert result.returncode == 0 and "bold.py:Bold" in result.stdout

    opened = []

    async def instead_of_playing(loop):
        opened.append(loop.app.options.guest.__name__)

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(Loop, "run", instead_of_playing)
    monkeypatch.setattr(pygame, "quit", lambda: None)
    assert (main(window), opened) == (0, ["Wise"])

    assert main(tournament) == 0
    with (tmp_path / "results/ratings.csv").open() as file:
        ratings = {row["bot"]: row for row in csv.DictReader(file)}
    assert float(ratings["wise.py:Wise"]["low"]) > float(ratings["bold.py:Bold"]["high"]) + 200
    assert "wise.py:Wise" in (tmp_path / "results/report.html").read_text(encoding="utf-8")


def test_the_record_is_legal(tmp_path):
    [record] = [example for example in examples("json") if '"hands"' in example]
    (tmp_path / "game.json").write_text(record)
    assert "by reaching the goal" in pushpop("replay", tmp_path / "game.json", "--check").stdout

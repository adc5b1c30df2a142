"""The manual's bots and records work as printed."""

import csv
import json
import re
from pathlib import Path

import pygame

from cli.main import main
from scenes.engine.loop import Loop
from tests.cli.command import pushpop

REFERENCE = Path(__file__).parents[2] / "docs/reference"


def examples(language, section, page="bots.md"):
    text = (REFERENCE / page).read_text(encoding="utf-8")
    text = text.partition(f"\n## {section}\n")[2].partition("\n## ")[0]
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


def wins_in(section, files, folder):
    """Of the first seat, in each of the section's matches."""
    for name, source in zip(files, examples("python", section), strict=True):
        (folder / name).write_text(source)
    matches = (pushpop(*each.split()[1:], cwd=folder) for each in examples("sh", section))
    return [json.loads(match.stdout)["wins"][0] for match in matches]


def test_the_bots_go_from_a_match_to_the_window_to_a_tournament(tmp_path, monkeypatch):
    for name, source in zip(
        ("bold.py", "wise.py"), examples("python", "For the Race"), strict=True
    ):
        (tmp_path / name).write_text(source)
    match, window, tournament = (example.split()[1:] for example in examples("sh", "For the Race"))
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


def test_star_hunts_bot_beats_a_guesser_and_less_often_a_rival_with_care(tmp_path):
    against_a_guesser, against_care = wins_in("For Star Hunt", ("hunter.py", "half.py"), tmp_path)
    assert against_a_guesser > 180 and 130 < against_care < 180


def test_the_bot_for_rummy_21_wins_about_its_share(tmp_path):
    [wins] = wins_in("For Rummy 21", ["mine.py"], tmp_path)
    assert 40 < wins < 90


def test_the_records_are_legal(tmp_path):
    verdicts = "by reaching the goal", "calculator in seat 0 wins by 3 points to 0", "by Ngadu"
    for record, verdict in zip(examples("json", "Records", "formats.md"), verdicts, strict=True):
        (tmp_path / "game.json").write_text(record)
        assert verdict in pushpop("replay", tmp_path / "game.json", "--check").stdout

"""Which of a device's own players the class's reports cover."""

import csv
import os
from dataclasses import replace
from pathlib import Path

import pytest

from cli.main import main
from host.saves.classbook import ClassBook
from scenes.adults.teacher.menu import TeacherPages
from tests.cli.paper.reading import pages
from tests.host.saves.storages import one_answer
from tests.scenes.adults.adult import show
from tests.scenes.driver import Driver

FOX = 8


def tried_by(name, pupils):
    game = Driver((1280, 720))
    game.app.change_player(lambda player: one_answer(replace(player, name=name, avatar=FOX)))
    ClassBook(game.app.host.storage).import_names(pupils)
    show(game, TeacherPages)
    return game


def names_in(path):
    return [row["Name"] for row in csv.DictReader(path.read_text("utf-8-sig").splitlines())]


@pytest.mark.parametrize("name", ["", "Fox", "Fox 2", "Zorro"])
def test_a_teacher_who_tried_the_game_is_in_no_report(tmp_path, name):
    game, shown = tried_by(name, ["Ana", "Bo"]), name or "Player with no name"
    assert "2 pupils. With progress: 0." in game.words
    game.press("map")
    assert shown not in game.words
    game.walk("back", "csv")
    [saved] = Path(os.environ["PUSHPOP_HOME"], "Downloads").glob("*.csv")
    for suffix in ("csv", "pdf"):
        assert main(["report", "--out", str(tmp_path / f"class.{suffix}")]) == 0
    assert names_in(saved) == names_in(tmp_path / "class.csv") == ["Ana", "Bo"]
    printed = str(pages((tmp_path / "class.pdf").read_bytes()))
    assert "Ana" in printed and shown not in printed


@pytest.mark.parametrize(
    ("name", "pupils", "expected"),
    [("", [], ["Player with no name"]), ("Cy", ["Ana"], ["Ana", "Cy"]), ("Fox", ["Fox"], ["Fox"])],
)
def test_a_child_who_plays_on_this_device_is_reported(tmp_path, name, pupils, expected):
    tried_by(name, pupils)
    assert main(["report", "--out", str(path := tmp_path / "class.csv")]) == 0
    assert names_in(path) == expected
    assert path.read_text("utf-8-sig").splitlines()[-1].split(",")[2] == "1"

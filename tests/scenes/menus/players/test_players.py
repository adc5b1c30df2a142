import json
from dataclasses import replace
from pathlib import Path
from random import Random

import pygame
import pytest

from game.progress.player import AVATARS, Count
from host.saves import MAX_PLAYERS, Saves
from host.saves.formats import PLAYER_EXPORT
from scenes.menus.players.player_list import PlayersScene
from tests.game.progress.pupils import after_a_school_year
from tests.host.saves.storages import MemoryStorage
from tests.scenes.adults.adult import become, pass_gate, show
from tests.scenes.driver import Driver

SAMPLE = (Path(__file__).parents[3] / "samples" / "player-v1.pushpop.json").read_bytes()


def at_players(by="touch"):
    game = Driver(by=by)
    become(game, game.app.player, name="Ayu", avatar=0)
    show(game, PlayersScene)
    return game


def names(game):
    return [player.name for player in game.app.saves.players()]


def drop(game, path):
    game.post(pygame.DROPFILE, file=str(path))
    game.settle()


@pytest.mark.parametrize("by", ["touch", "mouse", "keyboard"])
def test_a_new_player_is_current_and_another_can_be_chosen(by):
    game = at_players(by)
    ayu = game.app.player
    game.press("add")
    game.type("Made")
    game.walk("avatar8", "ok")
    assert (game.app.player.name, game.app.player.avatar) == ("Made", 8)
    game.walk(ayu.id, "done")
    assert game.where == "title"
    assert Driver().app.player == ayu


def test_a_player_is_shown_with_the_coins_that_they_have_left():
    game = at_players()
    become(game, game.app.player, counts={Count.COINS: 125}, bought={"balloon-dots": 40})
    game.walk("back", "players")
    assert "85" in game.words and "125" not in game.words


def test_a_face_alone_is_enough_and_the_nameless_first_player_does_not_linger():
    game = Driver(by="touch")
    show(game, PlayersScene)
    game.walk("add", "avatar10", "ok", "add", "avatar10", "ok")
    assert names(game) == ["Frog", "Frog 2"]


def test_on_a_wide_screen_tab_goes_from_the_name_to_the_ok_beside_it():
    game = Driver((1280, 720), "keyboard")
    game.walk("players", "add")
    game.key("tab")
    assert game.scene.focus == "ok"


def test_a_name_in_any_script_is_kept_whole_and_shown():
    game = at_players()
    game.press("rename")
    for _ in "Ayu":
        game.key("backspace")
    game.type("明子 مريم")
    game.walk("avatar9", "ok")
    assert game.app.player.name == "明子 مريم"
    assert "明子 مريم" in game.words


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("x" * 61, "too long"), ("a\x7fb", "hidden character"), (" ayu ", "that name and face")],
)
def test_a_bad_name_is_refused_with_its_cause(typed, cause):
    game = at_players()
    game.walk("add", "avatar0")
    game.type(typed)
    game.press("ok")
    assert cause in game.words
    assert game.ui.control("name").entry.text == typed
    assert names(game) == ["Ayu"]


def test_deleting_needs_an_adult_and_a_confirmation():
    game = at_players()
    game.app.saves.add_player("Made")
    game.press("delete")
    pass_gate(game)
    game.key("return")
    assert names(game) == ["Ayu", "Made"]
    game.walk("delete", "confirm")
    assert names(game) == ["Made"]
    assert game.app.player.name == "Made"
    game.walk("delete", "confirm")
    assert names(game) == [game.app.player.name] == [""]


def test_a_full_device_reaches_everyone_and_refuses_one_more(tmp_path):
    game = at_players()
    for index in range(MAX_PLAYERS - 1):
        game.app.saves.add_player(f"Pupil {index}")
    show(game, PlayersScene)
    seen = set(game.ids)
    while "next" in game.ids:
        game.press("next")
        seen |= set(game.ids)
    assert seen >= {player.id for player in game.app.saves.players()}
    game.press("add")
    assert "room for 50" in game.words
    game.press("ok")
    (path := tmp_path / "player.json").write_bytes(SAMPLE)
    drop(game, path)
    assert "room for 50" in game.words


def after_an_import(tmp_path, *presses):
    """Of a child with no name, on a device where nothing but these were ever pressed."""
    child = replace(after_a_school_year(), name="")
    (path := tmp_path / "player.pushpop.json").write_text(PLAYER_EXPORT.seal(child))
    game = Driver(taught=False)
    game.walk(*presses, "players")
    drop(game, path)
    assert game.app.player == child
    return game.app.saves.players()


@pytest.mark.parametrize(
    "presses", [(), ("play", "pause", "home"), ("games", "pushpop", "pause", "home")]
)
def test_an_import_leaves_no_empty_twin(tmp_path, presses):
    assert len(after_an_import(tmp_path, *presses)) == 1


@pytest.mark.parametrize(
    "presses",
    [
        ("games", "pushpop", "skip", "skip", "start", "pause", "home"),
        ("games", "starhunt", "pause", "skip", "start", "pause", "home"),
        ("games", "rummy21", "play", "pause", "home"),
        ("settings", "class", "more", "rummy21", "tools", "leave", "back", "back"),
    ],
)
def test_an_import_keeps_a_nameless_player_who_has_a_game(tmp_path, presses):
    assert len(after_an_import(tmp_path, *presses)) == 2


def test_new_devices_give_their_nameless_players_different_faces():
    faces = {Saves(MemoryStorage(), Random(seed)).current_player().avatar for seed in range(99)}
    assert len(faces) == AVATARS


def test_a_player_travels_to_another_device(tmp_path, monkeypatch):
    monkeypatch.setenv("PUSHPOP_HOME", str(tmp_path / "one"))
    game = at_players()
    become(game, after_a_school_year(), name="../明: Ayu")
    player = game.app.player
    game.tick()
    game.press("export")
    (tmp_path / "two").mkdir()
    (tmp_path / "one" / "Downloads").rename(tmp_path / "two" / "Downloads")
    monkeypatch.setenv("PUSHPOP_HOME", str(tmp_path / "two"))
    game = at_players("keyboard")
    # Drivers share a seed, so this device's first player has the same id.
    game.app.saves.add_player("Made")
    game.app.saves.delete_player(player.id)
    game.walk("import", "file0")
    assert "Welcome" in game.words
    assert game.app.player == player
    game.app.change_player(lambda old: replace(old, puzzles={**old.puzzles, 99: 3}))
    game.walk("ok", "import", "file0")
    assert "was here already" in game.words
    assert game.app.player.puzzles[99] == 3


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        pytest.param(b"\x89PNG\xff\x00", "not a PushPop player", id="picture"),
        pytest.param(b"", "not a PushPop player", id="empty"),
        pytest.param(b" " * 1_000_001, "bigger than 1 MB", id="huge"),
        pytest.param(json.dumps(json.loads(SAMPLE) | {"data": {}}).encode(), "damaged", id="cut"),
        pytest.param(json.dumps(json.loads(SAMPLE) | {"version": 99}).encode(), "newer", id="new"),
    ],
)
def test_any_other_file_is_refused_with_its_cause(data, cause, tmp_path):
    game = at_players()
    (path := tmp_path / "file.json").write_bytes(data)
    game.press("import")
    drop(game, path)
    assert cause in game.words
    assert names(game) == ["Ayu"]


def test_an_export_that_cannot_be_written_says_so(tmp_path, monkeypatch):
    monkeypatch.setenv("PUSHPOP_HOME", str(tmp_path))
    (tmp_path / "Downloads").write_text("not a folder")
    game = at_players()
    game.press("export")
    assert "can’t be saved" in game.words

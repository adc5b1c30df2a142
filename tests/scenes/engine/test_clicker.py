"""A clicker's two buttons work on every screen."""

import pytest

from scenes.engine.dialog import Choice, Dialog
from tests.scenes.classroom.teaching import open_class, wanted
from tests.scenes.driver import Driver

PROJECTOR = (1280, 720)
PAGE_KEYS = "page up", "page down"


def click(game, keys, *names):
    back, forward = keys
    for name in names:
        for _ in range(len(game.ids) + 1):
            if game.scene.focus != name or not game.app.clicking:
                game.key(back)
        assert game.scene.focus == name, f"the clicker never reaches {name} in {game.ids}"
        game.key(forward)
        game.settle()


@pytest.mark.parametrize("keys", [("left", "right"), ("up", "down")])
def test_a_clicker_that_sends_arrows_runs_a_lesson(keys):
    game = open_class(Driver(PROJECTOR, seed=5))
    click(game, keys, "teams2", "deal", "tools", "picker", "close", "tools", "last-trick")
    while game.where != "class-review":
        click(game, keys, wanted(game))
    assert game.scene.lesson.game.outcome
    click(game, keys, "done", "back", "class", "more", "deal")
    assert game.scene.name == "class-table"


def test_it_takes_over_a_lesson_that_was_dealt_from_the_keyboard():
    game = Driver(PROJECTOR, "keyboard", seed=5)
    game.walk("class", "more", "teams2", "deal")
    click(game, ("left", "right"), "show")
    assert game.where == "class-throw"


def test_a_keyboards_arrows_still_move_about_class_modes_menus():
    game = Driver(PROJECTOR, "keyboard")
    game.walk("class", "more")
    places = set()
    for key in ("up", "left", "right", "right", "down"):
        game.key(key)
        places.add(game.scene.focus)
    assert game.where == "class-setup" and len(places) > 2


def test_the_page_keys_get_through_the_title_and_the_gate():
    game = Driver(PROJECTOR)
    click(game, PAGE_KEYS, "settings", "adults", "key1", "key9", "key8", "key8", "ok")
    assert game.where not in ("title", "gate")
    click(game, PAGE_KEYS, "back", "class")
    assert game.where == "class-front"


@pytest.mark.parametrize("wanted_choice", ["stay", "leave"])
def test_the_page_keys_reach_each_choice_of_a_dialog(wanted_choice):
    game, chosen = Driver(PROJECTOR), []
    choices = [Choice(name, name, lambda n=name: chosen.append(n)) for name in ("stay", "leave")]
    game.app.stack.push(Dialog(game.app, "Leave?", choices))
    game.settle()
    click(game, PAGE_KEYS, wanted_choice)
    assert chosen == [wanted_choice]

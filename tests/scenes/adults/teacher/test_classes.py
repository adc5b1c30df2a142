import pygame
import pytest

from game.classroom.link import ClassPage
from host.saves.class_file import export_class
from host.saves.classbook import ClassBook, add_class, class_books
from scenes.adults.teacher.classes import Classes
from scenes.engine import routes
from tests.game.classroom.roster.classes import some_results
from tests.host.saves.storages import MemoryStorage
from tests.scenes.adults.teacher.test_pages import drop, teacher
from tests.scenes.driver import Driver


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("PUSHPOP_HOME", str(tmp_path))


def at_the_classes(names=("Ana",), **options):
    game = Driver(**options)
    ClassBook(game.app.host.storage).import_names(names)
    game.app.stack.push(Classes(game.app))
    game.settle()
    return game


def lists(game):
    books = class_books(game.app.host.storage)
    return {book.details().name: [pupil.name for pupil in book.pupils()] for book in books}


def test_the_classes_are_behind_the_gate():
    game = Driver()
    game.app.go(routes.Classes())
    game.settle()
    assert game.where == "gate"
    game.type("1980")
    game.key("return")
    assert game.where == "classes"


def test_a_reload_returns_to_the_classes_through_the_gate():
    game = Driver()
    game.app.go(routes.Classroom(ClassPage.CLASSES))
    game.settle()
    game.type("1980")
    game.key("return")
    assert game.where == "classes"


@pytest.mark.parametrize("by", ["touch", "mouse", "keyboard"])
def test_add_rename_dress_choose_and_delete(by):
    game = at_the_classes(by=by)
    game.press("new-class")
    game.type("3B")
    game.walk("done", "add")
    game.type("Ana")
    game.walk("done", "back", "edit0", "rename")
    game.type("3b")
    game.press("done")
    assert "Another class has that name." in game.words
    game.press("ok")
    game.type("x")
    game.walk("done", "balloon", "balloon-strawberry", "back")
    assert lists(game) == {"3bx": ["Ana"], "3B": ["Ana"]}
    assert ClassBook(game.app.host.storage).details().name == "3B"
    game.walk("edit0", "delete-class", "keep", "back", "class1")
    game = Driver(by=by)
    details = ClassBook(game.app.host.storage).details()
    assert (details.name, details.outfit.balloon) == ("3bx", "strawberry")
    game.app.stack.push(Classes(game.app))
    game.settle()
    game.walk("edit1", "delete-class", "delete")
    assert lists(game) == {"3B": ["Ana"]} and game.ui.control("class0").chosen


def test_a_second_list_may_become_a_class_of_its_own():
    game = teacher(["Ana", "Bo"])
    game.press("list")
    drop(game, b"Ana\nCy")
    game.walk("add", "cancel", "add", "new-class")
    game.post(pygame.TEXTINPUT, text="4C")
    game.walk("done", "ok")
    assert lists(game) == {"": ["Ana", "Bo"], "4C": ["Ana", "Cy"]}
    assert game.where == "pupils" and "Cy" in game.words and "4C" in game.words


def test_a_saved_class_opens_on_another_device(tmp_path, monkeypatch):
    at_the_classes(["Ana", "Bo"]).walk("edit0", "save")
    [file] = (tmp_path / "Downloads").glob("*.pushpop-class.json")
    monkeypatch.setenv("PUSHPOP_HOME", str(tmp_path / "phone"))
    (tmp_path / "phone" / "Downloads").mkdir(parents=True)
    file.rename(tmp_path / "phone" / "Downloads" / file.name)
    phone = at_the_classes([])
    phone.walk("open-class", "file0")
    assert "My class is open: 2 pupils." in phone.words
    assert lists(phone) == {"My class": ["Ana", "Bo"]}


def test_a_merge_says_what_it_will_do_and_waits_for_a_yes():
    other = add_class(MemoryStorage(), "3B")
    ana, bo, _cy = other.import_names(["Ana", "Bo", "Cy"])
    other.take_results(some_results(1), ana.id)
    other.remove(bo.id)
    game, data = at_the_classes(["Ana", "Bo"]), export_class(other).encode()
    drop(game, data)
    assert "New pupils: 1. New results: 1.\nRemoved, with their results: Bo" in game.words
    game.press("cancel")
    drop(game, data[:-9])
    assert "is damaged" in game.words and lists(game) == {"": ["Ana", "Bo"]}
    game.press("ok")
    drop(game, data)
    game.walk("merge", "ok")
    assert lists(game) == {"3B": ["Ana", "Cy"]}

"""A teacher's classes, and a class's file."""

from game.progress.outfit import Outfit
from host.saves.class_file import export_class
from host.saves.classbook import add_class
from scenes.adults.teacher.classes import Classes
from tests.host.saves.storages import MemoryStorage
from tests.scenes.tours.teacher import give

LONG = ["Muhammad Rizky Pratama Wijaya", "García López, María José", "Ni Kadek Ayu Lestari", "Bo"]
CLASSES = {"3B": "whale", "Kelas 4 Matahari Terbit Pagi A": "dragon", "Owls": "", "Year 5": "ufo"}


def tour(open_game):
    game = open_game()
    for name, balloon in CLASSES.items():
        book = add_class(game.app.host.storage, name)
        book.change_details(outfit=Outfit(balloon))
        book.import_names(LONG)
    game.app.stack.push(Classes(game.app))
    game.settle()
    yield "classes", game
    game.press("new-class")
    yield "name", game
    game.walk("back", "edit1")
    yield "class", game
    game.press("balloon")
    yield "balloons", game
    game.walk("back", "save")
    yield "saved", game
    game.walk("ok", "delete-class")
    yield "delete", game
    game.walk("keep", "list")
    yield "long-names", game
    give(game, b"Ana\nBo")
    game.press("add")
    yield "which-class", game
    game.walk("cancel", "back")
    copy = add_class(MemoryStorage(), list(CLASSES)[1])
    copy.remove(*(pupil.id for pupil in copy.import_names([*LONG, "Cy"])[:4]))
    give(game, export_class(copy).encode())
    yield "merge", game

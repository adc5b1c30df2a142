"""The teacher's pages, and a child's progress code."""

from dataclasses import replace

import pygame

from game.classroom.roster.code import progress_code
from game.classroom.roster.standing import standing_of
from host.events import FileGiven
from host.saves.classbook import ClassBook
from host.saves.formats import PLAYER_EXPORT
from scenes.adults.teacher.menu import TeacherPages
from scenes.journey.my_code import ProgressCode
from tests.game.classroom.roster.classes import NAMES, fill, some_player

MIXED_LIST = """ID,Name,Role
11,Ana López (absent),student
11,Ana López,student
12,Hester Quill,teacher
,Mengetahui,
13,Bo Ng,student
,Total: 2,
"""


def give(game, data):
    game.scene.file_given(FileGiven("file", data))
    game.settle()


def tour(open_game):
    game = open_game()
    game.app.stack.push(TeacherPages(game.app))
    game.settle()
    yield "menu-empty", game
    game.press("map")
    yield "map-empty", game
    game.walk("back", "list")
    yield "list-empty", game
    game.press("paste")
    game.post(pygame.TEXTINPUT, text="\n".join(["Class 3B", *NAMES]))
    game.settle()
    yield "paste", game
    game.press("done")
    yield "preview", game
    game.walk("back", "back")
    give(game, MIXED_LIST.encode())
    yield "preview-left-out", game
    game.press("back")
    give(game, "Widiastuti Maharani, Wayan\nLópez, Ana\nNg, Bo\n".encode())
    yield "which-reading", game
    game.press("back")
    give(game, b"\xd0\xcf\x11\xe0")
    yield "refused", game
    fill(ClassBook(game.app.host.storage))
    game.press("ok")
    yield "list", game
    game.press("pupil0")
    yield "pupil", game
    game.press("rename")
    yield "name", game
    game.walk("back", "back")
    yield "menu", game
    game.press("csv")
    yield "csv", game
    game.walk("ok", "paper")
    yield "paper", game
    game.walk("back", "map")
    yield "map", game
    game.walk("next", "back", "help")
    yield "help", game
    game.walk("back", "take")
    yield "take-in", game
    give(game, PLAYER_EXPORT.seal(replace(some_player(99), name="Maximiliana")).encode())
    yield "whose", game
    game.press("back")
    game.type(progress_code(standing_of(some_player(5))))
    game.press("ok")
    yield "taken-in", game
    game.app.change_player(lambda player: replace(player, skills=some_player(5).skills))
    game.app.stack.push(ProgressCode(game.app))
    game.settle()
    yield "my-code", game

"""A full disk delays a class's answers, and the teacher is told. It loses none."""

from random import Random

import pytest

from game.progress.player import Count
from game.rooms.actions import Fetch
from host.file_storage import FileStorage
from host.saves.classbook import ClassBook
from host.storage import StorageError
from server.journal import Journal
from tests.scenes.classroom.phones.lessons import (
    SHORT,
    book,
    children,
    click_to,
    open_lobby,
    projector,
    take_part,
)

NAMES = [f"Child {number}" for number in range(6)]
WARNING = "The room server can’t save the answers"


@pytest.fixture
def full(monkeypatch):
    """The folders in which nothing can be written."""
    folders, write_file, write_journal = [], FileStorage.write, Journal.write

    def file(storage, name, text):
        if any(map(storage.folder.is_relative_to, folders)):
            raise StorageError("No space left on device")
        write_file(storage, name, text)

    def journal(self):
        if not any(map(self.path.is_relative_to, folders)):
            write_journal(self)

    monkeypatch.setattr(FileStorage, "write", file)
    monkeypatch.setattr(Journal, "write", journal)
    return folders


def answer_as_the_disk_fills(net, game, full, folder, *presses):
    open_lobby(game, 2, SHORT, *presses)
    phones = children(net, game, len(NAMES))
    click_to(game, "class-answering")
    full.append(folder)
    take_part(net, game, phones, Random(1))


def close_with_warnings(game):
    game.until(lambda: WARNING in game.words, 30)
    game.press("ok")
    assert "Not saved yet!" in game.words
    game.walk("tools", "leave", "close-room")
    game.until(lambda: WARNING in game.words, 30)
    game.dismiss()
    game.wait(5)


def on_the_server(net):
    return [
        (each.name, each.answers) for each in ClassBook(FileStorage(net.home / "saves")).pupils()
    ]


def test_the_desktop_games_class_is_saved_once_there_is_space_again(net, full):
    game = projector(net)
    game.app.host.page, game.app.host.can_serve = None, True
    answer_as_the_disk_fills(net, game, full, net.home, "network")
    close_with_warnings(game)
    assert book(game) == []
    full.clear()
    net.until(lambda: not list(net.home.glob("rooms/*/*.jsonl")))
    game.wait(5)
    assert book(game) == [(name, 1, 1) for name in NAMES]


def test_the_next_lesson_goes_on_from_answers_that_are_not_saved_yet(elsewhere, full):
    game = projector(elsewhere)
    answer_as_the_disk_fills(elsewhere, game, full, elsewhere.home)
    close_with_warnings(game)
    assert on_the_server(elsewhere) == []

    host, [phone] = elsewhere.classroom(1)
    assert not host.room.saving
    elsewhere.do(phone, Fetch())
    assert phone.take_progress()[0].count(Count.ANSWERS) == 1
    full.clear()
    elsewhere.until(lambda: host.room.saving and len(on_the_server(elsewhere)) == len(NAMES))
    assert on_the_server(elsewhere) == [(name, 1) for name in NAMES]


def test_a_projector_whose_own_storage_is_full_says_so_once_and_saves_later(elsewhere, full, home):
    game = projector(elsewhere)
    answer_as_the_disk_fills(elsewhere, game, full, home / "saves")
    game.walk("tools", "leave", "close-room")
    game.until(lambda: "Nothing can be saved" in game.words, 30)
    game.press("ok")
    game.wait(5)
    assert (game.where, book(game)) == ("class-front", [])
    full.clear()
    game.wait(5)
    assert sorted(book(game)) == [(name, 1, 1) for name in NAMES]

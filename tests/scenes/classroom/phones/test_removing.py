"""What a teacher takes off the class list, or renames, is changed on the room server too."""

import shutil
from pathlib import Path
from random import Random

import pytest

from game.progress.player import Count
from game.rooms.actions import Claim, Fetch, Remove
from game.rooms.values import Reason
from host.file_storage import FileStorage
from host.rooms.amending import waiting_amendments
from host.saves.classbook import ClassBook
from scenes.adults.teacher.class_list import ClassList
from scenes.router import follow_link
from server.access import Access
from tests.scenes.classroom.phones.lessons import (
    SHORT,
    book,
    children,
    click,
    click_to,
    open_lobby,
    projector,
    take_part,
)
from tests.scenes.classroom.teaching import open_class
from tests.scenes.online.online import answered, client_of, reach

SAMPLES = Path(__file__).parents[3] / "samples"


class School:
    """A teacher's game and its server, after one sum that everyone has answered."""

    def __init__(self, net, is_desktop, names=("Ana", "Budi", "Citra")):
        self.net, self._is_desktop = net, is_desktop
        self.start_game()
        ClassBook(self.game.app.host.storage).import_names(names)
        self.open_room()
        self.phones = children(net, self.game, len(names), list(self.listed()))
        click_to(self.game, "class-answering")
        take_part(net, self.game, self.phones, Random(1), lambda index: index == 0)
        click(self.game)
        self.game.until(lambda: all(answers == 1 for _, answers, _ in book(self.game)))

    def start_game(self):
        self.game = projector(self.net)
        if self._is_desktop:
            self.game.app.host.page, self.game.app.host.can_serve = None, True

    def open_room(self):
        self.game.app.stack.reset()
        self.host = open_lobby(self.game, 2, SHORT, *["network"] * self._is_desktop)
        self.wait_for_the_server()
        answered(self.game)

    def close_room(self):
        self.game.walk("tools", "leave", "close-room")
        self.game.until(lambda: not self.game.app.every_frame)
        self.net.until(lambda: not list(self.net.home.glob("rooms/*/*.jsonl")))

    def open_list(self):
        self.game.app.stack.reset(ClassList(self.game.app))
        self.game.settle()

    def add_to_name(self, index, letters):
        self.game.walk(f"pupil{index}", "rename")
        self.game.type(letters)
        self.game.key("return")
        self.game.settle()

    def remove(self, index):
        self.game.walk(f"pupil{index}", "remove", "remove")

    def wait_for_the_server(self):
        frame, self.game.frame = self.game.frame, 0.01
        self.game.until(lambda: not waiting_amendments(self.game.app.host.storage), 60)
        self.game.tick()
        self.game.frame = frame

    def listed(self):
        phone = self.net.join(self.host)
        phone.leave()
        return [each.name for each in phone.room.names]

    def progress_of(self, name):
        phone = self.net.join(self.host)
        assert self.net.do(phone, Claim(name)) is self.net.do(phone, Fetch()) is None
        [player] = phone.take_progress()
        return player.count(Count.ANSWERS), player.count(Count.FIRST_TRIES)

    def stored(self):
        return "".join(path.read_text() for path in self.net.home.rglob("*.json*"))


@pytest.fixture(params=["browser", "browser at the server", "desktop"])
def server(request):
    """Each has its class book in a different place."""
    is_desktop = request.param == "desktop"
    net = request.getfixturevalue("net" if is_desktop else "elsewhere")
    net.access = Access(behind_proxy=request.param == "browser")
    return net.start(access=net.access), is_desktop


@pytest.mark.parametrize("reachable", [True, False])
def test_the_next_room_lacks_the_removed_and_has_the_renamed_with_their_progress(server, reachable):
    school = School(*server)
    school.close_room()
    school.open_list()
    school.game.app.host.cut_off = not reachable
    school.remove(0)
    school.add_to_name(0, " Santoso")
    if reachable:
        school.wait_for_the_server()
        school.net.until(lambda: "Ana" not in school.stored())
    else:
        school.game.until(lambda: "It will get this change later." in school.game.words, 30)
        school.start_game()
    school.open_room()
    assert school.listed() == ["Budi Santoso", "Citra"]
    assert (school.progress_of("Budi Santoso"), school.progress_of("Ana")) == ((1, 1), (0, 0))
    assert book(school.game) == [("Budi Santoso", 1, 1), ("Citra", 1, 1)]


def test_a_room_that_comes_back_from_its_journal_does_not_bring_the_pupil_back(server):
    school = School(*server)
    net, (ana, budi, _citra) = school.net, school.phones
    school.open_list()
    net.stop()
    school.remove(0)
    school.add_to_name(0, "man")
    net.start(access=net.access)

    school.start_game()
    school.game.frame = 0.01
    follow_link(school.game.app, None, None)
    reach(school.game, "class-spread")
    school.wait_for_the_server()
    net.until(lambda: ana.ending is Reason.REMOVED and budi.room.you.name == "Budiman", pace=20)
    net.start(access=net.access)
    net.until(lambda: net.join(school.host).room)
    assert school.listed() == ["Budiman", "Citra"]
    school.game.until(lambda: client_of(school.game).status.value == "online")
    school.close_room()
    assert book(school.game) == [("Budiman", 1, 1), ("Citra", 1, 1)]
    assert "Ana" not in school.stored()


def test_a_class_that_is_removed_and_imported_anew_starts_afresh(server):
    school = School(*server)
    school.close_room()
    school.open_list()
    school.game.app.host.cut_off = True
    school.game.walk("clear", "remove")
    ClassBook(school.game.app.host.storage).import_names(["Dewi", "Ana"])
    school.start_game()
    school.open_room()
    assert school.listed() == ["Dewi", "Ana"]
    assert school.progress_of("Ana") == (0, 0)
    school.host.leave()
    school.net.until(lambda: not list(school.net.home.glob("rooms/*/*.jsonl")))
    assert "Budi" not in school.stored()


def test_removing_the_first_ana_leaves_the_second_her_own_progress(elsewhere):
    school = School(elsewhere, False, ("Ana", "Ana"))
    school.close_room()
    school.open_list()
    school.remove(0)
    school.open_room()
    assert school.listed() == ["Ana"]
    assert school.progress_of("Ana") == (1, 1)


@pytest.mark.parametrize(("choice", "kept"), [("add", ["Ana"]), ("remove", [])])
def test_the_teacher_is_asked_about_a_name_that_only_the_server_has(elsewhere, choice, kept):
    school = School(elsewhere, False, ("Ana", "Budi"))
    school.close_room()
    # As a release did that told no server.
    class_book = ClassBook(school.game.app.host.storage)
    class_book.remove(class_book.pupils()[0].id)
    school.game.app.stack.reset()
    open_class(school.game).press("phones", settle=False)
    school.game.until(lambda: "your class list lacks: Ana" in school.game.words)
    school.host = client_of(school.game)
    school.game.press(choice)
    school.wait_for_the_server()
    assert school.listed() == [*kept, "Budi"]
    assert [name for name, _, _ in book(school.game)] == ["Budi", *kept]


def test_the_waiting_changes_of_version_1_still_open(tmp_path):
    shutil.copy(SAMPLES / "class-amendments-v1.json", tmp_path / "class-amendments.json")
    changes = [each.change for each in waiting_amendments(FileStorage(tmp_path))]
    assert changes == [(("Ana",), None), ((), ("Budi", "Bima"))]


@pytest.mark.parametrize("listed", [True, False])
def test_a_name_can_be_taken_off_the_class_list_from_the_room(server, listed):
    school = School(*server)
    game, name = school.game, "Ana" if listed else "Poopy"
    if not listed:
        assert school.net.do(school.net.join(school.host), Claim(name)) is None
    game.until(lambda: any(each.name == name for each in school.host.room.members))
    child = next(each for each in school.host.room.members if each.name == name)
    game.walk("tools", "lobby", "pupils", f"pupil{child.id}", "remove", "from-list")
    school.wait_for_the_server()
    others = [each for each in ("Ana", "Budi", "Citra") if each != name]
    assert school.listed() == others
    game.walk("back", "back")
    school.close_room()
    school.open_room()
    assert school.listed() == [each[0] for each in book(game)] == others
    assert name not in school.stored()


@pytest.mark.parametrize("is_removed", [True, False])
def test_a_typed_name_with_no_answer_goes_with_its_phone(elsewhere, is_removed):
    school, net = School(elsewhere, False), elsewhere
    joker = net.join(school.host)
    assert net.do(joker, Claim("Poopy")) is None
    assert "Poopy" in school.listed()
    for phone in (joker, school.phones[0]):
        if is_removed:
            school.host.act(Remove(phone.room.you.id))
        else:
            phone.leave()
    school.game.until(lambda: sorted(m.name for m in school.host.room.members) == ["Budi", "Citra"])
    assert school.listed() == ["Ana", "Budi", "Citra"]
    net.start()
    net.until(lambda: net.join(school.host).room)
    assert school.listed() == ["Ana", "Budi", "Citra"]

import os
import re
import time
from dataclasses import replace
from pathlib import Path
from random import Random

import pygame
import pytest

from game.classroom.roster.code import progress_code
from game.classroom.roster.overview import help_groups
from game.classroom.roster.standing import standing_of
from game.maths.skills import SKILLS
from host.desktop import DesktopHost
from host.saves.classbook import ClassBook
from host.saves.formats import PLAYER_EXPORT
from scenes.adults.teacher.menu import TeacherPages
from scenes.journey.my_code import ProgressCode
from tests.cli.paper.reading import pages
from tests.game.classroom.roster.classes import NAMES, fill, player_with
from tests.host.saves.storages import MemoryStorage
from tests.scenes.driver import TODAY, Driver, ListeningHost

STUCK = player_with({SKILLS[1]: "0010"})


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("PUSHPOP_HOME", str(tmp_path))


def teacher(names=(), **options):
    game = Driver(**options)
    game.book = ClassBook(game.app.host.storage)
    game.book.import_names(names)
    game.app.stack.push(TeacherPages(game.app))
    game.settle()
    return game


def names(game):
    return [pupil.name for pupil in game.book.pupils()]


def download(name, data):
    path = Path(os.environ["PUSHPOP_HOME"]) / "Downloads" / name
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(data)
    return path


def drop(game, data):
    game.post(pygame.DROPFILE, file=str(download("dropped", data)))
    game.tick()
    game.settle()


@pytest.mark.parametrize("by", ["touch", "mouse", "keyboard"])
def test_paste_settle_a_doubt_add_rename_and_remove(by):
    game = teacher(by=by)
    game.walk("list", "paste")
    game.post(pygame.TEXTINPUT, text="Ng, Bo\nDoe, Pat\n")
    game.press("done")
    assert "has a comma" in game.words
    game.walk("reading1", "add", "ok", "add")
    game.type("Bo Ng")
    game.press("done")
    assert (game.where, names(game)) == ("pupils", ["Bo Ng", "Pat Doe", "Bo Ng"])
    game.walk("pupil1", "rename")
    game.type("-Roe")
    game.walk("done", "pupil0", "remove", "keep", "pupil0", "remove", "remove")
    assert names(game) == ["Pat Doe-Roe", "Bo Ng"]
    game.walk("clear", "remove")
    assert names(game) == [] and "pupil0" not in game.ids


@pytest.mark.parametrize("by", ["touch", "mouse", "keyboard"])
@pytest.mark.parametrize("size", [(320, 568), (568, 320), (1280, 720)])
def test_the_ticks_overrule_any_guess(by, size):
    game = teacher(by=by, size=size)
    game.press("list")
    rows = ["ID,Name,Role", "10,Pat Doe,teacher", *(f"{n},Kid {n},student" for n in range(11, 41))]
    drop(game, "\n".join(rows).encode())
    assert "30 pupils" in game.words and "Left out: 2" in game.words and "Not a pupil" in game.words
    assert [game.ui.control(f"row{index}").chosen for index in range(3)] == [False, False, True]
    game.press("row1")
    while "row31" not in game.ids:
        game.press("next")
    game.walk("row31", "add")
    assert names(game) == ["Pat Doe", *(f"Kid {n}" for n in range(11, 40))]


def test_with_nobody_ticked_there_is_nothing_to_add():
    game = teacher()
    game.press("list")
    drop(game, b"Ana")
    game.press("row0")
    assert "add" not in game.ids


def test_a_file_is_imported_once_and_a_bad_one_is_explained():
    download("class.csv", "Apellido;Nombre\nNúñez;José\n".encode("cp1252"))
    game = teacher()
    game.walk("list", "import", "file0", "add", "ok", "import", "file0", "add", "this-class")
    assert "Added: 0. Already on the list: 1." in game.words
    game.press("ok")
    drop(game, b'Ana\n"Bo\nCy')
    assert "Line 2: A quotation mark" in game.words
    assert names(game) == ["José Núñez"]


@pytest.mark.parametrize("by", ["touch", "keyboard"])
def test_a_code_goes_from_a_childs_screen_to_the_heat_map(by, tmp_path, monkeypatch):
    child = Driver()
    child.app.change_player(lambda player: replace(player, skills=STUCK.skills))
    child.app.stack.push(ProgressCode(child.app))
    child.settle()
    code = "".join(each.text for each in child.ui.writings if each.text in child.scene.code.split())

    monkeypatch.setenv("PUSHPOP_HOME", str(tmp_path / "teacher"))
    game = teacher(["Ana", "Bo", "Bo"], by=by)
    game.app.saves.add_player("Cy")
    game.app.saves.delete_player(child.app.player.id)
    game.press("take")
    game.type(code[:-1].lower())
    game.press("ok")
    assert "has a mistake" in game.words
    game.type(code[-1])
    game.walk("ok", "pupil0", "wrong", "pupil2")
    assert "3. Bo: taken in." in game.words
    game.type(code)
    game.key("return")
    assert "3. Bo: nothing new." in game.words
    assert [pupil.answers for pupil in game.book.pupils()] == [0, 0, 4]
    game.walk("back", "map")
    assert "3. Bo: Addition to 20, with carrying: Needs help" in game.words
    game.walk("back", "help")
    assert "Addition to 20, with carrying" in game.words and "3.\xa0Bo" in game.words


def test_a_pupil_is_found_by_typing_or_made_on_the_spot():
    game = teacher(NAMES, by="keyboard")
    game.press("take")
    for text in (progress_code(standing_of(STUCK)), "3"):
        game.type(text)
        game.key("return")
        game.settle()
    drop(game, PLAYER_EXPORT.seal(replace(STUCK, id="b" * 12, name="Newcomer")).encode())
    game.walk("new", "done")
    assert [each.name for each in game.book.pupils() if each.answers] == ["=1+1", "Newcomer"]
    drop(game, b"Ana\nBo")
    assert "not a PushPop player" in game.words


@pytest.mark.parametrize("size", [(320, 568), (568, 320), (1280, 720)])
def test_the_help_groups_share_their_pages_and_name_every_member(size):
    game = teacher(size=size)
    fill(game.book, NAMES)
    groups = help_groups(game.book.pupils())
    game.press("help")
    seen = [game.words]
    while "next" in game.ids:
        game.key("page down")
        seen.append(game.words)
    numbers = [int(each) - 1 for each in re.findall(r"(\d+)\.\xa0", " ".join(seen))]
    assert numbers == [member for _skill, members in groups for member in members]
    assert len(seen) > 1
    assert all(words.count("sums like") >= 2 for words in seen[:-1])


@pytest.mark.parametrize("size", [(320, 568), (568, 320), (1280, 720)])
def test_the_pages_of_the_heat_map_show_every_cell_once(size):
    game = teacher(size=size)
    fill(game.book, NAMES[:16])
    game.press("map")
    seen = list(game.ui.descriptions)
    while "next" in game.ids:
        game.key("page down")
        seen += game.ui.descriptions
    for place, pupil in enumerate(game.book.pupils(), 1):
        said = " ".join(line for line in seen if line.startswith(f"{place}. "))
        assert said and said.count("Needs help") == len(pupil.needs_help_with())
        assert said.count("Secure") + said.count("Practising") + said.count("Needs help") == sum(
            bool(pupil.level(skill)) for skill in SKILLS
        )


def test_the_csv_button(tmp_path):
    teacher(["=1+1"]).walk("csv", "semicolons")
    saved = {path.read_text("utf-8-sig").splitlines()[1][:9] for path in tmp_path.glob("*/*.csv")}
    assert saved == {'"\'=1+1",1', '"\'=1+1";1'}


def save_pdf(game):
    game.press("save", settle=False)
    for _ in range(1200):
        if game.where == "dialog":
            break
        time.sleep(0.05)
        game.tick()
    game.settle()
    words = game.words
    game.press("ok")
    return words


def test_the_desktop_saves_the_chosen_pdf_and_overwrites_nothing():
    older = download("rules-within20.pdf", b"mine")
    game = teacher(["Ana"], host=DesktopHost(older.parent, online=True), language="es")
    game.walk("paper", "rules", "within20", "letter")
    assert "rules-within20 (2).pdf" in save_pdf(game)
    made = older.with_name("rules-within20 (2).pdf").read_bytes()
    assert "De 10 a 20" in str(pages(made))
    assert b"612 792" in made
    assert older.read_bytes() == b"mine"
    game.press("report")
    save_pdf(game)
    assert "Ana" in str(pages(older.with_name(f"pushpop-{TODAY}.pdf").read_bytes()))


def test_a_pdf_that_fails_says_why():
    game = teacher(host=DesktopHost(download("in-the-way", b""), online=True), language="en")
    game.press("paper")
    assert "could not be made.\ncannot write" in save_pdf(game)


def test_a_name_that_differs_only_by_an_accent_is_pointed_out():
    game = teacher(["Ana López"])
    game.press("list")
    drop(game, b"Ana Lopez\nBo Ng <bo@example.org>\n")
    game.settle()
    assert "Not in the name: <bo@" in game.words
    game.walk("add", "this-class")
    assert "Ana Lopez and Ana López" in game.words


def test_paper_is_a_link_on_the_site():
    game, opened = teacher(), []
    game.app.host.site_address, game.app.host.open_link = lambda: "/", opened.append
    game.press("paper")
    assert (opened, game.where) == (["paper/index.html"], "teacher")
    game.app.change_settings(divide_sign=":")
    game.press("paper")
    assert opened[1:] == ["paper/colon.html"]


def test_a_blocked_storage_is_told_once_and_the_list_lives_on():
    host = ListeningHost()
    host.storage = MemoryStorage()
    game = teacher(host=host)
    host.storage.refuses = lambda name: True
    game.walk("list", "add")
    game.type("Ana")
    game.press("done")
    game.settle()
    assert "Nothing can be saved" in game.words
    game.walk("ok", "back", "list")
    assert game.where == "pupils" and "Ana" in game.words


def test_any_order_of_taps_keys_and_files():
    rng, game = Random(3), teacher()
    fill(game.book, NAMES[:9])
    files = [b"A, B\nC, D", b"A,B,C\nD,E,F", b"\0", PLAYER_EXPORT.seal(STUCK).encode()]
    texts, visited = ["Bo", " ", progress_code(standing_of(STUCK)), "明" * 70], set()
    wanted = {"pupils", "take-in", "whose", "heat-map", "help-groups", "list-preview"}
    for step in range(2000):
        if step >= 500 and visited >= wanted:
            break
        if len(game.app.stack.scenes) == 1:
            game.app.stack.push(TeacherPages(game.app))
            game.settle()
        visited.add(game.where)
        roll = rng.random()
        if roll < 0.1:
            drop(game, rng.choice(files))
        elif roll < 0.25:
            game.type(rng.choice(texts))
        elif roll < 0.35:
            game.key("escape")
            game.settle()
        else:
            game.press(rng.choice(game.ids))
    assert visited >= wanted

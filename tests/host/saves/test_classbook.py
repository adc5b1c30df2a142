from dataclasses import replace
from itertools import permutations
from pathlib import Path

import pytest

from game.classroom.book import Book, with_pupils
from game.classroom.roster.code import progress_code, read_code
from game.classroom.roster.errors import Problem, RosterError
from game.classroom.roster.pupils import owner_of, with_players
from game.classroom.roster.standing import Level, Standing, standing_of
from game.maths.skills import SKILLS
from host.saves import Notice, Trouble
from host.saves.classbook import CLASS_BOOK, ClassBook
from host.storage import StorageError
from tests.game.classroom.roster.classes import largest_list, player_with
from tests.host.saves.storages import MemoryStorage

SAMPLE = Path(__file__).parents[2] / "samples" / "class-v1.json"
ADDING, CARRYING = SKILLS[:2]
EARLY = player_with({ADDING: "000"}, "Ana López")
LATE = player_with({ADDING: "0111111111", CARRYING: "00"}, "Ana López")


def book_of(*names):
    book = ClassBook(MemoryStorage())
    book.import_names(names)
    return book


def hand_in(book, progress):
    """Gives progress to its pupil if that is certain, as the teacher's page does. Else None."""
    is_code = isinstance(progress, Standing)
    standing, name = (progress, "") if is_code else (standing_of(progress), progress.name)
    owner = owner_of(tuple(book.pupils()), standing, name)
    return owner and book.take_in(progress, owner.id)


def code_of(player):
    return read_code(progress_code(standing_of(player)))


def test_importing_again_keeps_progress_and_namesakes_and_doubles_nobody():
    book = book_of("Ana López", "Bo", "Bo")
    hand_in(book, LATE)
    before = book.pupils()
    added = book.import_names(["Bo", "LÓPEZ, Ana", "bo", "BO", "Cy"])
    assert [pupil.name for pupil in added] == ["BO", "Cy"]
    assert book.pupils() == before + added
    assert before[0].answers == 12 and len({pupil.id for pupil in book.pupils()}) == 5


@pytest.mark.parametrize("order", list(permutations([EARLY, LATE, code_of(EARLY), code_of(LATE)])))
def test_progress_counts_once_in_any_order_and_the_teacher_is_asked_once(order):
    book = book_of("Bo", "Ana")
    assert hand_in(book, order[0]) is None
    book.take_in(order[0], book.pupils()[1].id)
    for progress in order * 2:
        assert hand_in(book, progress).name == "Ana"
    bo, ana = book.pupils()
    assert (bo.answers, ana.answers, ana.right) == (0, 12, 9)
    assert (ana.level(ADDING), ana.needs_help_with()) == (Level.SECURE, [CARRYING])


@pytest.mark.parametrize(
    ("names", "name"), [(["Ana", "Ana"], "Ana"), (["Ana", "Ana Ng"], "Ana"), (["Ana"], "")]
)
def test_a_doubtful_name_is_not_guessed(names, name):
    book = book_of(*names)
    assert hand_in(book, replace(LATE, name=name)) is None
    assert not any(pupil.standings for pupil in book.pupils())


def test_a_second_device_is_asked_about_adds_up_and_has_the_last_word():
    book, other = book_of("Ana López"), player_with({ADDING: "0000"}, "Ana López", 2)
    ana = hand_in(book, LATE)
    assert hand_in(book, other) is None
    book.take_in(other, ana.id)
    ana = hand_in(book, LATE)
    assert (ana.answers, ana.needs_help_with()) == (16, [ADDING, CARRYING])


def test_progress_given_to_the_wrong_pupil_moves():
    book = book_of("Ana López", "Bo")
    hand_in(book, LATE)
    book.take_in(code_of(EARLY), book.pupils()[1].id)
    assert [pupil.answers for pupil in book.pupils()] == [0, 12]


def test_a_report_has_the_devices_players_once():
    book = book_of("Ana López", "Bo")
    hand_in(book, EARLY)
    players = [LATE, player_with({}, "Cy", 2), player_with({}, "", 3)]
    everyone = with_players(tuple(book.pupils()), players, lambda player: bool(player.name))
    assert [(each.name, each.answers) for each in everyone] == [
        ("Ana López", 12),
        ("Bo", 0),
        ("Cy", 0),
    ]


def test_a_full_list_refuses_an_import_whole():
    book = book_of(*(f"Pupil {number}" for number in range(499)))
    with pytest.raises(RosterError) as caught:
        book.import_names(["Ana", "Bo"])
    assert (caught.value.problem, len(book.pupils())) == (Problem.TOO_MANY, 499)


def test_the_largest_class_reads_back_and_fits_a_browser_beside_the_players():
    pupils = largest_list()
    text = CLASS_BOOK.seal(with_pupils(Book(), pupils))
    assert CLASS_BOOK.open(text).pupils == pupils
    # With its copy, as UTF-16: a fifth of a browser's 5 MB.
    assert len(text) * 2 * 2 < 1_000_000


def test_two_windows_build_on_each_other_and_removing_everyone_leaves_nothing():
    storage = MemoryStorage()
    one, other = ClassBook(storage), ClassBook(storage)
    ana, bo = one.add("Ana"), other.add("Bo")
    one.rename(bo.id, " Bo  Ng ")
    assert [pupil.name for pupil in other.pupils()] == ["Ana", "Bo Ng"]
    other.remove(ana.id, bo.id)
    assert (one.pupils(), storage.texts) == ([], {})
    with pytest.raises(RosterError, match="no longer"):
        one.take_in(LATE, ana.id)


def test_a_failing_storage_is_reported_and_loses_nothing():
    storage = MemoryStorage()
    book, storage.forbidden = ClassBook(storage), True
    book.import_names(["Ana"])
    assert book.take_notices() == [Notice(Trouble.NOT_SAVING)]
    with pytest.raises(StorageError):
        book.save()
    storage.forbidden = False
    book.save()
    storage.texts["class"] = storage.texts["class"].replace("Ana", "Anna")
    reopened = ClassBook(storage)
    assert [pupil.name for pupil in reopened.pupils()] == ["Ana"]
    assert reopened.take_notices() == [Notice(Trouble.DAMAGED, restored=True)]


def test_a_class_of_the_first_release_still_opens():
    storage = MemoryStorage()
    storage.texts["class"] = SAMPLE.read_text()
    ana, namesake, other = ClassBook(storage).pupils()
    assert (ana.name, namesake.name, other.name) == ("Ana López", "Ana López", "明美")
    assert (ana.answers, ana.right, ana.needs_help_with()) == (12, 9, [CARRYING])
    assert (namesake.answers, other.level(SKILLS[30])) == (0, Level.NEEDS_HELP)

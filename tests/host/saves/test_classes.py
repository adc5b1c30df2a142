import json
from datetime import date, timedelta
from pathlib import Path
from random import Random

import pytest

from game.classroom.book import Book, with_pupils
from game.classroom.details import MAX_CLASSES, SetWork
from game.classroom.picker import Picker
from game.classroom.results import Grade
from game.classroom.roster.errors import Problem, RosterError
from game.classroom.roster.pupils import Pupil
from game.classroom.roster.work import MAX_IN_FULL, MAX_WORKS, owner_of_results, within_limits
from game.maths.topics import TOPICS
from host.saves.classbook import CLASS_BOOK, ClassBook, add_class, class_books, class_named
from host.saves.classes import choose_class
from tests.game.classroom.roster.classes import some_results
from tests.host.saves.storages import MemoryStorage

SAMPLES = Path(__file__).parents[2] / "samples"


def test_two_classes_keep_their_own_anas_and_the_device_remembers_which_is_in_use():
    storage = MemoryStorage()
    current, first, second = ClassBook(storage), add_class(storage, "3A"), add_class(storage, "3B")
    [ana], [other] = first.import_names(["Ana"]), second.import_names(["Ana"])
    second.take_results(some_results(1), other.id)
    second.change_details(topic=TOPICS["percent"], picker=Picker((other.id,)))
    assert (current.pupils(), current.details().picker) == ([ana], Picker())
    choose_class(storage, second.id)
    for book in (current, ClassBook(storage), class_named(storage, " 3b")):
        assert book.details().topic.id == "percent"
        assert book.pupils()[0].results == (some_results(1),)
    second.delete()
    assert current.pupils() == [ana] and len(class_books(storage)) == 1


def test_the_first_versions_choice_of_a_class_still_opens():
    storage = MemoryStorage()
    storage.texts["class-chosen"] = (SAMPLES / "class-chosen-v1.json").read_text()
    add_class(storage, "3A")
    add_class(storage, "3B", Random(1))
    assert ClassBook(storage).details().name == "3B"


def test_the_released_class_is_the_first_with_the_lessons_picker():
    storage = MemoryStorage()
    storage.texts["class"] = (SAMPLES / "class-v1.json").read_text()
    storage.texts["lesson"] = lesson = (SAMPLES / "lesson-v1.json").read_text()
    called, before = json.loads(lesson)["data"]["called"], ClassBook(storage).pupils()
    assert called and add_class(storage, "3B").details().picker == Picker()
    ClassBook(storage).change_details(name="3A")
    del storage.texts["lesson"]
    first = class_named(storage, "3A")
    assert (first.pupils(), list(first.details().picker.called)) == (before, called)


def test_a_class_of_the_second_version_still_opens():
    storage = MemoryStorage()
    storage.texts["class"] = (SAMPLES / "class-v2.json").read_text()
    book = ClassBook(storage)
    ana, namesake, other = book.pupils()
    assert (ana.answers, ana.results, other.name) == (12, (some_results(2),), "Mei")
    assert [each.answers for each in namesake.earlier] == [20]
    details = book.details()
    assert (details.name, details.outfit.balloon, details.journey.at) == ("3B", "whale", "add-20")
    assert details.homeworks == (SetWork("H-1234", details.topic, 20, date(2026, 1, 2)),)


@pytest.mark.parametrize(
    ("name", "problem"),
    [
        (" ", Problem.CLASS_UNNAMED),
        ("x" * 31, Problem.CLASS_NAME_TOO_LONG),
        ("class 0", Problem.CLASS_NAME_TAKEN),
        ("One more", Problem.TOO_MANY_CLASSES),
    ],
)
def test_a_class_that_cannot_be_added_changes_nothing(name, problem):
    storage = MemoryStorage()
    for number in range(MAX_CLASSES):
        add_class(storage, f"Class {number}")
    before = dict(storage.texts)
    with pytest.raises(RosterError) as caught:
        add_class(storage, name)
    assert (caught.value.problem, storage.texts) == (problem, before)


def test_results_count_once_in_their_longest_copy_and_move_from_the_wrong_pupil():
    book = ClassBook(MemoryStorage())
    ana, bo = book.import_names(["Ana", "Bo"])
    for sums in (5, 20, 20, 10):
        assert len(book.take_results(some_results(1, sums), ana.id).results) == 1
    book.take_results(some_results(1, 5), bo.id)
    assert [pupil.results for pupil in book.pupils()] == [(), (some_results(1, 20),)]


@pytest.mark.parametrize(
    ("results", "name", "owner"),
    [
        (some_results(1), "Cy", "Bo"),
        (some_results(2), "", "Bo"),
        (some_results(2), "Bobby", "Bo"),
        (some_results(2), "Cy", None),
        (some_results(2, player=2), "cy", "Cy"),
        (some_results(2, player=2), "Ana", None),
        (some_results(2, player=2), "", None),
    ],
)
def test_whose_results_are_certain(results, name, owner):
    book = ClassBook(MemoryStorage())
    book.take_results(some_results(1), book.import_names(["Bo", "Cy", "Ana", "Ana"])[0].id)
    found = owner_of_results(book.pupils(), results, name)
    assert (found and found.name) == owner


def school_year(rng, weeks=40):
    """Thirty pupils, who each do three pieces of work of 50 sums a week."""
    works = [some_results(number, 50) for number in range(MAX_IN_FULL)]

    def work(place, time):
        day = date(2026, 1, 5) + timedelta(time * 7 // 3)
        ids = {"id": f"{rng.getrandbits(48):012x}", "player": f"{place * 7919**3:012x}"[-12:]}
        return works[(time * 30 + place) % len(works)]._replace(day=day, **ids)

    return tuple(
        Pupil(f"{n:012x}", f"Pupil {n}", results=tuple(work(n, t) for t in range(weeks * 3)))
        for n in range(30)
    )


def test_a_school_year_keeps_its_totals_and_ten_such_classes_fit_a_browser():
    year = school_year(Random(1))
    kept = within_limits(year)
    assert sum(len(pupil.results) for pupil in kept) == MAX_IN_FULL
    assert [set(pupil.summaries) for pupil in kept] == [set(pupil.summaries) for pupil in year]
    text = CLASS_BOOK.seal(with_pupils(Book(), kept))
    # With their copies, as UTF-16.
    assert len(text) * 2 * 2 * MAX_CLASSES < 3_000_000

    storage = MemoryStorage()
    storage.texts["class"] = text
    book, old = ClassBook(storage), year[0].results[0]
    assert book.take_results(old, year[0].id) == kept[0]
    assert sum(grade is Grade.QUICK for _, grade in old.answers) == kept[0].earlier[0].grades[3]
    book.take_results(some_results(999), year[0].id)
    assert sum(len(pupil.summaries) for pupil in book.pupils()) == MAX_WORKS

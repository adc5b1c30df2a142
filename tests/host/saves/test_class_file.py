from datetime import date
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.classroom.details import SetWork
from game.classroom.merging import merged
from game.classroom.roster.code import progress_code, read_code
from game.classroom.roster.errors import Problem, RosterError
from game.classroom.roster.standing import standing_of
from game.maths.skills import SKILLS
from game.maths.topics import TOPICS
from game.progress.journey import Journey, Medal, Visit
from host.saves.class_file import copy_here, export_class, merge_into, open_as_new, read_class_file
from host.saves.classbook import ClassBook, class_books
from tests.game.classroom.roster.classes import player_with, some_results
from tests.host.saves.storages import MemoryStorage

SAMPLES = Path(__file__).parents[2] / "samples"
FILE = (SAMPLES / "class-file-v1.pushpop-class.json").read_bytes()
LIST = ["Ana", "Ana", "Bo", "Cy"]
STOPS = ["add-10", "add-20", "finale"]


class Device:
    def __init__(self, seed, names=LIST):
        self.storage = MemoryStorage()
        self.book = ClassBook(self.storage, Random(seed))
        self.book.import_names(names)

    def file(self):
        return read_class_file(export_class(self.book).encode())

    def take(self, file):
        merge_into(self.storage, self.book, file)

    def id(self, name):
        return next(pupil.id for pupil in self.book.pupils() if pupil.name == name)

    def results(self):
        return sorted((p.name, [int(r.id, 16) for r in p.results]) for p in self.book.pupils())

    def do(self, what, number, other):
        book, pupils = self.book, self.book.pupils()
        pupil, details = pupils and pupils[other % len(pupils)].id, book.details()
        if what == "add":
            book.add(["Ana", "Bo", "Di", "Ed"][number])
        elif what == "topic":
            book.change_details(topic=list(TOPICS.values())[number], name=f"3{other}")
        elif what == "homework":
            work = SetWork(f"H{number}", details.topic, 20, date(2026, 1, 1 + other))
            book.change_details(homeworks=(*details.homeworks, work))
        elif what == "journey":
            stop, visit = STOPS[number % 3], Visit(frozenset([list(Medal)[other % 3]]), other)
            book.change_details(journey=Journey(stop, {**details.journey.stops, stop: visit}))
        elif not pupil:
            return
        elif what == "rename":
            book.rename(pupil, ["Ana", "Di", "Bob", "Cyril"][number])
        elif what == "remove":
            book.remove(pupil)
        elif what == "results":
            book.take_results(some_results(number, 1 + other), pupil)
        else:
            standing = standing_of(player_with({SKILLS[0]: "1" * (1 + other)}, number=number))
            book.take_in(read_code(progress_code(standing)) if other % 2 else standing, pupil)


def seen(book):
    """What the teacher sees, but for the order of the list."""
    pupils = sorted(
        (p.name, p.results, p.earlier, [each.to_json() for each in p.standings])
        for p in book.pupils
    )
    details = book.details
    return pupils, details[1:5], set(details.homeworks)


KINDS = ["add", "rename", "remove", "results", "progress", "topic", "homework", "journey", "meet"]
STEPS = st.lists(
    st.tuples(st.integers(0, 2), st.sampled_from(KINDS), st.integers(0, 3), st.integers(0, 5)),
    min_size=4,
    max_size=24,
)


def lived(steps):
    devices = [Device(seed) for seed in range(3)]
    for at, what, number, other in steps:
        if what == "meet":
            devices[at].take(devices[number % 3].file())
        else:
            devices[at].do(what, number, other)
    return devices


@settings(max_examples=60, deadline=None)
@given(STEPS)
def test_either_way_round_and_twice_over_give_the_same_class(steps):
    one, other, _ = (device.file() for device in lived(steps))
    both = merged(one, other)
    assert seen(both) == seen(merged(other, one))
    assert seen(merged(both, other)) == seen(merged(both, one)) == seen(both)
    assert merged(both, both) == both
    ids = [work.id for pupil in both.pupils for work in pupil.results]
    assert len(ids) == len(set(ids))


@settings(max_examples=60, deadline=None)
@given(STEPS, st.permutations([(a, b) for a in range(3) for b in range(3) if a != b]))
def test_three_devices_agree_once_they_have_met_in_any_order(steps, meetings):
    devices = lived(steps)
    for taker, giver in meetings * 2:
        devices[taker].take(devices[giver].file())
    first, *others = (seen(device.file()) for device in devices)
    assert others == [first, first]


@settings(max_examples=40, deadline=None)
@given(STEPS)
def test_without_a_removal_no_result_is_lost_or_shortened(steps):
    steps = [step for step in steps if step[1] != "remove"]
    laptop, *others = lived(steps)
    for device in others:
        laptop.take(device.file())
    given = sorted((number, 1 + other) for _, what, number, other in steps if what == "results")
    kept = {int(r.id, 16): len(r.answers) for p in laptop.book.pupils() for r in p.results}
    assert kept == dict(given)


def test_a_phone_and_a_laptop_that_imported_the_same_list_agree():
    laptop, phone = Device(1), Device(2)
    ids, old = [pupil.id for pupil in laptop.book.pupils()], phone.file()
    laptop.book.rename(laptop.id("Bo"), "Bob")
    laptop.book.take_results(some_results(1), ids[0])
    phone.book.take_results(some_results(2), phone.book.pupils()[1].id)
    phone.book.take_results(some_results(3), phone.id("Bo"))
    phone.book.remove(phone.id("Cy"))
    phone.book.add("Di")
    laptop.take(phone.file())
    phone.take(laptop.file())
    laptop.take(old)
    expected = [("Ana", [1]), ("Ana", [2]), ("Bob", [3]), ("Di", [])]
    assert laptop.results() == phone.results() == expected
    assert [pupil.id for pupil in laptop.book.pupils()][:3] == ids[:3]


def test_results_that_were_moved_stay_moved():
    for wrong, right in (("Bo", "Cy"), ("Cy", "Bo")):
        laptop = Device(1, ["Bo", "Cy"])
        laptop.book.take_results(some_results(1), laptop.id(wrong))
        old = laptop.file()
        laptop.book.take_results(some_results(1), laptop.id(right))
        laptop.take(old)
        assert dict(laptop.results()) == {right: [1], wrong: []}


def test_a_name_that_was_corrected_on_one_device_is_the_other_devices_pupil():
    laptop, phone = Device(1, ["Jon"]), Device(2, ["John"])
    laptop.book.rename(laptop.id("Jon"), "John")
    phone.book.take_results(some_results(1), phone.id("John"))
    laptop.take(phone.file())
    assert laptop.results() == [("John", [1])]


def test_a_file_of_the_first_version_opens_as_a_class_beside_another():
    device, incoming = Device(1), read_class_file(FILE)
    assert copy_here(device.storage, incoming) is None
    first, second = (open_as_new(device.storage, incoming, "Mine", Random(n)) for n in range(2))
    assert [each.details().name for each in (first, second)] == ["3B", "3B (2)"]
    assert first.pupils()[0].results == (some_results(2),)
    assert copy_here(device.storage, incoming).id == first.id
    assert len(class_books(device.storage)) == 3 and len(device.book.pupils()) == len(LIST)


@pytest.mark.parametrize(
    ("data", "problem"),
    [
        (b"", Problem.NOT_A_CLASS),
        (b"Ana\nBo", Problem.NOT_A_CLASS),
        ((SAMPLES / "player-v1.pushpop.json").read_bytes(), Problem.NOT_A_CLASS),
        (FILE[:-40], Problem.CLASS_DAMAGED),
        (FILE.replace(b"Mei", b"May"), Problem.CLASS_DAMAGED),
        (FILE.replace(b'"version":1', b'"version":9', 1), Problem.CLASS_NEWER),
    ],
    ids=lambda value: value.name if isinstance(value, Problem) else "",
)
def test_a_wrong_file_is_refused_with_its_cause(data, problem):
    with pytest.raises(RosterError) as caught:
        read_class_file(data)
    assert caught.value.problem is problem

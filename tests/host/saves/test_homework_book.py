"""Taking in many receipts at once. tests/scenes/homework/ has the teacher's screens."""

import pytest

from game.classroom.homework import class_tag
from host.saves import Notice, Trouble
from host.saves.classbook import ClassBook, add_class, class_books
from host.saves.homework_book import Outcome, file_receipts, guesses, one_write_each
from tests.game.classroom.homeworks import HOMEWORK, receipt_of
from tests.host.saves.storages import MemoryStorage


def results_by_name(book):
    return [(pupil.name, len(pupil.results)) for pupil in book.pupils()]


def test_many_receipts_cost_each_class_one_write():
    storage, names, written = MemoryStorage(), [f"Pupil {each}" for each in range(30)], []
    books = [add_class(storage, name) for name in ("3A", "3B", "3C")]
    for book in books:
        book.import_names(names)
    homeworks = [HOMEWORK._replace(class_tag=class_tag(name)) for name in ("3a", "3b")]
    storage.refuses = written.append
    file_receipts(books, books[2], [receipt_of(n, each) for n in names for each in homeworks])
    assert len(written) == len(set(written)) == 4, "two classes, each with its copy"
    stored = [results_by_name(ClassBook(storage, class_id=book.id)) for book in books]
    assert stored == [[(name, count) for name in names] for count in (1, 1, 0)]


def test_a_new_sender_of_two_homeworks_is_one_pupil():
    """The first finds no class, and goes to the usual one. The second finds it among the books."""
    storage = MemoryStorage()
    receipts = [receipt_of("Ana"), receipt_of("Ana", HOMEWORK._replace(stamp=5))]
    filed = file_receipts(class_books(storage), ClassBook(storage), receipts)
    assert [each.outcome for each in filed] == [Outcome.ADDED, Outcome.TAKEN]
    assert results_by_name(ClassBook(storage)) == [("Ana", 2)]


def test_receipts_wait_in_memory_while_the_storage_is_full():
    storage = MemoryStorage()
    book, storage.refuses = ClassBook(storage), lambda name: True
    file_receipts([book], book, [receipt_of("Ana"), receipt_of("Budi")])
    assert book.take_notices() == [Notice(Trouble.NOT_SAVING)]
    storage.refuses = lambda name: False
    book.save()
    assert results_by_name(ClassBook(storage)) == [("Ana", 1), ("Budi", 1)]


def test_neither_an_error_nor_another_window_loses_what_was_waiting():
    storage = MemoryStorage()
    book = ClassBook(storage)
    with pytest.raises(KeyError), one_write_each([book]):
        book.add("Ana")
        ClassBook(storage).add("Budi")
        raise KeyError
    assert [pupil.name for pupil in ClassBook(storage).pupils()] == ["Budi", "Ana"]


def test_a_name_without_its_accents_and_marks_is_a_guess_and_a_shared_one_is_none():
    book = ClassBook(MemoryStorage())
    book.import_names(["Zoë O’Brien", "Mary-Jo Ash", "Oliver Smith", "Oliver Brown"])
    filed = file_receipts([book], book, map(receipt_of, ["zoe obrien", "mary jo", "Oliver"]))
    assert [each.outcome for each in filed] == [Outcome.UNSURE] * 3
    assert [pupil.name for pupil in guesses(filed).values()] == ["Zoë O’Brien", "Mary-Jo Ash"]

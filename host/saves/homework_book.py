"""Homework on the teacher's side: noting what is set, and taking receipts into the class books."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from game.classroom.details import SetWork
from game.classroom.homework import USUAL_SUMS, Homework, class_tag
from game.classroom.receipt import Receipt
from game.classroom.roster.names import MAX_PUPILS, name_words, plain
from game.classroom.roster.pupils import Pupil
from game.classroom.roster.work import owner_of_results, works_of
from game.errors import PushPopError
from game.maths.topics import Topic
from host.saves.classbook import ClassBook
from host.tolerating import Tolerating


class Outcome(Enum):
    TAKEN = auto()
    # Taken, for a pupil who is new to the list.
    ADDED = auto()
    NOTHING_NEW = auto()
    # Not taken: somebody must say whose it is.
    UNSURE = auto()


class Filed(NamedTuple):
    receipt: Receipt
    book: ClassBook
    outcome: Outcome
    pupil: Pupil | None = None


def this_weeks(book: ClassBook, topic: Topic, today: date) -> Homework:
    """The one on this topic that was set since Monday, or else a new one, which is noted."""
    noted, week = _noted(book), today.isocalendar()[:2]
    for homework, day in reversed(noted.items()):
        if homework.topic == topic and day.isocalendar()[:2] == week:
            return homework
    sums = next((each.sums for each in reversed(noted)), USUAL_SUMS)
    homework = Homework.set_on(today, _tag_of(book), topic, sums)
    _note(book, homework, today)
    return homework


def resized(book: ClassBook, homework: Homework, sums: int, today: date) -> Homework:
    """It takes the other's place, unless that has been handed in. The old code still works."""
    new = homework._replace(sums=sums)
    is_done = any(_has_done(pupil, homework) for pupil in book.pupils())
    gone = (new.code,) if is_done else (new.code, homework.code)
    kept = (each for each in book.details().homeworks if each.code not in gone)
    book.change_details(homeworks=(*kept, SetWork(new.code, new.topic, sums, new.day_near(today))))
    return new


def book_for(books: Sequence[ClassBook], receipt: Receipt) -> ClassBook | None:
    """The class that set the homework, here or on another device, or else that knows the child."""
    homework, name, results = receipt.homework, receipt.name, receipt.results

    def fit(book: ClassBook) -> tuple[bool, ...]:
        noted, pupils = _noted(book), book.pupils()
        tags = [each.class_tag for each in noted] + [_tag_of(book)] * bool(pupils)
        knows_player = owner_of_results(pupils, results) is not None
        is_its_own = homework.class_tag in tags
        knows_name = is_its_own and owner_of_results(pupils, results, name) is not None
        return homework in noted, is_its_own, knows_player, knows_name

    best = max(books, key=fit)
    return best if any(fit(best)) else None


def file_receipts(
    books: Sequence[ClassBook], usual: ClassBook, receipts: Iterable[Receipt]
) -> list[Filed]:
    """Each in its own class, or else in the `usual` one."""
    # Until they are stored, only the book that made a change knows of it.
    books = [usual if each.id == usual.id else each for each in books]
    with one_write_each([usual, *books]):
        return [file_receipt(book_for(books, each) or usual, each) for each in receipts]


@contextmanager
def one_write_each(books: Iterable[ClassBook]) -> Iterator[None]:
    """For many receipts at a time, as a year's book is slow to write."""
    with ExitStack() as held:
        for book in dict.fromkeys(books):
            held.enter_context(book.one_write())
        yield


def file_receipt(book: ClassBook, receipt: Receipt) -> Filed:
    """Takes it in if it is certainly a pupil's, or if it can be nobody's on the list."""
    pupils = book.pupils()
    if owner := owner_of_results(pupils, receipt.results, receipt.name):
        return give_receipt(book, receipt, owner)
    words = _words(receipt.name)
    is_new = all(
        _has_done(pupil, receipt.homework) and words.isdisjoint(_words(pupil.name))
        for pupil in pupils
    )
    if is_new and receipt.name and len(pupils) < MAX_PUPILS:
        return add_sender(book, receipt)
    return Filed(receipt, book, Outcome.UNSURE)


def guesses(unsure: Sequence[Filed]) -> dict[str, Pupil]:
    """By the results' id: the one pupil whose name holds the sender's, as Ana López's holds Ana.

    Where two senders fit one pupil there is no guess.
    """
    found, claims = {}, defaultdict(set)
    for receipt, book, _outcome, _pupil in unsure:
        words = _words(receipt.name)
        fitting = [pupil for pupil in book.pupils() if words and words <= _words(pupil.name)]
        if len(fitting) == 1 and not _has_done(fitting[0], receipt.homework):
            found[receipt.results.id] = fitting[0]
            claims[fitting[0].id].add(receipt.results.player)
    return {work: pupil for work, pupil in found.items() if len(claims[pupil.id]) == 1}


def add_sender(book: ClassBook, receipt: Receipt) -> Filed:
    """As a new pupil, unless another receipt of theirs has made them one. Raises RosterError."""
    if owner := owner_of_results(book.pupils(), receipt.results, receipt.name):
        return give_receipt(book, receipt, owner)
    return give_receipt(book, receipt, book.add(receipt.name))._replace(outcome=Outcome.ADDED)


def give_receipt(book: ClassBook, receipt: Receipt, pupil: Pupil) -> Filed:
    """Raises RosterError."""
    results, homework = receipt.results, receipt.homework
    answers = len(results.answers)
    if any(each.id == results.id and each.answers >= answers for each in pupil.summaries):
        return Filed(receipt, book, Outcome.NOTHING_NEW, pupil)
    pupil = book.take_results(results, pupil.id)
    if homework not in _noted(book):
        _note(book, homework, homework.day_near(results.day))
    return Filed(receipt, book, Outcome.TAKEN, pupil)


def _tag_of(book: ClassBook) -> int:
    """By its name if it has one, which its copy on another device has too."""
    details = book.details()
    return class_tag(details.name.casefold() or details.id)


def _words(name: str) -> set[str]:
    """As a child might type them: "zoe obrien" for Zoë O'Brien, or "mary jo" for Mary-Jo."""
    return {
        part
        for word in name_words(plain(name))
        for part in word.replace("'", "").split("-")
        if part
    }


def _has_done(pupil: Pupil, homework: Homework) -> bool:
    return any(each.homework == homework.code for each in works_of(pupil))


def _noted(book: ClassBook) -> dict[Homework, date]:
    noted = {}
    for work in book.details().homeworks:
        with Tolerating(PushPopError, to="read the code of a homework that was set"):
            noted[Homework.from_json(work.code)] = work.day
    return noted


def _note(book: ClassBook, homework: Homework, day: date) -> None:
    works = *book.details().homeworks, SetWork(homework.code, homework.topic, homework.sums, day)
    book.change_details(homeworks=tuple(sorted(works, key=lambda work: work.day)))

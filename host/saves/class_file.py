"""A class as a file, which opens on another device or merges with the copy there."""

import re
from dataclasses import replace
from datetime import date
from itertools import count
from random import Random

from game.classroom.book import Book, StoredBook
from game.classroom.details import MAX_CLASS_NAME, Details
from game.classroom.merging import likeness, merged
from game.classroom.roster.errors import Problem, RosterError
from game.classroom.roster.names import tidy
from game.errors import NewerError
from host.saves.classbook import CLASS_BOOK, ClassBook, add_class, class_books
from host.saves.envelope import DamagedError, ForeignError, SealedFormat
from host.storage import Storage, StorageError

CLASS_SUFFIX = ".pushpop-class.json"
CLASS_FILE = SealedFormat[Book](
    "class-file", StoredBook, packed_above=900_000, longest_unpacked=CLASS_BOOK.longest_unpacked
)
_ALIKE = 0.5
_NAME_IN_A_FILE_NAME = 16


def file_name(details: Details, day: date) -> str:
    name = re.sub(r"\W+", "-", details.name)[:_NAME_IN_A_FILE_NAME].strip("-")
    return f"{name or 'class'}-{day}{CLASS_SUFFIX}"


def export_class(book: ClassBook) -> str:
    details = book.details()
    shared = book.change_whole(lambda old: replace(old, is_shared=True))
    return CLASS_FILE.seal(replace(shared, details=details))


def is_class_file(data: bytes) -> bool:
    return re.search(rf'"pushpop":\s*"{CLASS_FILE.name}"'.encode(), data) is not None


def read_class_file(data: bytes) -> Book:
    """Raises RosterError."""
    try:
        return CLASS_FILE.open(data.decode("utf-8-sig", errors="replace"))
    except ForeignError as error:
        message = f"this is not a class's file, whose name ends in {CLASS_SUFFIX}"
        raise RosterError(Problem.NOT_A_CLASS, message) from error
    except DamagedError as error:
        raise RosterError(Problem.CLASS_DAMAGED, f"this class is damaged: {error}") from error
    except NewerError as error:
        raise RosterError(Problem.CLASS_NEWER, "this class needs a newer PushPop") from error


def copy_here(storage: Storage, incoming: Book) -> ClassBook | None:
    """The class of this device that has the file's name, or half of its pupils."""
    alike = [(likeness(each.whole(), incoming), each) for each in class_books(storage)]
    share, book = max(alike, key=lambda pair: pair[0])
    return book if share >= _ALIKE else None


def merge_into(storage: Storage, book: ClassBook, incoming: Book) -> None:
    """Raises RosterError."""
    details, taken = book.details(), _names(storage, but=book.id)

    def merge(here: Book) -> Book:
        both = merged(replace(here, details=here.details or details), incoming)
        if both.details and both.details.name.casefold() in taken:
            return replace(both, details=both.details._replace(name=details.name))
        return both

    book.change_whole(merge)


def open_as_new(storage: Storage, incoming: Book, unnamed: str, rng: Random) -> ClassBook:
    """`unnamed` is for a class without a name. Raises RosterError or StorageError."""
    details, taken = incoming.details or Details(), _names(storage)
    wanted = tidy(details.name)[:MAX_CLASS_NAME] or unnamed
    marks = (f" ({number})" if number > 1 else "" for number in count(1))
    names = (tidy(wanted[: MAX_CLASS_NAME - len(mark)] + mark) for mark in marks)
    name = next(each for each in names if each.casefold() not in taken)
    book = add_class(storage, name, rng)
    whole = replace(incoming, details=details._replace(id=book.id, name=name), is_shared=True)
    book.change_whole(lambda _new: whole)
    try:
        book.save()
    except StorageError:
        # An empty class of that name would look as if the file had been opened.
        ClassBook(storage, class_id=book.id).delete()
        raise
    return book


def _names(storage: Storage, but: str = "") -> set[str]:
    return {each.details().name.casefold() for each in class_books(storage) if each.id != but}

"""A class in the storage: its list, its details and its results."""

import json
import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from random import Random
from typing import Any

from game.classroom.book import Book, StoredBook, with_details, with_pupils
from game.classroom.details import FIRST_CLASS, MAX_CLASS_NAME, MAX_CLASSES, Details, StoredPicker
from game.classroom.ids import random_id
from game.classroom.picker import Picker
from game.classroom.results import Results
from game.classroom.roster.errors import Problem, RosterError
from game.classroom.roster.names import checked_name, tidy
from game.classroom.roster.pupils import Pupil, Pupils, not_yet_listed, with_added, with_standing
from game.classroom.roster.standing import Standing, standing_of
from game.classroom.roster.work import with_results
from game.core.codec import adding, decode
from game.errors import PushPopError
from game.progress.player import Player
from host.saves.classes import chosen_classes, class_ids, current_class, place_of
from host.saves.document import Document
from host.saves.envelope import MAX_LENGTH, SealedFormat
from host.saves.notices import Notice, Trouble
from host.storage import Storage, StorageError
from host.tolerating import Tolerating

_log = logging.getLogger(__name__)
# Version 1 has only the pupils. All that a class has gained since may be left out.
CLASS_BOOK = SealedFormat[Book](
    "class", StoredBook, [adding()], packed_above=20_000, longest_unpacked=2 * MAX_LENGTH
)


class ClassBook:
    """As with Saves, trouble with the storage becomes a Notice, and work goes on from memory.

    Every call reads the storage, so don't call once a frame. Changes may raise RosterError.
    """

    def __init__(
        self, storage: Storage, rng: Random | None = None, class_id: str | None = None
    ) -> None:
        """`rng` makes the ids of new pupils. Without an id, it is whichever class is current."""
        self._storage, self._rng, self._class_id = storage, rng or Random(), class_id
        self._notices: list[Notice] = []
        self._documents: dict[str, Document[Book]] = {}

    @property
    def id(self) -> str:
        return self._class_id or current_class(self._storage)

    def take_notices(self) -> list[Notice]:
        notices, self._notices = self._notices, []
        return notices

    def save(self) -> None:
        """Store what only memory holds, or raise StorageError."""
        for document in self._documents.values():
            if document.is_unsaved:
                document.save()

    @contextmanager
    def one_write(self) -> Iterator[None]:
        """The changes made inside are stored together at its end, even after an error."""
        with self._tolerating_failure(), self._document.holding():
            yield

    def whole(self) -> Book:
        document = self._document
        with self._tolerating_failure():
            document.refresh()
        return document.value or Book()

    def change_whole(self, change: Callable[[Book], Book]) -> Book:
        document = self._document
        with self._tolerating_failure():
            document.change(lambda old: unless_empty(change(old or Book())))
        return document.value or Book()

    def details(self) -> Details:
        return self._details_of(self.whole())

    def change_details(self, **changes: Any) -> None:
        def changed(book: Book) -> Book:
            before = self._details_of(book)
            return with_details(book, before, before._replace(**changes))

        if "name" in changes:
            others = [each for each in class_books(self._storage) if each.id != self.id]
            changes["name"] = _checked_class_name(changes["name"], others)
        self.change_whole(changed)

    def pupils(self) -> list[Pupil]:
        """In the order in which they were added."""
        return list(self.whole().pupils)

    def import_names(self, names: Sequence[str]) -> list[Pupil]:
        """Add those who are not on the list yet, and return them. Nobody is removed."""
        incoming = [self._new_pupil(name) for name in names]
        after = set(self._change(lambda old: with_added(old, not_yet_listed(old, incoming))))
        return [pupil for pupil in incoming if pupil.id in after]

    def add(self, name: str) -> Pupil:
        """One more pupil, even if another has this name."""
        pupil = self._new_pupil(name)
        self._change(lambda old: with_added(old, [pupil]))
        return pupil

    def rename(self, pupil_id: str, name: str) -> None:
        name = checked_name(name)
        self._change(
            lambda old: tuple(replace(p, name=name) if p.id == pupil_id else p for p in old)
        )

    def remove(self, *pupil_ids: str) -> None:
        """Their progress goes too."""
        self._change(lambda old: tuple(pupil for pupil in old if pupil.id not in pupil_ids))
        with self._tolerating_failure():
            self._document.forget_damaged()

    def take_in(self, progress: Player | Standing, pupil_id: str) -> Pupil:
        """Count a player's progress toward a pupil: once, however often and in whatever order."""
        standing = standing_of(progress) if isinstance(progress, Player) else progress
        return self._change(lambda old: with_standing(old, pupil_id, standing))[pupil_id]

    def take_results(self, results: Results, pupil_id: str) -> Pupil:
        """Count results once, in their longest copy, and for this pupil and no other."""
        return self._change(lambda old: with_results(old, pupil_id, results))[pupil_id]

    def delete(self) -> None:
        """The class goes, with all that it holds."""
        document = self._document
        with self._tolerating_failure():
            document.change(lambda _old: None)
            document.forget_damaged()

    @property
    def _document(self) -> Document[Book]:
        place = place_of(CLASS_BOOK.name, self.id)
        if place not in self._documents:
            self._documents[place] = Document(self._storage, place, CLASS_BOOK, self._tell)
        return self._documents[place]

    def _details_of(self, book: Book) -> Details:
        if book.details is None and self.id == FIRST_CLASS:
            return Details(picker=_picker_of_the_lesson(self._storage))
        return (book.details or Details())._replace(id=self.id)

    def _new_pupil(self, name: str) -> Pupil:
        return Pupil(random_id(self._rng), checked_name(name))

    def _change(self, change: Callable[[Pupils], Pupils]) -> dict[str, Pupil]:
        book = self.change_whole(lambda old: with_pupils(old, change(old.pupils)))
        return {pupil.id: pupil for pupil in book.pupils}

    @contextmanager
    def _tolerating_failure(self) -> Iterator[None]:
        try:
            yield
        except StorageError as error:
            _log.warning("Could not use the class list: %s", error)
            self._tell(Notice(Trouble.NOT_SAVING))

    def _tell(self, notice: Notice) -> None:
        if notice not in self._notices:
            self._notices.append(notice)


def unless_empty(book: Book) -> Book | None:
    return None if book == Book() else book


def class_books(storage: Storage) -> list[ClassBook]:
    """Every class of this device, and always one at least."""
    return [ClassBook(storage, class_id=each) for each in class_ids(storage)]


def room_book(storage: Storage) -> ClassBook:
    """The class that opened this device's room, whichever has been chosen since."""
    return ClassBook(storage, class_id=chosen_classes(storage).in_room)


def class_named(storage: Storage, name: str | None) -> ClassBook:
    """Without a name, the current class. Raises RosterError."""
    if name is None:
        return ClassBook(storage)
    books = class_books(storage)
    if found := _called(name, books):
        return found
    names = ", ".join(repr(each.details().name) for each in books if each.details().name)
    known = f"choose one of {names}" if names else "no class has a name yet"
    raise RosterError(Problem.NO_SUCH_CLASS, f"no class is called {name!r:.40}: {known}")


def add_class(storage: Storage, name: str, rng: Random | None = None) -> ClassBook:
    """A new class, which is not yet the current one. Raises RosterError or StorageError."""
    books = class_books(storage)
    name, rng = _checked_class_name(name, books), rng or Random()
    if len(books) >= MAX_CLASSES:
        raise RosterError(Problem.TOO_MANY_CLASSES, f"a device holds {MAX_CLASSES} classes")
    is_unused = [each.id for each in books] == [FIRST_CLASS] and books[0].whole() == Book()
    book = ClassBook(storage, rng, FIRST_CLASS if is_unused else random_id(rng))
    book.change_details(name=name)
    book.save()
    return book


def _called(name: str, books: Sequence[ClassBook]) -> ClassBook | None:
    wanted = tidy(name).casefold()
    return next((each for each in books if each.details().name.casefold() == wanted), None)


def _checked_class_name(text: str, others: Sequence[ClassBook]) -> str:
    name = tidy(text)
    if not name:
        raise RosterError(Problem.CLASS_UNNAMED, "a class needs a name")
    if len(name) > MAX_CLASS_NAME:
        message = f"a class's name can have {MAX_CLASS_NAME} characters at most"
        raise RosterError(Problem.CLASS_NAME_TOO_LONG, message)
    if _called(name, others):
        raise RosterError(Problem.CLASS_NAME_TAKEN, f"another class is called {name!r}")
    return name


def _picker_of_the_lesson(storage: Storage) -> Picker:
    """Where the picker was kept while a device had one class."""
    picker = Picker()
    with Tolerating(
        PushPopError, ValueError, LookupError, TypeError, RecursionError, to="read the old picker"
    ):
        if text := storage.read("lesson"):
            picker = decode(StoredPicker, json.loads(text)["data"]["called"])
    return picker

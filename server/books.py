"""Each class's list and its children's progress. These calls wait for the disk."""

import re
from collections.abc import Mapping, Sequence, Set
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.classroom.book import Book, with_pupils
from game.classroom.details import FIRST_CLASS
from game.classroom.roster.names import MAX_PUPILS, name_words
from game.classroom.roster.pupils import Pupil, with_standing
from game.classroom.roster.standing import standing_of
from game.core.codec import adding
from game.progress.merging import fuller
from game.progress.player import Player
from game.rooms.class_room import player_id
from game.rooms.listing import Change, Named, Relisted, room_names
from game.rooms.room import Enrolled
from game.rooms.values import Reason, RefusedError
from host.file_storage import FileStorage
from host.rooms.tickets import FURTHER_CLASS, class_keys
from host.saves.classbook import CLASS_BOOK, ClassBook, unless_empty
from host.saves.classes import classes_with, place_of
from host.saves.document import Document
from host.saves.envelope import SealedFormat
from host.saves.notices import Notice, Trouble
from host.storage import StorageError

# The first class of the game on this computer, which `pushpop roster` and `pushpop report` use.
# The name of each of its other classes is this, and then the class's id.
HOME_BOOK = "home"
_PLAYER = SealedFormat("room-player", Player, [adding()])
_PREFIX = "pupil-"
# A child's progress, its copy, or a damaged one.
_KEPT = re.compile(_PREFIX + "([0-9a-f]+)")


class Books:
    def __init__(self, home: Path, most: int) -> None:
        self._home, self._most = home, most
        self._classes = home / "rooms" / "classes"

    def load(self, book: str) -> tuple[Enrolled, ...]:
        is_new = not book.startswith(HOME_BOOK) and not (self._classes / book).exists()
        if is_new and len(list(self._classes.glob("*"))) >= self._most:
            raise RefusedError(Reason.SERVER_FULL, f"this server keeps {self._most:,} classes")
        self.tidy(book)
        pupils = ClassBook(self._list_storage(book), class_id=_class_of(book)).pupils()
        return tuple(Enrolled(pupil.id, self._player(book, pupil)) for pupil in pupils)

    def exchange(
        self, book: str, news: Sequence[Enrolled], names: Mapping[str, str], booked: Set[str]
    ) -> Relisted:
        """Give the book a room's news in one write, and return the book's. Raises StorageError.

        `names` is the room's list by pupil id, and `booked` is those whom the book has had.
        """
        document, is_whole = self._read_list(book)
        may_be_removed = booked if is_whole else set()
        if news:
            document.change(lambda old: _with_enrolled(old or Book(), news, may_be_removed))
        pupils = {pupil.id: pupil for pupil in (document.value or Book()).pupils}
        removed = [each for each in names if each in may_be_removed and each not in pupils]
        space = max(0, MAX_PUPILS - len(names) + len(removed))
        new = [each for each in pupils if each not in names][:space]
        return Relisted(
            tuple(Enrolled(each, self._player(book, pupils[each])) for each in new),
            (*(each for each in names if each in pupils and each not in booked), *new),
            tuple(
                Named(p.id, p.name) for p in pupils.values() if names.get(p.id, p.name) != p.name
            ),
            tuple(removed),
        )

    def amend(self, book: str, change: Change) -> None:
        """Raises StorageError, or RosterError for a bad name."""
        class_book = ClassBook(self._list_storage(book), class_id=_class_of(book))
        ids = {name_words(name): pupil for pupil, name in room_names(class_book.pupils()).items()}
        if removed := [ids[words] for words in map(name_words, change.removed) if words in ids]:
            class_book.remove(*removed)
        if change.renamed and (pupil := ids.get(name_words(change.renamed.old))):
            class_book.rename(pupil, change.renamed.new)
        if Notice(Trouble.NOT_SAVING) in class_book.take_notices():
            raise StorageError("the class book cannot be written")
        self.tidy(book)

    def tidy(self, book: str) -> None:
        """Whoever the teacher has taken off the list leaves no progress behind."""
        storage = FileStorage(self._classes / book)
        with suppress(StorageError):
            # First, as a child is listed before their progress is kept.
            kept = {name: found[1] for name in storage.names() if (found := _KEPT.search(name))}
            if not kept:
                return
            document, is_whole = self._read_list(book)
            listed = {pupil.id for pupil in (document.value or Book()).pupils}
            for name, pupil in kept.items():
                if is_whole and pupil not in listed:
                    storage.delete(name)

    def is_home_key(self, key: str) -> bool:
        """Whether this is the game on this computer, which changes the home book itself."""
        return self._home_class_with(key) is not None

    def home_book_of(self, key: str) -> str | None:
        """For a caller on this computer. None for a further class of its browser's."""
        class_id = self._home_class_with(key)
        if class_id is None:
            return None if key.startswith(FURTHER_CLASS) else HOME_BOOK
        return HOME_BOOK if class_id == FIRST_CLASS else HOME_BOOK + class_id

    def home_stamps(self, in_use: Set[str]) -> dict[str, object]:
        """By home book. Each differs whenever that book has been written."""
        books = {*in_use, *(folder.name for folder in self._classes.glob(f"{HOME_BOOK}*"))}
        return {book: self._stamp(book) for book in books if book.startswith(HOME_BOOK)}

    def keep(self, book: str, enrolled: Sequence[Enrolled]) -> None:
        """Store each child's whole progress. Twice is the same as once. Raises StorageError."""
        for pupil, player in enrolled:
            self._document(book, pupil).change(partial(_fuller, player))

    def _stamp(self, book: str) -> object:
        with suppress(OSError):
            status = (self._home / "saves" / f"{_list_name(book)}.json").stat()
            return status.st_mtime_ns, status.st_ino, status.st_size
        return None

    def _home_class_with(self, key: str) -> str | None:
        storage = self._list_storage(HOME_BOOK)
        keyed = classes_with(storage, "class-keys")
        return next((each for each in keyed if key in class_keys(storage, each).values()), None)

    def _player(self, book: str, pupil: Pupil) -> Player:
        document = self._document(book, pupil.id)
        with suppress(StorageError):
            document.refresh()
        return replace(document.value or Player(player_id(pupil.id)), name=pupil.name)

    def _read_list(self, book: str) -> tuple[Document[Book], bool]:
        """And whether it is whole, so that whoever it lacks was removed, and not lost to damage."""
        notices: list[Notice] = []
        storage = self._list_storage(book)
        document = Document(storage, _list_name(book), CLASS_BOOK, notices.append)
        document.refresh()
        # A removal clears away the damaged lists that were kept aside.
        is_damaged = any(
            name.startswith(f"damaged.{_list_name(book)}.") for name in storage.names()
        )
        return document, not (notices or is_damaged)

    def _document(self, book: str, pupil: str) -> Document[Player]:
        return Document(FileStorage(self._classes / book), _PREFIX + pupil, _PLAYER, _ignore)

    def _list_storage(self, book: str) -> FileStorage:
        is_home = book.startswith(HOME_BOOK)
        return FileStorage(self._home / "saves" if is_home else self._classes / book)


def _class_of(book: str) -> str:
    """Its id in the storage that holds its list."""
    further = book.removeprefix(HOME_BOOK) if book.startswith(HOME_BOOK) else ""
    return further or FIRST_CLASS


def _list_name(book: str) -> str:
    return place_of(CLASS_BOOK.name, _class_of(book))


def _with_enrolled(book: Book, enrolled: Sequence[Enrolled], not_again: Set[str]) -> Book | None:
    pupils = book.pupils
    for pupil, player in enrolled:
        if all(each.id != pupil for each in pupils):
            if pupil in not_again or len(pupils) >= MAX_PUPILS:
                continue
            pupils = (*pupils, Pupil(pupil, player.name))
        if player.skills:
            pupils = with_standing(pupils, pupil, standing_of(player))
    return unless_empty(with_pupils(book, pupils))


def _fuller(player: Player, stored: Player | None) -> Player:
    return fuller(player, stored) if stored else player


def _ignore(notice: object) -> None:
    """A damaged file has been kept aside, and its good copy used."""

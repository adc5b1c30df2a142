"""Each class's list and its children's progress. These calls wait for the disk."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.progress import codec
from game.progress.merging import merged
from game.progress.player import Player
from game.rooms.classroom import player_id
from game.rooms.room import Enrolled
from game.rooms.values import Reason, RefusedError
from game.roster.names import MAX_PUPILS
from game.roster.pupils import Pupil, Pupils, with_standing
from game.roster.standing import standing_of
from host.file_storage import FileStorage
from host.saves.classbook import CLASS_BOOK, ClassBook
from host.saves.document import COPY_SUFFIX, Document
from host.saves.envelope import Format
from host.storage import StorageError

# The book of the game on this computer, which `pushpop roster` and `pushpop report` use.
HOME_BOOK = "home"
_PLAYER = Format("room-player", 1, codec.to_json, codec.from_json)
_PREFIX = "pupil-"


class Books:
    def __init__(self, home: Path, most: int) -> None:
        self._home, self._most = home, most
        self._classes = home / "rooms" / "classes"

    def load(self, book: str) -> tuple[Enrolled, ...]:
        is_new = book != HOME_BOOK and not (self._classes / book).exists()
        if is_new and len(list(self._classes.glob("*"))) >= self._most:
            raise RefusedError(Reason.SERVER_FULL, f"this server keeps {self._most:,} classes")
        class_book = ClassBook(self._list_storage(book))
        pupils = class_book.pupils()
        if not class_book.take_notices():
            self._forget_all_but(book, {pupil.id for pupil in pupils})
        return tuple(Enrolled(pupil.id, self._player(book, pupil)) for pupil in pupils)

    def list_in(self, book: str, enrolled: Sequence[Enrolled]) -> None:
        """Bring the class book up to date, in one write. Raises StorageError."""
        document = Document(self._list_storage(book), "class", CLASS_BOOK, _ignore)
        document.change(lambda old: _with_enrolled(old or (), enrolled))

    def keep(self, book: str, enrolled: Sequence[Enrolled]) -> None:
        """Store each child's whole progress. Twice is the same as once. Raises StorageError."""
        for pupil, player in enrolled:
            self._document(book, pupil).change(partial(_fuller, player))

    def _player(self, book: str, pupil: Pupil) -> Player:
        document = self._document(book, pupil.id)
        with suppress(StorageError):
            document.refresh()
        return replace(document.value or Player(player_id(pupil.id)), name=pupil.name)

    def _forget_all_but(self, book: str, pupils: set[str]) -> None:
        """Whoever the teacher has taken off the list leaves nothing behind."""
        storage = FileStorage(self._classes / book)
        with suppress(StorageError):
            for name in storage.names():
                pupil = name.removeprefix(_PREFIX).removesuffix(COPY_SUFFIX)
                if name.startswith(_PREFIX) and pupil not in pupils:
                    storage.delete(name)

    def _document(self, book: str, pupil: str) -> Document[Player]:
        return Document(FileStorage(self._classes / book), _PREFIX + pupil, _PLAYER, _ignore)

    def _list_storage(self, book: str) -> FileStorage:
        return FileStorage(self._home / "saves" if book == HOME_BOOK else self._classes / book)


def _with_enrolled(pupils: Pupils, enrolled: Sequence[Enrolled]) -> Pupils:
    for pupil, player in enrolled:
        if all(each.id != pupil for each in pupils):
            if len(pupils) >= MAX_PUPILS:
                continue
            pupils = (*pupils, Pupil(pupil, player.name))
        if player.skills:
            pupils = with_standing(pupils, pupil, standing_of(player))
    return pupils


def _fuller(player: Player, stored: Player | None) -> Player:
    return merged(player, stored) if stored else player


def _ignore(notice: object) -> None:
    """A damaged file has been kept aside, and its good copy used."""

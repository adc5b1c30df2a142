"""The teacher's class list with each pupil's progress. docs/teachers.md describes the format."""

import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from random import Random
from typing import Annotated, Any, NamedTuple

from game.classroom.roster.names import MAX_PUPILS, checked_name
from game.classroom.roster.pupils import Pupil, Pupils, not_yet_listed, with_added, with_standing
from game.classroom.roster.standing import Standing, standing_of
from game.core.codec import Most, Via, stored
from game.errors import MalformedError
from game.progress.player import Player
from host.saves.document import Document
from host.saves.envelope import SealedFormat
from host.saves.notices import Notice, Trouble
from host.storage import Storage, StorageError

_log = logging.getLogger(__name__)


@stored()
class _Book(NamedTuple):
    pupils: Annotated[Pupils, Most(MAX_PUPILS)]


def _pupils_of(book: _Book) -> Pupils:
    if len({pupil.id for pupil in book.pupils}) < len(book.pupils):
        raise MalformedError("two pupils have one id")
    return book.pupils


_IN_A_BOOK: Any = Annotated[Pupils, Via(_Book, _pupils_of, _Book)]
CLASS_BOOK = SealedFormat[Pupils]("class", _IN_A_BOOK)


class ClassBook:
    """As with Saves, trouble with the storage becomes a Notice, and work goes on from memory.

    Every call reads the storage, so don't call once a frame. Changes may raise RosterError.
    """

    def __init__(self, storage: Storage, rng: Random | None = None) -> None:
        """`rng` makes the ids of new pupils."""
        self._rng = rng or Random()
        self._notices: list[Notice] = []
        self._document = Document(storage, "class", CLASS_BOOK, self._tell)

    def take_notices(self) -> list[Notice]:
        notices, self._notices = self._notices, []
        return notices

    def save(self) -> None:
        """Store what only memory holds, or raise StorageError."""
        if self._document.is_unsaved:
            self._document.save()

    def pupils(self) -> list[Pupil]:
        """In the order in which they were added."""
        with self._tolerating_failure():
            self._document.refresh()
        return list(self._document.value or ())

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

    def _new_pupil(self, name: str) -> Pupil:
        return Pupil(f"{self._rng.getrandbits(48):012x}", checked_name(name))

    def _change(self, change: Callable[[Pupils], Pupils]) -> dict[str, Pupil]:
        with self._tolerating_failure():
            self._document.change(lambda old: change(old or ()) or None)
        return {pupil.id: pupil for pupil in self._document.value or ()}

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

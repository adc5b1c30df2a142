"""One stored value with its last good copy, and the changes that still wait to be saved."""

import logging
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Generic, TypeVar

from game.errors import MalformedError, NewerError, PushPopError
from host.saves.envelope import SealedFormat, checksum
from host.saves.notices import Notice, Trouble
from host.storage import Lockable, Storage, StorageError
from host.tolerating import Tolerating

_log = logging.getLogger(__name__)
T = TypeVar("T")
COPY_SUFFIX = ".copy"
MAX_DAMAGED_KEPT = 6
_DAMAGED, _NEWER = "damaged.", "newer."


class Document(Generic[T]):
    """`value` is what was last read, with the waiting changes applied. None means absent."""

    def __init__(
        self, storage: Storage, name: str, form: SealedFormat[T], tell: Callable[[Notice], None]
    ) -> None:
        self.value: T | None = None
        self._storage, self._name, self._format, self._tell = storage, name, form, tell
        self._places = (name, name + COPY_SUFFIX)
        self._texts: list[str | None] = [None, None]
        # The texts among those that cannot be used, and so must be kept aside before a write.
        self._unusable: dict[str, Trouble] = {}
        self._waiting: list[Callable[[T | None], T | None]] = []
        self._is_held = False

    @property
    def is_unsaved(self) -> bool:
        return bool(self._waiting)

    def refresh(self) -> None:
        """Take in what another window wrote. May raise StorageError."""
        self._read()
        # A newer release's save stays where that release looks for it, until the place is needed.
        if set(self._unusable.values()) == {Trouble.DAMAGED}:
            self.save()

    def change(self, change: Callable[[T | None], T | None]) -> None:
        """Apply a pure function to the stored value. If that raises, nothing changes.

        After a StorageError the change is in `value`, and waits for the next `save`.
        """
        if self._is_held:
            self._apply_to_latest(change)
            return
        applied = False
        try:
            with self._lock():
                self._read()
                self._apply(change)
                applied = True
                self._write()
        except StorageError:
            if not applied:
                self._apply_to_latest(change)
            raise

    @contextmanager
    def holding(self) -> Iterator[None]:
        """Changes wait in memory, and are saved at its end. That may raise StorageError."""
        was_held, self._is_held = self._is_held, True
        try:
            yield
        finally:
            self._is_held = was_held
            if self.is_unsaved and not was_held:
                self.save()

    def save(self) -> None:
        with self._lock():
            self._read()
            self._write()

    def _lock(self) -> AbstractContextManager[None]:
        storage = self._storage
        return storage.lock() if isinstance(storage, Lockable) else nullcontext()

    def _apply_to_latest(self, change: Callable[[T | None], T | None]) -> None:
        with Tolerating(StorageError, to=f"read {self._name}"):
            self._read()
        self._apply(change)

    def _apply(self, change: Callable[[T | None], T | None]) -> None:
        self.value = change(self.value)
        self._waiting.append(change)

    def _read(self) -> None:
        texts = [self._storage.read(place) for place in self._places]
        if texts == self._texts:
            return
        good: list[T] = []
        unusable: dict[str, Trouble] = {}
        for text in dict.fromkeys(text for text in texts if text is not None):
            try:
                good.append(self._format.open(text))
            except MalformedError as error:
                if text not in self._unusable:
                    _log.warning("Could not open %s: %s", self._name, error)
                unusable[text] = Trouble.NEWER if isinstance(error, NewerError) else Trouble.DAMAGED
        # A spoilt copy behind a good save has cost the player nothing.
        first = next((text for text in texts if text is not None), None)
        if first is not None and first in unusable and first not in self._unusable:
            self._tell(Notice(unusable[first], restored=bool(good)))
        value = good[0] if good else None
        for change in self._waiting:
            # What another window did meanwhile may have made a change impossible.
            with Tolerating(PushPopError, to=f"apply a waiting change to {self._name}"):
                value = change(value)
        self.value, self._texts, self._unusable = value, texts, unusable

    def _write(self) -> None:
        for text, trouble in self._unusable.items():
            self._keep_aside(text, trouble)
        main, copy = self._places
        if self.value is None:
            # The copy goes first, or a kill in between would bring the value back.
            self._storage.delete(copy)
            self._texts[1] = None
            self._storage.delete(main)
            self._texts[0] = None
        else:
            text = self._format.seal(self.value)
            self._storage.write(main, text)
            self._texts[0] = text
            # The save itself is done, and its changes must not be applied a second time.
            with Tolerating(StorageError, to=f"write {copy}"):
                self._storage.write(copy, text)
                self._texts[1] = text
        self._waiting.clear()
        self._unusable = {text: why for text, why in self._unusable.items() if text in self._texts}

    def _keep_aside(self, text: str, trouble: Trouble) -> None:
        if trouble is Trouble.NEWER:
            # If this fails, so does the write that would have destroyed it.
            self._storage.write(f"{_NEWER}{self._name}.{checksum(text)}", text)
            return
        kept = [name for name in self._storage.names() if name.startswith(_DAMAGED)]
        # This document's own go last, as its other half may have been kept just now.
        kept.sort(key=lambda name: self._name not in name)
        for name in kept[MAX_DAMAGED_KEPT - 1 :]:
            self._storage.delete(name)
        self._storage.write(f"{_DAMAGED}{self._name}.{checksum(text)}", text)

    def forget_damaged(self) -> None:
        for name in self._storage.names():
            if name.startswith(f"{_DAMAGED}{self._name}."):
                self._storage.delete(name)

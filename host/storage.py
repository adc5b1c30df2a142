"""Named texts that outlive the program."""

from contextlib import AbstractContextManager
from typing import Protocol, runtime_checkable

from game.errors import PushPopError


class StorageError(PushPopError):
    """The storage is full or forbidden."""


class Storage(Protocol):
    """Named texts that last. Names hold a-z, 0-9, "-" and ".". All may raise StorageError."""

    def read(self, name: str) -> str | None: ...

    def write(self, name: str, text: str) -> None:
        """Replace the text whole, or not at all."""

    def delete(self, name: str) -> None: ...

    def names(self) -> list[str]: ...


@runtime_checkable
class Lockable(Protocol):
    """What a Storage adds if it can keep other programs out between a read and a write."""

    def lock(self) -> AbstractContextManager[None]:
        """Keeps other programs out while it is held. It may be nested."""

"""Storage as files in a folder. For the desktop only."""

import logging
import os
import re
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

import platformdirs

from host.storage import StorageError

_log = logging.getLogger(__name__)
T = TypeVar("T")
_NAME = re.compile("[a-z0-9][a-z0-9.-]{0,99}")
_SUFFIX = ".json"
_PATIENCE_SECONDS = 1.0

if sys.platform == "win32":
    import msvcrt

    # Windows refuses to open or replace a file for the moment that another program holds it.
    _BUSY = PermissionError

    def _try_lock(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

    def _unlock(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_UNLCK, 1)

else:
    import fcntl

    _BUSY = BlockingIOError

    def _try_lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)

    def _unlock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_UN)


def home_folder() -> Path:
    """Where this user's data lives. It may not exist yet."""
    chosen = os.environ.get("PUSHPOP_HOME")
    if chosen:
        return Path(os.path.expanduser(chosen)).absolute()  # noqa: PTH111 (it never raises)
    return platformdirs.user_data_path("pushpop", appauthor=False)


class FileStorage:
    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or home_folder() / "saves"
        self._locked = False

    def read(self, name: str) -> str | None:
        with self._failing_to("read"), suppress(FileNotFoundError):
            # Damaged bytes survive being read and written, so they can be kept aside whole.
            return _when_free(self._path(name).read_bytes).decode(errors="surrogateescape")
        return None

    def write(self, name: str, text: str) -> None:
        # One draft serves every write, under the lock, so kills leave no litter behind.
        path, draft = self._path(name), self.folder / "draft.tmp"
        with self.lock(), self._failing_to("write to"):
            with draft.open("wb") as file:
                file.write(text.encode(errors="surrogateescape"))
                file.flush()
                os.fsync(file.fileno())
            _when_free(lambda: draft.replace(path))

    def delete(self, name: str) -> None:
        with self._failing_to("delete from"), suppress(FileNotFoundError):
            _when_free(self._path(name).unlink)

    def names(self) -> list[str]:
        with self._failing_to("read"), suppress(FileNotFoundError):
            stems = (path.stem for path in self.folder.iterdir() if path.suffix == _SUFFIX)
            return sorted(filter(_NAME.fullmatch, stems))
        return []

    @contextmanager
    def lock(self) -> Iterator[None]:
        """Keeps other programs out. The system lets go of the lock when its holder dies."""
        if self._locked:
            yield
            return
        with self._failing_to("write to"):
            self.folder.mkdir(parents=True, exist_ok=True)
            descriptor = os.open(self.folder / "lock", os.O_RDWR | os.O_CREAT, 0o666)
        try:
            try:
                _when_free(lambda: _try_lock(descriptor))
            except _BUSY as error:
                raise StorageError(f"another program is holding {self.folder}") from error
            except OSError as error:
                # Some network drives have no locks. Saving without one beats not saving.
                _log.info("Could not lock %s: %s", self.folder, error)
            self._locked = True
            yield
        finally:
            self._locked = False
            try:
                _unlock(descriptor)
            except OSError as error:
                # So it is wherever the lock was not had. Closing lets go of it in any case.
                _log.info("Could not unlock %s: %s", self.folder, error)
            os.close(descriptor)

    def _path(self, name: str) -> Path:
        if not _NAME.fullmatch(name):
            raise StorageError(f"{name!r:.40} is not a name that can be stored")
        return self.folder / (name + _SUFFIX)

    @contextmanager
    def _failing_to(self, verb: str) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise StorageError(f"cannot {verb} {self.folder}: {error.strerror}") from error


def _when_free(action: Callable[[], T]) -> T:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while time.monotonic() < deadline:
        try:
            return action()
        except _BUSY:
            time.sleep(0.002)
    return action()

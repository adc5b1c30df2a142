"""A command's files. They are written so that a full disk costs none of those that were there."""

import os
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from game.errors import PushPopError


@contextmanager
def file_errors(verb: str, path: Path) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise PushPopError(f"cannot {verb} {path}: {error.strerror}") from error


def read_start(path: Path, most: int) -> bytes:
    """So many bytes at most. An error leaves naming the file to the caller."""
    try:
        with path.open("rb") as file:
            return file.read(most)
    except OSError as error:
        raise PushPopError(f"cannot read it: {error.strerror}") from error


@contextmanager
def draft_of(path: Path) -> Iterator[Path]:
    """Where to write. The draft takes the file's place only if the block ends without an error."""
    if path.exists() and not path.is_file():
        # A pipe or a device holds nothing to lose, and must stay what it is.
        yield path
        return
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".{target.name}.part")
    try:
        yield draft
        draft.replace(target)
    finally:
        # After a success there is no draft, and after a failure its own error is the one to show.
        with suppress(OSError):
            draft.unlink()


def write_files(files: Mapping[Path, bytes]) -> None:
    """All are written before any replaces an old one, which they then do in their order."""
    with ExitStack() as drafts:
        for path, content in reversed(list(files.items())):
            drafts.enter_context(file_errors("write", path))
            path.parent.mkdir(parents=True, exist_ok=True)
            drafts.enter_context(draft_of(path)).write_bytes(content)

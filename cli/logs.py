"""Files of records: a JSON object a game."""

import codecs
import json
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from game.errors import MalformedError, PushPopError

MAX_LOG_BYTES = 200_000_000
_SPACE = re.compile(r"[\s\ufeff]*")


class LogWriter:
    """Leaves an existing file alone until there is a game to put in it."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._file: TextIO | None = None

    def write(self, lines: Sequence[str]) -> None:
        if not lines:
            return
        with _file_errors("write", self._path):
            if self._file is None:
                self._file = self._path.open("w", encoding="utf-8", newline="\n")
            self._file.write("\n".join(lines) + "\n")

    def close(self) -> None:
        if self._file is not None:
            with _file_errors("write", self._path):
                self._file.close()


def read_values(path: Path) -> Iterator[object]:
    """Each JSON value in the file, however they are spread over lines. A list is unpacked."""
    text, decoder, end = _read_text(path), json.JSONDecoder(object_pairs_hook=_no_repeats), 0
    while (space := _SPACE.match(text, end)) and space.end() < len(text):
        try:
            value, end = decoder.raw_decode(text, space.end())
        except json.JSONDecodeError as error:
            place = f"line {error.lineno}, column {error.colno}"
            raise MalformedError(f"{path} is not JSON at {place}: {error.msg}") from error
        except RecursionError as error:
            raise MalformedError(f"{path} is nested too deeply to be a record") from error
        except ValueError as error:
            raise MalformedError(f"{path} is not a record: {error}") from error
        yield from value if isinstance(value, list) else [value]


def _no_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        seen: set[str] = set()
        for name, _ in pairs:
            if name in seen:
                raise ValueError(f"{name!r:.40} is given twice in one object")
            seen.add(name)
    return fields


def _read_text(path: Path) -> str:
    with _file_errors("read", path), path.open("rb") as file:
        data = file.read(MAX_LOG_BYTES + 1)
    if len(data) > MAX_LOG_BYTES:
        raise MalformedError(f"{path} is larger than {MAX_LOG_BYTES // 1_000_000} MB")
    try:
        # Windows PowerShell redirects to UTF-16, and Notepad may add a byte order mark.
        return codecs.decode(data, json.detect_encoding(data))
    except UnicodeError as error:
        raise MalformedError(f"{path} is not UTF-8 or UTF-16 text") from error


@contextmanager
def _file_errors(verb: str, path: Path) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise PushPopError(f"cannot {verb} {path}: {error.strerror}") from error

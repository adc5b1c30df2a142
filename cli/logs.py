"""Files of records: a JSON object a game."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from io import TextIOWrapper
from pathlib import Path
from typing import TextIO

from cli.files import draft_of, file_errors
from game.errors import MalformedError

# The longest game that a match can play takes about a fifth of this.
MAX_RECORD_LENGTH = 10_000_000
_NOT_SPACE = re.compile(r"[^\s\ufeff]")


class LogWriter:
    """Writes a log of games. It replaces an old one on closing, if any and all were written."""

    def __init__(self, path: Path | None) -> None:
        self._path, self._open = path, ExitStack()
        self._file: TextIO | None = None

    def write(self, lines: Sequence[str]) -> None:
        if not (lines and self._path):
            return
        with file_errors("write", self._path), self._open as opened:
            if self._file is None:
                old = self._path.exists()
                path = opened.enter_context(draft_of(self._path)) if old else self._path
                self._file = opened.enter_context(path.open("w", encoding="utf-8", newline="\n"))
            self._file.write("\n".join(lines) + "\n")
            # Only an error closes it here.
            self._open = opened.pop_all()

    def close(self) -> None:
        if self._path:
            with file_errors("write", self._path):
                self._open.close()


def read_values(path: Path) -> Iterator[object]:
    """Each JSON value in the file, however they are spread over lines. A list is unpacked."""
    with file_errors("read", path), path.open("rb") as file:
        # Windows PowerShell redirects to UTF-16, and Notepad may add a byte order mark.
        text = TextIOWrapper(file, json.detect_encoding(file.peek(4)[:4]))
        try:
            yield from _Reader(text, path).values()
        except UnicodeError as error:
            raise MalformedError(f"{path} is not UTF-8 or UTF-16 text") from error


class _Reader:
    """Reads JSON values from a file, holding only enough text for the longest record."""

    def __init__(self, file: TextIO, path: Path) -> None:
        self._file, self._path = file, path
        self._decoder = json.JSONDecoder(object_pairs_hook=_no_repeats)
        self._text, self._at, self._ended = "", 0, False
        # Where in the file the text starts.
        self._start = 1, 1

    def values(self) -> Iterator[object]:
        while self._next_character():
            if not self._take("["):
                yield self._value()
            elif not self._take("]"):
                yield self._value()
                while self._take(","):
                    yield self._value()
                if not self._take("]"):
                    raise self._not_json(self._at, "Expecting ',' or ']'")

    def _next_character(self) -> str:
        """Skips spaces, and returns the character after them: "" at the end of the file."""
        while True:
            found = _NOT_SPACE.search(self._text, self._at)
            self._at = found.start() if found else len(self._text)
            if self._ended or len(self._text) - self._at > MAX_RECORD_LENGTH:
                return found[0] if found else ""
            more = self._file.read(MAX_RECORD_LENGTH // 2)
            self._start, self._ended = self._place(self._at), not more
            self._text, self._at = self._text[self._at :] + more, 0

    def _take(self, sign: str) -> bool:
        if there := self._next_character() == sign:
            self._at += 1
        return there

    def _value(self) -> object:
        self._next_character()
        try:
            value, end = self._decoder.raw_decode(self._text, self._at)
        except json.JSONDecodeError as error:
            self._check_length(len(self._text) if "Unterminated" in error.msg else error.pos)
            raise self._not_json(error.pos, error.msg.removesuffix(" starting at")) from error
        except RecursionError as error:
            raise MalformedError(f"{self._path} is nested too deeply to be a record") from error
        except ValueError as error:
            raise MalformedError(f"{self._path} is not a record: {error}") from error
        self._check_length(end)
        self._at = end
        return value

    def _check_length(self, end: int) -> None:
        if end - self._at > MAX_RECORD_LENGTH:
            line, most = self._place(self._at)[0], f"{MAX_RECORD_LENGTH:,} characters"
            raise MalformedError(f"{self._path}, line {line}: a record can have {most} at most")

    def _place(self, at: int) -> tuple[int, int]:
        """The line and the column."""
        (line, column), breaks = self._start, self._text.count("\n", 0, at)
        return line + breaks, at - self._text.rfind("\n", 0, at) if breaks else column + at

    def _not_json(self, at: int, why: str) -> MalformedError:
        line, column = self._place(at)
        return MalformedError(f"{self._path} is not JSON at line {line}, column {column}: {why}")


def _no_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        seen: set[str] = set()
        for name, _ in pairs:
            if name in seen:
                raise ValueError(f"{name!r:.40} is given twice in one object")
            seen.add(name)
    return fields

"""Reads a class list as teachers really have it, and asks where it cannot be sure."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from game.roster.body import header_and_body
from game.roster.choices import AmbiguousError, Choices, Fork, Option, Question, Row
from game.roster.columns import name_columns
from game.roster.decoding import OLD_ENCODINGS, check_plain, decoded, looks_misread, repaired
from game.roster.errors import Problem, RosterError
from game.roster.headings import header_of
from game.roster.names import MAX_PUPILS, checked_name, without_asides
from game.roster.table import rows_of

MAX_BYTES = 1_000_000
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_BULLET = re.compile(r"(\d{1,3}[.)]-? ?|\d{1,3} (- )?|[-*•·–] )(?=[^\W\d])")
# How spreadsheets, and our own CSV, mark a cell as text.
_KEPT_AS_TEXT = re.compile(r"""^'(?=[=+\-@])(.*)|^="([^"]*)"$""")
_NO_CHOICES = Choices()


class Reading(NamedTuple):
    names: tuple[str, ...]
    # The rows that gave no name: titles, the header, totals.
    skipped: tuple[Row, ...]
    # What was taken out of names: e-mail addresses, and remarks such as "(absent)".
    trimmed: tuple[Row, ...] = ()


def read_list(source: bytes | str, choices: Choices = _NO_CHOICES) -> Reading:
    """`source` is a file's bytes, or pasted text. Raises RosterError, or its AmbiguousError."""
    if len(source) > MAX_BYTES:
        raise RosterError(Problem.TOO_BIG, "it is bigger than 1 MB, the limit for a class list")
    read = _reader(source)
    try:
        return read(choices)
    except Fork as fork:
        options: dict[tuple[str, ...], Choices] = {}
        refusals = []
        for way in fork.ways:
            try:
                options.setdefault(_preview(read, way), way)
            except RosterError as error:
                refusals.append(error)
        if not options:
            raise refusals[0] from None
        offered = [Option(way, names) for names, way in options.items()]
        raise AmbiguousError(fork.question, fork.row, offered) from None


def _preview(read: Callable[[Choices], Reading], choices: Choices) -> tuple[str, ...]:
    """Where this choice leads to another question, its first answer stands in."""
    try:
        return read(choices).names
    except Fork as fork:
        return _preview(read, fork.ways[0])


def _reader(source: bytes | str) -> Callable[[Choices], Reading]:
    if isinstance(source, str):
        return lambda choices: _read_text(source, choices)
    if not source.startswith((_ZIP, _OLD_OFFICE)):
        return lambda choices: _read_bytes(source, choices)
    # Imported late: zipfile and XML are slow to load in a browser.
    from game.roster.workbook import sheets

    book = sheets(source)
    return lambda choices: _read_sheets(book, choices)


def _read_sheets(book: Sequence[Sequence[Row]], choices: Choices) -> Reading:
    if choices.sheet:
        if choices.sheet > len(book):
            message = f"there is no sheet {choices.sheet}: the file has {len(book)}"
            raise RosterError(Problem.NO_SUCH_SHEET, message)
        return _read_rows(book[choices.sheet - 1], choices)
    filled = [number for number, rows in enumerate(book, 1) if rows]
    if len(filled) > 1:
        filled.sort(key=lambda number: header_of(book[number - 1]) is None)
        first, *others = (book[number - 1] for number in filled)
        # Beside a sheet with a header of names, one with a line or two is only a note.
        if header_of(first) and all(len(rows) < 3 and not header_of(rows) for rows in others):
            reading = _read_rows(first, choices)
            return reading._replace(skipped=sum(map(tuple, others), reading.skipped))
        raise Fork(Question.SHEET, None, [choices._replace(sheet=number) for number in filled])
    return _read_rows(book[filled[0] - 1] if filled else [], choices)


def _read_bytes(data: bytes, choices: Choices) -> Reading:
    text, guessed = decoded(data, choices.encoding)
    if not guessed:
        return _read_text(text, choices)
    check_plain(text)
    with suppress(_LostLettersError):
        reading = _read_text(text, choices)
        if not any(map(looks_misread, reading.names)):
            return reading
    raise Fork(Question.ENCODING, None, [choices._replace(encoding=e) for e in OLD_ENCODINGS])


def _read_text(text: str, choices: Choices) -> Reading:
    check_plain(text)
    return _read_rows(rows_of(text.rstrip("\x1a"), choices), choices)


class _LostLettersError(RosterError):
    def __init__(self, name: str, line: int) -> None:
        message = f"{name!r} has lost letters: save the list again, as CSV UTF-8"
        super().__init__(Problem.GARBLED, message, line)


def _read_rows(rows: Sequence[Row], choices: Choices) -> Reading:
    header, body = header_and_body(rows, choices)
    found, trimmed = [], []
    for line, text in _names_by_line(header, body, choices) if body else []:
        name, asides = without_asides(text)
        if name:
            found.append((line, name))
            trimmed += [Row(line, (aside,)) for aside in asides]
    if not found:
        raise RosterError(Problem.NO_NAMES, "it holds no names")
    if len(found) > MAX_PUPILS:
        message = f"it has {len(found):,} names, and a class list holds {MAX_PUPILS} pupils"
        raise RosterError(Problem.TOO_MANY, message)
    if sum(bool(_BULLET.match(name)) for _, name in found) * 2 > len(found):
        found = [
            (line, _BULLET.sub("", name, 1) if _BULLET.match(name) else name)
            for line, name in found
        ]
    names = []
    for line, name in found:
        names.append(checked_name(repaired(_KEPT_AS_TEXT.sub(r"\1\2", name)), line))
        if "\ufffd" in name:
            raise _LostLettersError(name, line)
    used = {line for line, _ in found}
    skipped = tuple(row for row in rows if row.line not in used)
    return Reading(tuple(names), skipped, tuple(trimmed))


def _names_by_line(header: Row | None, body: list[Row], choices: Choices) -> list[tuple[int, str]]:
    columns = name_columns(header, body, choices)
    if header and not choices.columns and len(header.cells) > 1:
        for row in body:
            if any(row.cells[len(header.cells) :]):
                wider = (*columns, max(columns) + 1)
                ways = [choices._replace(columns=each) for each in (columns, wider)]
                raise Fork(Question.EXTRA_CELLS, row, ways)
    found = []
    for row in body:
        parts = [cell for column in columns if (cell := row.cell(column))]
        found += [(row.line, name) for name in (parts if choices.each_cell else [" ".join(parts)])]
    return [(line, name) for line, name in found if name]

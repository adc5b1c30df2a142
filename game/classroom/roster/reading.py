"""Reads a class list as teachers really have it, and asks where it cannot be sure."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from game.classroom.roster.body import adults_in, body_of, left_out
from game.classroom.roster.choices import (
    AmbiguousError,
    Choices,
    Fork,
    Option,
    Question,
    Reason,
    Row,
    mostly,
)
from game.classroom.roster.columns import name_columns
from game.classroom.roster.errors import Problem, RosterError
from game.classroom.roster.headings import header_of, is_title, reason_in_words
from game.classroom.roster.names import MAX_PUPILS, checked_name, tidy, without_asides
from game.classroom.roster.table import MAX_ROWS, rows_of

MAX_BYTES = 1_000_000
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_BULLET = r"^(\d{1,3}[.)]-? ?|\d{1,3} (- )?|[-*•·–] )(?=[^\W\d])"
# Mexico's official lists write "HERNANDEZ/LOPEZ*DIEGO".
_SURNAMES_FIRST = re.compile(r"^([^\W\d][^/*]*)[/*]([^/*]*)[/*]([^/*]+)$")
# How spreadsheets, and our own CSV, mark a cell as text.
_KEPT_AS_TEXT = re.compile(r"""^'(?=[=+\-@])(.*)|^="([^"]*)"$""")
_NO_CHOICES = Choices()
_Source = bytes | str | list[list[Row]]


class Entry(NamedTuple):
    """A row, or one of the names on it. It is a pupil unless there is a reason."""

    row: Row
    name: str
    reason: Reason | None = None
    # What was taken out of the name: e-mail addresses, and remarks such as "(absent)".
    asides: Sequence[str] = ()


class Reading(NamedTuple):
    entries: tuple[Entry, ...]

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(entry.name for entry in self.entries if not entry.reason)


def read_list(source: bytes | str, choices: Choices = _NO_CHOICES) -> Reading:
    """Reads the names in a file's bytes or in pasted text. Raises RosterError or AmbiguousError."""
    if len(source) > MAX_BYTES:
        raise RosterError(Problem.TOO_BIG, "it is bigger than 1 MB, the limit for a class list")
    if isinstance(source, bytes) and source.startswith((_ZIP, _OLD_OFFICE)):
        # Imported late: zipfile and XML are slow to load in a browser.
        from game.classroom.roster.workbook import sheets

        return _read_or_ask(sheets(source), choices)
    return _read_or_ask(source, choices)


def _read_or_ask(source: _Source, choices: Choices) -> Reading:
    try:
        return _read(source, choices)
    except Fork as fork:
        options: dict[tuple[str, ...], Choices] = {}
        for way in fork.ways:
            with suppress(RosterError):
                options.setdefault(_preview(source, way), way)
        if not options:
            # Every way is refused, and the first says why.
            return _read_or_ask(source, fork.ways[0])
        offered = [Option(way, names) for names, way in options.items()]
        raise AmbiguousError(fork.question, fork.row, offered) from None


def _preview(source: _Source, choices: Choices) -> tuple[str, ...]:
    """The names that these choices give, taking the first answer to any further question."""
    try:
        return _read(source, choices).names
    except Fork as fork:
        return _preview(source, fork.ways[0])


def _sheet(book: Sequence[list[Row]], choices: Choices) -> list[Row]:
    if choices.sheet and choices.sheet > len(book):
        message = f"there is no sheet {choices.sheet}: the file has {len(book)}"
        raise RosterError(Problem.NO_SUCH_SHEET, message)
    filled = [choices.sheet] if choices.sheet else [at for at, rows in enumerate(book, 1) if rows]
    headed = [at for at in filled if header_of(book[at - 1]).cells]
    # Beside a sheet with a header of names, one with a line or two is only a note.
    likely = headed + [at for at in filled if at not in headed and (book[at - 1][2:] or not headed)]
    if len(likely) > 1:
        raise Fork(Question.SHEET, None, [choices._replace(sheet=at) for at in likely])
    return book[likely[0] - 1] if likely else []


def _read(source: _Source, choices: Choices) -> Reading:
    rows = _sheet(source, choices) if isinstance(source, list) else rows_of(source, choices)
    above = [row for row in rows if not choices.from_line or row.line < choices.from_line]
    header = header_of(above)
    body = rows[len(above) :] if choices.from_line or not rows else body_of(rows, header)
    entries = _entries(header, rows, body, choices) if body else []
    pupils = [entry for entry in entries if not entry.reason]
    if not pupils:
        raise RosterError(Problem.NO_NAMES, "it holds no names")
    if len(pupils) > MAX_PUPILS:
        message = f"it has {len(pupils):,} names, and a class list holds {MAX_PUPILS} pupils"
        raise RosterError(Problem.TOO_MANY, message)
    for pupil in pupils:
        if "\ufffd" in checked_name(pupil.name, pupil.row.line):
            message = f"{pupil.name!r} has lost letters: save the list again, as CSV UTF-8"
            raise RosterError(Problem.GARBLED, message, pupil.row.line)
    return Reading(tuple(entries))


def _entries(header: Row, rows: Sequence[Row], body: list[Row], choices: Choices) -> list[Entry]:
    lists = name_columns(header, body, choices)
    if sum(bool(row.cell(columns[0])) for columns in lists for row in body) > MAX_ROWS:
        raise RosterError(Problem.TOO_MANY, f"it has far more than {MAX_PUPILS} names")
    found = [entry for columns in lists for entry in _names_in(body, columns)]
    names = {entry.row: entry.name for entry in found if not entry.reason}
    reasons = left_out(header, names)
    # Where nothing parts the staff from the pupils, the teacher must say.
    if names.keys() - (adults := adults_in(rows)):
        reasons |= dict.fromkeys(adults, Reason.ROLE)
    entries = [entry._replace(reason=entry.reason or reasons.get(entry.row)) for entry in found]
    for row in sorted(set(rows) - {entry.row for entry in found}):
        heads = row.line <= header.line or (is_title(row) and row not in body)
        entries.append(Entry(row, row.text, Reason.HEADING if heads else Reason.UNLIKE))
    # Lists under headings of their own follow one another. All else keeps the file's order.
    side_by_side = len(lists) > 1 and not choices.each_cell
    return entries if side_by_side else sorted(entries, key=lambda entry: entry.row.line)


def _names_in(rows: Sequence[Row], columns: Sequence[int]) -> list[Entry]:
    # Where most rows are like "Red - Ana", the name may be on either side.
    keep_dashed = mostly(r"\w [-–—] [^\Wa-z]", [row.cell(columns[0]) for row in rows])
    found = []
    for row in rows:
        parts = [_KEPT_AS_TEXT.sub(r"\1\2", cell) for at in columns if (cell := row.cell(at))]
        cut = [without_asides(part, keep_dashed) for part in parts]
        name = tidy(" ".join(_SURNAMES_FIRST.sub(r"\3 \1 \2", words) for words, _ in cut))
        asides = [aside for _, some in cut for aside in some]
        found += [Entry(row, name, reason_in_words(row, parts), asides)] if name else []
    if mostly(_BULLET, [entry.name for entry in found]):
        found = _bulleted(found)
    # In "1: Ana", or where pupils go by numbers, every row looks like a note.
    rest = [entry.reason for entry in found if entry.reason is not Reason.HEADING]
    if len(rest) > 1 and set(rest) == {Reason.NOTE}:
        return [entry._replace(reason=None) if entry.reason in rest else entry for entry in found]
    return found


def _bulleted(found: Sequence[Entry]) -> list[Entry]:
    """The names without their bullets. A paragraph that has none is a greeting or a remark."""
    # Rows on lines that follow one another get the same number.
    paragraphs = [entry.row.line - at for at, entry in enumerate(found)]
    lists = {at for at, e in zip(paragraphs, found, strict=True) if re.match(_BULLET, e.name)}
    return [
        entry._replace(name=re.sub(_BULLET, "", entry.name))
        if paragraph in lists
        else entry._replace(reason=entry.reason or Reason.UNLIKE)
        for paragraph, entry in zip(paragraphs, found, strict=True)
    ]

"""From a text file to rows of cells."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from game.classroom.roster.choices import SEPARATORS, Choices, Fork, Question, Row
from game.classroom.roster.errors import Problem, RosterError
from game.classroom.roster.headings import HEADER_DEPTH, header_of, is_title
from game.classroom.roster.names import MAX_PUPILS, tidy

MAX_ROWS, MAX_COLUMNS = 4 * MAX_PUPILS, 2 * MAX_PUPILS
MAX_CELLS = 50_000
_LINE_END = re.compile("\r\r?\n|[\r\n\x0b\x0c\x85\u2028\u2029]")
_DECLARED = re.compile(r'"?sep=(.)"?[,;\t]*', re.I)
_DOCUMENT = r'\A\ufeff?\s*(%PDF|\{\\rtf|<\?xml|<!doctype|<html|<table|[\[{]\s*["{\[])'
_NOT_PLAIN = re.compile(rf"[\x00-\x08\x0e-\x19]|{_DOCUMENT}", re.I)
# Never in a list, so it splits nothing.
_NO_SEPARATOR = "\x01"


def kept_rows(rows: Iterable[tuple[int, Sequence[str]]]) -> list[Row]:
    """The rows that are not empty, with their cells tidied."""
    kept, count = [], 0
    for line, cells in rows:
        if any(cells):
            row = Row(line, tuple([cell and tidy(cell) for cell in cells[:MAX_COLUMNS]]))
            if any(row.cells):
                kept.append(row)
            count += len(row.filled)
        if count > MAX_CELLS:
            message = f"it has over {MAX_CELLS:,} filled cells: keep only the columns with names"
            raise RosterError(Problem.TOO_WIDE, message)
        if len(kept) > MAX_ROWS:
            message = f"it has over {MAX_ROWS:,} rows, and a class list holds {MAX_PUPILS} pupils"
            raise RosterError(Problem.TOO_MANY, message)
    return kept


def _decoded(data: bytes, encoding: str | None) -> str | None:
    # Imported late, so that the game starts without it.
    from charset_normalizer import from_bytes

    if not encoding:
        # At the usual threshold, capitals with many accents pass for noise.
        best = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1).best()
        return None if best is None else str(best)
    try:
        return data.decode(encoding)
    except (UnicodeError, LookupError):
        raise RosterError(Problem.GARBLED, f"it cannot be read as {encoding:.30} text") from None


def rows_of(source: bytes | str, choices: Choices) -> list[Row]:
    text = source if isinstance(source, str) else _decoded(source, choices.encoding)
    if text is None or _NOT_PLAIN.search(text):
        message = "it is not plain text: save the list as CSV UTF-8 or .xlsx, or give --encoding"
        raise RosterError(Problem.NOT_TEXT, message)
    lines = _LINE_END.split(text.lstrip("\ufeff").rstrip("\x1a"))
    separator = None if choices.separator is None else SEPARATORS[choices.separator]
    if declared := _DECLARED.fullmatch(lines[0]):
        lines[0] = ""
        if separator is None and declared[1] in SEPARATORS.values():
            separator = declared[1]
    return _split(lines, _separator(lines, choices) if separator is None else separator)


def _split(lines: list[str], separator: str) -> list[Row]:
    if not separator:
        lines = [line.strip().rstrip(",;") for line in lines]
    try:
        return kept_rows(_records(lines, separator, strict=True))
    except csv.Error:
        return kept_rows(_records(lines, separator, strict=False))


def _records(lines: list[str], separator: str, strict: bool) -> Iterator[tuple[int, list[str]]]:
    """Each record's line and cells. Unless `strict`, a sloppy quote passes within one line."""
    ended, delimiter = (f"{line}\n" for line in (*lines, "")), separator or _NO_SEPARATOR
    reader = csv.reader(ended, delimiter=delimiter, skipinitialspace=True, strict=strict)
    line = 1
    try:
        for cells in reader:
            if not strict and reader.line_num > line:
                raise csv.Error
            yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        if strict:
            raise
        if reader.line_num == line:
            raise RosterError(Problem.NAME_TOO_LONG, "far too long for a name", line) from None
        raise RosterError(
            Problem.OPEN_QUOTE, 'a quotation mark (") is never closed', line
        ) from None


def _separator(lines: list[str], choices: Choices) -> str:
    sample = [line for line in lines if line.strip()][: 5 * HEADER_DEPTH]
    tables = {}
    for separator in filter(None, SEPARATORS.values()):
        with suppress(csv.Error):
            records = csv.reader(sample, delimiter=separator, skipinitialspace=True)
            tables[separator] = kept_rows(enumerate(records, 1))
    headers = {separator: header_of(rows) for separator, rows in tables.items()}
    for separator, header in headers.items():
        if len(header.filled) > 1:
            return separator
    for separator, rows in tables.items():
        header = headers[separator]
        body = [row for row in rows if row.line > header.line]
        body = [row for row in body if not is_title(row)] or body
        wide = [row for row in body if len(row.cells) > 1]
        packed = [row for row in wide if ", " not in sample[min(row.line, len(sample)) - 1]]
        if separator == "," and not packed and wide and len(header.cells) == 1:
            # Under a lone "Name", "López, Ana" is one.
            continue
        # Names hold commas too, so a comma has to split more than half of the rows.
        enough = len(wide) * 2 > len(body) if separator == "," else len(wide) * 2 >= len(body)
        if not (wide and enough):
            continue
        if separator == "," and not packed and not choices.columns and not choices.each_cell:
            _ask_about_commas(lines, choices)
        return separator
    return ""


def _ask_about_commas(lines: list[str], choices: Choices) -> None:
    pairs = [row for row in _split(lines, ",") if len(row.filled) > 1 and not is_title(row)]
    if pairs and all(len(row.cells) == 2 and not re.search(r"\d|@", row.text) for row in pairs):
        split = choices._replace(separator="comma")
        ways = [
            choices._replace(separator="none"),
            split._replace(columns=(2, 1)),
            split._replace(columns=(1, 2)),
            split._replace(columns=(1, 2), each_cell=True),
        ]
        raise Fork(Question.COMMA, Row(pairs[0].line, (", ".join(pairs[0].cells),)), ways)

"""The cells of an .xlsx file. Spreadsheet libraries are too heavy for the browser."""

import posixpath
import re
import zlib
from io import BytesIO
from xml.etree.ElementTree import Element, ParseError, fromstring
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from game.classroom.roster.choices import Row
from game.classroom.roster.errors import Problem, RosterError
from game.classroom.roster.table import MAX_COLUMNS, kept_rows

MAX_UNPACKED = 8_000_000
MAX_SHEETS = 30
SAVE_AS_CSV = "open it in your spreadsheet program, choose File > Save As, and pick CSV"
# What a damaged, encrypted or oddly packed archive raises, and what damaged XML in it does.
_BAD_ARCHIVE = (BadZipFile, zlib.error, EOFError, RuntimeError, OSError)
_BAD_XML = (ParseError, LookupError, ValueError, StopIteration)


class _Parts:
    def __init__(self, data: bytes) -> None:
        self._archive, self._room = ZipFile(BytesIO(data)), MAX_UNPACKED

    def read(self, name: str) -> Element:
        # Only these two methods unpack no more than they are asked for.
        if self._archive.getinfo(name).compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise ValueError(name)
        with self._archive.open(name) as part:
            xml = part.read(self._room + 1)
        self._room -= len(xml)
        if self._room < 0:
            message = f"it unpacks to more than {MAX_UNPACKED // 10**6} MB: {SAVE_AS_CSV}"
            raise RosterError(Problem.SPREADSHEET, message)
        # Entities can swell without end, and no spreadsheet declares any.
        if b"<!DOCTYPE" in xml.replace(b"\0", b""):
            raise ValueError(name)
        return fromstring(xml)


def sheets(data: bytes) -> list[list[Row]]:
    """The rows of each sheet that is not hidden."""
    try:
        parts = _Parts(data)
        paths = {
            link.get("Id"): posixpath.join("/xl", link.attrib["Target"]).lstrip("/")
            for link in parts.read("xl/_rels/workbook.xml.rels")
        }
        shared = [path for path in paths.values() if "sharedstrings" in path.lower()]
        strings = [_text(item) for path in shared[:1] for item in parts.read(path)]
        shown = [
            next(value for key, value in sheet.items() if key.endswith("}id"))
            for sheet in parts.read("xl/workbook.xml").iterfind("{*}sheets/{*}sheet")
            if sheet.get("state", "visible") == "visible"
        ]
        if len(shown) > MAX_SHEETS:
            message = f"it has over {MAX_SHEETS} sheets: {SAVE_AS_CSV}"
            raise RosterError(Problem.SPREADSHEET, message)
        return [_rows(parts.read(paths[link]), strings) for link in shown]
    except (*_BAD_ARCHIVE, *_BAD_XML):
        message = f"it is not an .xlsx file that can be read: {SAVE_AS_CSV}"
        raise RosterError(Problem.SPREADSHEET, message) from None


def _rows(sheet: Element, strings: list[str]) -> list[Row]:
    rows = enumerate(sheet.iterfind("{*}sheetData/{*}row"), 1)
    return kept_rows((int(row.get("r", place)), _cells(row, strings)) for place, row in rows)


def _cells(row: Element, strings: list[str]) -> list[str]:
    cells: dict[int, str] = {}
    column = 0
    for cell in row.iterfind("{*}c"):
        column = _column(cell.get("r", "")) or column + 1
        kind, value = cell.get("t"), cell.findtext("{*}v", "")
        if kind == "inlineStr":
            value = "".join(map(_text, cell.iterfind("{*}is")))
        elif kind == "s" and value:
            value = strings[int(value)]
        elif not value and (formula := cell.findtext("{*}f")):
            # A script wrote it, and no spreadsheet has worked it out yet.
            value = f"={formula}"
        if value and kind != "e" and column <= MAX_COLUMNS:
            cells[column] = value
    return [cells.get(place, "") for place in range(1, max(cells, default=0) + 1)]


def _column(reference: str) -> int:
    number = 0
    for letter in reference.rstrip("0123456789")[:3]:
        number = number * 26 + ord(letter.upper()) - ord("A") + 1
    return number


def _text(item: Element) -> str:
    """Plain text or styled runs, without the phonetic guides."""
    runs = [*item.iterfind("{*}t"), *item.iterfind("{*}r/{*}t")]
    text = "".join(run.text or "" for run in runs)
    return re.sub("_x([0-9A-F]{4})_", lambda escape: chr(int(escape[1], 16)), text)

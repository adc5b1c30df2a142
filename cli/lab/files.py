"""The report's folder: the page, and a CSV file for each sheet."""

from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any

from cli.files import write_files
from cli.lab.html_page import Section, Sheet, document
from game.classroom.roster.csv_text import csv_text
from game.errors import PushPopError

PAGE_NAME = "report.html"


def prepare_folder(folder: Path) -> None:
    """Makes the folder before any game is played, so that a bad one costs no time."""
    try:
        if folder.exists() and not folder.is_dir():
            raise PushPopError(f"{folder} is a file: --out needs a folder")
        folder.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()
    except (OSError, ValueError) as error:
        raise PushPopError(f"cannot write {folder}: {getattr(error, 'strerror', error)}") from error


def write_report(
    folder: Path, title: str, facts: Sequence[str], sections: Sequence[Section]
) -> Path:
    """Writes the page and its CSV files, and returns the page's path."""
    texts = {sheet.name: _csv(sheet) for section in sections for sheet in section.sheets}
    texts[PAGE_NAME] = document(title, facts, sections)
    write_files({folder / name: text.encode() for name, text in texts.items()})
    return folder / PAGE_NAME


def printable(name: str) -> str:
    """Replaces the characters of a path that no page or chart can hold."""
    return "".join(each if each.isprintable() else "\N{REPLACEMENT CHARACTER}" for each in name)


def _csv(sheet: Sheet) -> str:
    rows: list[Sequence[Any]] = [sheet.header]
    rows += [[float(f"{x:.9g}") if isinstance(x, float) else x for x in row] for row in sheet.rows]
    marked = csv_text(rows)
    # The mark that Excel needs for other scripts would trip a simple reader.
    return marked[1:] if marked[1:].isascii() else marked

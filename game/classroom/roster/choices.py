"""What a teacher can say about a class list that could be read in more than one way."""

import re
from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from game.classroom.roster.errors import Problem, RosterError

SEPARATORS = {"tab": "\t", "semicolon": ";", "bar": "|", "comma": ",", "none": ""}
NUMBER = r"^\W*\d[\d\W]*$"


class Choices(NamedTuple):
    """How to read a list. What is left out is worked out from the file. All counts start at 1."""

    encoding: str | None = None
    sheet: int | None = None
    # One of SEPARATORS.
    separator: str | None = None
    # The line of the first pupil.
    from_line: int | None = None
    # The columns that make up a name, in its order.
    columns: tuple[int, ...] | None = None
    # Whether each of those cells is a pupil of its own.
    each_cell: bool = False


class Row(NamedTuple):
    line: int
    cells: tuple[str, ...]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def text(self) -> str:
        return " | ".join(self.filled)

    def cell(self, column: int) -> str:
        return self.cells[column - 1] if column <= len(self.cells) else ""


def values(rows: Sequence[Row], column: int) -> list[str]:
    return [cell for row in rows if (cell := row.cell(column))]


def mostly(pattern: str, cells: Sequence[str]) -> bool:
    return sum(bool(re.search(pattern, cell)) for cell in cells) * 2 > len(cells)


class Reason(Enum):
    """Why a row is left out. Each value is the command line's wording."""

    HEADING = "a title or a heading"
    NOTE = "a total or a note"
    UNLIKE = "unlike the pupils' rows"
    ROLE = "not a pupil"
    REPEAT = "the same pupil again"


class Question(Enum):
    """What is unclear about a list. Each value is the command line's wording."""

    SHEET = "more than one sheet may hold the class"
    COMMA = "the comma may be part of a name, or stand between two columns"
    COLUMNS = "it is not clear which columns hold the pupils' names"
    EXTRA_CELLS = "this row has more cells than the header, so a comma may have split a name"


class Option(NamedTuple):
    choices: Choices
    # What this reading gives.
    names: tuple[str, ...]

    def sample(self, among: Sequence["Option"], count: int) -> tuple[str, ...]:
        """A few names, from the first in which the options differ."""
        abreast = enumerate(zip(*(option.names for option in among), strict=False))
        start = next((place for place, names in abreast if len(set(names)) > 1), 0)
        return self.names[start : start + count]


class AmbiguousError(RosterError):
    """The list can be read in several ways. Read it again with the choices of one of `options`."""

    def __init__(self, question: Question, row: Row | None, options: Sequence[Option]) -> None:
        quoted = f" ({row.text[:50]!r})" if row else ""
        message = f"ambiguous: {question.value}{quoted}"
        super().__init__(Problem.AMBIGUOUS, message, row.line if row else None)
        self.question, self.row, self.options = question, row, tuple(options)


class Fork(Exception):
    """Raised while reading, with the choices that would settle it."""

    def __init__(self, question: Question, row: Row | None, ways: Sequence[Choices]) -> None:
        self.question, self.row, self.ways = question, row, ways

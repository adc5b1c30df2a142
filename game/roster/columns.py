"""Which columns of a class list hold the names."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise

from game.roster.choices import Choices, Fork, Question, Row
from game.roster.errors import Problem, RosterError
from game.roster.headings import Heading, heading

_MARKS = (
    {"m", "f", "x"},
    {"l", "p"},
    {"h", "m"},
    {"b", "g"},
    {"y", "n"},
    {"male", "female", "boy", "girl", "yes", "no", "true", "false", "present", "absent"},
    {"niño", "niña", "masculino", "femenino", "sí", "no", "laki-laki", "perempuan"},
)
_MOST_OFFERED = 4
_NUMBER = r"^\W*\d[\d\W]*$"


def name_columns(header: Row | None, rows: Sequence[Row], choices: Choices) -> tuple[int, ...]:
    width = max(len(row.cells) for row in rows)
    if choices.columns:
        if max(choices.columns) > width:
            message = f"there is no column {max(choices.columns)}: the list has {width}"
            raise RosterError(Problem.NO_SUCH_COLUMN, message)
        return choices.columns
    # A lone "Name" above several columns does not say which is meant.
    telling = header and (len(header.cells) > 1 or width == 1)
    if header and telling and (columns := _by_header(header, rows, choices)):
        return columns
    return _by_content(rows, width, choices)


def _values(rows: Sequence[Row], column: int) -> list[str]:
    return [cell for row in rows if (cell := row.cell(column))]


def _mostly(pattern: str, values: Sequence[str]) -> bool:
    return sum(bool(re.search(pattern, value)) for value in values) * 2 > len(values)


def _by_header(header: Row, rows: Sequence[Row], choices: Choices) -> tuple[int, ...]:
    found: dict[Heading | None, list[int]] = {}
    for column, cell in enumerate(header.cells, 1):
        kind = heading(cell)
        values = _values(rows, column) if kind else []
        # "Student" may head a column of numbers.
        if values and not _mostly(r"^[A-Z]{0,3}\d[\d-]*$", values):
            found.setdefault(kind, []).append(column)
    first, middle, last, full, name = (found.get(kind, []) for kind in list(Heading)[:5])
    if not (first and last):
        if last and (name or (full and not _mostly(" ", _values(rows, full[0])))):
            first = name or full
        elif first and name and not _mostly(" ", _values(rows, name[0])):
            last = name
        elif full or name:
            first, middle, last = [*full, *name], [], []
    if len(first) > 1 and not choices.each_cell:
        ways = [choices._replace(columns=(one, *last[at : at + 1])) for at, one in enumerate(first)]
        every = choices._replace(columns=tuple(first), each_cell=True)
        raise Fork(Question.COLUMNS, header, ways[:_MOST_OFFERED] + ([] if last else [every]))
    return (*first, *middle, *last)


def _by_content(rows: Sequence[Row], width: int, choices: Choices) -> tuple[int, ...]:
    values = {column: _values(rows, column) for column in range(1, width + 1)}
    columns = [column for column in values if values[column]]
    # Each test narrows the field, unless it would leave nothing.
    tests: list[Callable[[list[str]], bool]] = [
        partial(_mostly, _NUMBER),
        partial(_mostly, r"\S@\S"),
        lambda cells: any({cell.casefold() for cell in cells} <= marks for marks in _MARKS),
        partial(_mostly, r"\d"),
    ]
    for is_something_else in tests:
        columns = [column for column in columns if not is_something_else(values[column])] or columns
    if len(columns) > 1 and all(_mostly(_NUMBER, values[column]) for column in columns):
        raise RosterError(Problem.NO_NAMES, "it holds numbers, and no names")
    if len(columns) == 1 or choices.each_cell:
        return tuple(columns)
    if len(columns) == 2 and columns[1] == columns[0] + 1:
        given, family = values[columns[0]], values[columns[1]]
        # Whole names would have spaces, and a column of groups would repeat itself.
        varied = all(len(set(part)) * 2 > len(part) or len(part) < 4 for part in (given, family))
        if varied and not _mostly(" ", given) and len(family) * 2 >= len(given):
            return tuple(columns)
    offered = columns[:3]
    picks = [*((column,) for column in offered), *pairwise(offered)]
    picks.append(tuple(offered) if len(offered) > 2 else tuple(reversed(offered)))
    ways = [choices._replace(columns=pick) for pick in picks]
    every = choices._replace(each_cell=True)
    raise Fork(Question.COLUMNS, rows[0], [every, *ways] if len(rows) == 1 else [*ways, every])

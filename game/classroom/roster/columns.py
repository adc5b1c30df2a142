"""Which columns of a class list hold the names."""

import re
from collections.abc import Sequence
from itertools import pairwise

from game.classroom.roster.choices import NUMBER, Choices, Fork, Question, Row, mostly, values
from game.classroom.roster.errors import Problem, RosterError
from game.classroom.roster.headings import Heading, heading

Columns = tuple[int, ...]
_MARK = (
    r"(?i)^(.|male|female|boy|girl|yes|no|true|false|present|absent"
    r"|niño|niña|masculino|femenino|sí|laki-laki|perempuan)$"
)
_MOST_OFFERED = 4


def name_columns(header: Row, rows: Sequence[Row], choices: Choices) -> list[Columns]:
    """The columns that make a name, for each of the lists that stand side by side."""
    width = max(len(row.cells) for row in rows)
    if choices.columns and max(choices.columns) > width:
        message = f"there is no column {max(choices.columns)}: the list has {width}"
        raise RosterError(Problem.NO_SUCH_COLUMN, message)
    # A lone "Name" above several columns does not say which is meant.
    may_be_header = not choices.columns and (len(header.cells) > 1 or width == 1)
    lists = _by_header(header, rows, choices) if may_be_header else []
    lists = lists or [choices.columns or _by_content(rows, width, choices)]
    last = max(len(header.cells), *map(max, lists))
    overlong = [row for row in rows if any(row.cells[last:])]
    if overlong and may_be_header and len(header.cells) > 1 and len(lists) == 1:
        ways = [choices._replace(columns=(*lists[0], *more)) for more in ([], [max(lists[0]) + 1])]
        raise Fork(Question.EXTRA_CELLS, overlong[0], ways)
    return [(at,) for columns in lists for at in columns] if choices.each_cell else lists


def _by_header(header: Row, rows: Sequence[Row], choices: Choices) -> list[Columns]:
    found: dict[Heading | None, list[int]] = {}
    # A preferred name counts only where there is no other.
    others = {heading(label) for label in header.filled if "preferred" not in label.lower()}
    for column, label in enumerate(header.cells, 1):
        kind = heading(label)
        cells = [] if "preferred" in label.lower() and kind in others else values(rows, column)
        # "Student" may head a column of numbers.
        if cells and not mostly(r"^[A-Z]{0,3}\d[\d-]*$", cells):
            found.setdefault(kind, []).append(column)
    first, middle, last, full, name, groups = (found.get(kind, []) for kind in list(Heading)[:6])
    last.sort(key=lambda at: bool(re.search("(?i)materno|segundo", header.cell(at))))
    if not (first and last):
        if last and (name or (full and not mostly(" ", values(rows, full[0])))):
            first = name or full
        elif first and name and not mostly(" ", values(rows, name[0])):
            last = name
        elif full or name:
            first, middle, last = [*full, *name], [], []
    # "No, Name, No, Name" is one list in two blocks.
    blocks = not last and 1 < len(set(header.filled)) == len(header.filled) / max(1, len(first))
    if len(first) > 1 and not blocks and not choices.each_cell:
        ways = [choices._replace(columns=(one, *last[at : at + 1])) for at, one in enumerate(first)]
        every = choices._replace(columns=tuple(first), each_cell=True)
        raise Fork(Question.COLUMNS, header, ways[:_MOST_OFFERED] + ([] if last else [every]))
    if middle or last:
        return [(*first, *middle, *last)]
    return [_merged(header, rows, column) for column in first or groups]


def _merged(header: Row, rows: Sequence[Row], start: int) -> Columns:
    """The columns under one heading, each of which holds a part of the name."""
    names, end = values(rows, start), start + 1
    while not header.cell(end) and not mostly(" ", names):
        cells = values(rows, end)
        if len(cells) * 2 <= len(names) or mostly(rf"{_MARK}|[\d@]", cells):
            break
        end += 1
    return tuple(range(start, end))


def _by_content(rows: Sequence[Row], width: int, choices: Choices) -> Columns:
    cells = {column: values(rows, column) for column in range(1, width + 1)}
    columns = [column for column in cells if cells[column]]
    # Each pattern narrows the field, unless it would leave nothing.
    for other in (NUMBER, r"\S@\S", _MARK, r"\d"):
        columns = [column for column in columns if not mostly(other, cells[column])] or columns
    if len(columns) > 1 and all(mostly(NUMBER, cells[column]) for column in columns):
        raise RosterError(Problem.NO_NAMES, "it holds numbers, and no names")
    if len(columns) == 1 or choices.each_cell:
        return tuple(columns)
    if len(columns) == 2 and columns[1] == columns[0] + 1:
        given, family = cells[columns[0]], cells[columns[1]]
        # Whole names would have spaces, and a column of groups would repeat itself.
        varied = all(len(set(part)) * 2 > len(part) or len(part) < 4 for part in (given, family))
        if varied and not mostly(" ", given) and len(family) * 2 >= len(given):
            return tuple(columns)
    offered = columns[:3]
    picks = [*((column,) for column in offered), *pairwise(offered)]
    picks.append(tuple(offered) if len(offered) > 2 else tuple(reversed(offered)))
    ways = [choices._replace(columns=pick) for pick in picks]
    every = choices._replace(each_cell=True)
    raise Fork(Question.COLUMNS, rows[0], [every, *ways] if len(rows) == 1 else [*ways, every])

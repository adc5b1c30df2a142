"""Which rows of a class list are pupils."""

import re
from collections.abc import Sequence
from itertools import pairwise

from game.roster.choices import Choices, Fork, Question, Row
from game.roster.headings import header_of, is_header, is_subheading, is_title, is_total

_LONGEST_TITLE = 3
_RULE = re.compile(r"[-=_*~.+|–—… ]+|```\w*")
_NUMBER = re.compile(r"\d[\d\W]*")


def header_and_body(rows: Sequence[Row], choices: Choices) -> tuple[Row | None, list[Row]]:
    rows = [row for row in rows if not _RULE.fullmatch(row.text)]
    if choices.from_line:
        above = [row for row in rows if row.line < choices.from_line]
        header, body = header_of(above), rows[len(above) :]
    elif header := header_of(rows):
        body = [row for row in rows if row.line > header.line]
        above = [row for row in rows if row.line < header.line and not is_title(row)]
        alike = [
            row for row in above if len(row.filled) >= len(header.filled) and not is_header(row)
        ]
        if len(alike) >= _LONGEST_TITLE and body:
            raise _title_or_pupil(alike[0], body[0], choices)
    else:
        body = _below_title(rows, choices)
    while len(body) > 1 and _is_footer(body[-1], body[:-1]):
        body.pop()
    # A long list repeats its header on each page, and may have a heading for each group.
    return header, [row for row in body if not _is_interruption(row, header)]


def _is_remark(row: Row, others: Sequence[Row]) -> bool:
    """A title, a total or a date, which the rows that lie furthest in are not like."""
    typical = others[len(others) // 2]
    if is_title(row):
        # In "Class 3 | Ana", every row begins like a title.
        return len(row.filled) == 1 or not is_title(typical)
    return all(map(_NUMBER.fullmatch, row.filled)) and not _NUMBER.fullmatch(typical.text)


def _is_footer(row: Row, others: Sequence[Row]) -> bool:
    """Stricter, as the last pupil may be a Rosa Grado."""
    narrow = len(row.filled) < len(others[len(others) // 2].filled)
    return (narrow or not is_title(row) or is_total(row)) and _is_remark(row, others)


def _is_interruption(row: Row, header: Row | None) -> bool:
    if is_subheading(row) or (header and row.filled == header.filled):
        return True
    alone = len(row.filled) == 1
    return row.filled[0].startswith("# ") or (alone and row.text.endswith(":"))


def _below_title(rows: Sequence[Row], choices: Choices) -> list[Row]:
    body = list(rows)
    while len(body) > 1 and _is_surely_title(body[0], body[1:]):
        del body[0]
    if len(body) < 3:
        return body
    first, *rest = body
    set_apart = rest[0].line > first.line + 1
    narrow = len(first.filled) == 1 and all(len(row.filled) > 1 for row in rest)
    odd = _has_digit(first) and not any(map(_has_digit, rest)) and first.text[0].isalnum()
    if set_apart and (narrow or odd):
        return rest
    unbroken = len(rest) > 2 and all(one.line + 1 == two.line for one, two in pairwise(rest))
    if narrow or odd or (set_apart and unbroken and len(first.filled) == 1):
        raise _title_or_pupil(first, rest[0], choices)
    return body


def _is_surely_title(row: Row, rest: Sequence[Row]) -> bool:
    if is_subheading(row):
        return True
    # Words above a column of numbers are a header, in whatever language.
    return _is_remark(row, rest) or any(
        re.fullmatch(r"\D{2,}|#", cell) and all(_NUMBER.fullmatch(r.cell(column)) for r in rest)
        for column, cell in enumerate(row.cells, 1)
        if len(rest) > 1 and len(row.filled) > 1
    )


def _has_digit(row: Row) -> bool:
    return any(map(str.isdigit, row.text))


def _title_or_pupil(doubtful: Row, sure: Row, choices: Choices) -> Fork:
    ways = [choices._replace(from_line=row.line) for row in (sure, doubtful)]
    return Fork(Question.TITLE, doubtful, ways)

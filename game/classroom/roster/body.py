"""Which rows of a class list are pupils, judged by what the pupils' rows have in common."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from game.classroom.roster.choices import NUMBER, Reason, Row, mostly, values
from game.classroom.roster.headings import ID, OWN_ID, PUPIL, ROLE, heading, is_title, words_of
from game.classroom.roster.names import name_words, plain

_ADULTS = re.compile(
    r"(\w+ )?(staff|teachers|assistants|adults|parents|volunteers|(parent|adult) helpers|docentes"
    r"|maestr[oa]s|profesor[ae]s|padres( de familia)?|voluntarios|personal|staf|orang tua)|guru"
)
_GUARDIAN = re.compile(r"parent|guardian|contact|relation|phone|padre|tutor|wali|orang tua")


def body_of(rows: Sequence[Row], header: Row) -> list[Row]:
    """The rows below the title and the header, which a long list repeats on each page."""
    if not header.cells:
        start = next(at for at, row in enumerate(rows) if not _is_title_of(row, rows[at + 1 :]))
        return list(rows[start:])
    above = [row for row in rows if row.line < header.line]
    alike = [row for row in above if len(row.filled) >= len(header.filled) and not is_title(row)]
    # Sorting a sheet can put its header among the pupils.
    misplaced = alike if len(alike) > 2 else []
    # A title comes again on each page, with another number.
    titles = {re.sub(r"\d+", "0", row.text) for row in above if not misplaced}
    below = rows[len(above) + 1 :]
    return misplaced + [row for row in below if re.sub(r"\d+", "0", row.text) not in titles]


def _is_title_of(row: Row, rest: Sequence[Row]) -> bool:
    alone = len(row.filled) == 1
    if rest and is_title(row):
        # In "Class 3 | Ana", every row begins like a title.
        return alone or not is_title(rest[len(rest) // 2])
    if len(rest) < 2:
        return False
    if not alone:
        # Words above a column of numbers are a header, in whatever language.
        words = [at for at, cell in enumerate(row.cells, 1) if re.fullmatch(r"\D{2,}|#", cell)]
        return any(all(re.match(NUMBER, other.cell(at)) for other in rest) for at in words)
    dated = re.match(r"(?=\w).*\d", row.text) and not any(re.search(r"\d", r.text) for r in rest)
    apart = rest[0].line > row.line + 1 and rest[-1].line - rest[0].line == len(rest) - 1 > 1
    return bool(dated) or apart or all(len(other.filled) > 1 for other in rest)


def adults_in(rows: Sequence[Row]) -> set[Row]:
    """Each heading such as "Staff", and the rows under it as far as a gap or another heading."""
    headings = {row for row in rows if not row.filled[1:] and _ADULTS.fullmatch(words_of(row.text))}
    adults = set(headings)
    for above, row in pairwise(rows):
        goes_on = above in adults and row.line == above.line + 1
        if (goes_on or above in headings) and not heading(row.filled[0]):
            adults.add(row)
    return adults


def left_out(header: Row, names: dict[Row, str]) -> dict[Row, Reason]:
    """Of the rows that seem to hold a name, those that are no pupil, or no further one."""
    rows, people = sorted(names), len(set(names.values()))
    width = max((len(row.cells) for row in rows), default=0)
    ids = [at for at in range(1, width + 1) if _tells_apart(header, rows, at, people)]
    reasons = dict.fromkeys(_unlike(rows, ids), Reason.UNLIKE)
    kept = {row: name_words(plain(names[row])) for row in rows if row not in reasons}
    reasons |= dict.fromkeys(_repeats(header, kept, ids), Reason.REPEAT)
    for at, label in enumerate(header.cells, 1):
        roles = values(rows, at) if ROLE.search(words_of(label)) else []
        others = {role for role in roles if not PUPIL.search(words_of(role))}
        if others != set(roles):
            reasons |= {row: Reason.ROLE for row in rows if row.cell(at) in others}
    return reasons


def _tells_apart(header: Row, rows: Sequence[Row], column: int, people: int) -> bool:
    """Whether a column tells pupils apart: numbers, ids or e-mails, but not a school's one id."""
    cells, label = values(rows, column), header.cell(column)
    # A second list, beside the first, has its own numbers under no heading.
    may_count = column == 1 or (header.cells and not label)
    numbering = may_count and [cell.rstrip(".") for cell in cells[:2]] == ["1", "2"]
    fitting = numbering or "#" in label or ID.search(words_of(label)) or mostly(r"\S@\S", cells)
    return bool(fitting) and len(set(cells)) > max(1, people // 3)


def _unlike(rows: Sequence[Row], ids: Sequence[int]) -> Iterator[Row]:
    """The rows that have no id, and stand apart from the others or are filled in differently."""
    # "Signed" in a column of numbers is no id.
    forms = {at: r"[\d@]" if mostly(r"[\d@]", values(rows, at)) else "." for at in ids}
    sure = {row for row in rows if any(re.search(forms[at], row.cell(at)) for at in ids)}
    filled = Counter(at for row in sure or rows for at, cell in enumerate(row.cells, 1) if cell)
    usual = [at for at in filled if filled[at] * 3 > len(sure or rows) * 2 and at not in ids]
    full = {row for row in rows if all(map(row.cell, usual))}
    step = min((two.line - one.line for one, two in pairwise(rows)), default=1)
    end = max((row.line for row in sure or full), default=0)
    for row in rows:
        odd = row not in full and (sure or is_title(row))
        if row not in sure and (odd or row.line > end + step):
            yield row
        else:
            end = max(end, row.line)


def _repeats(header: Row, names: dict[Row, tuple[str, ...]], ids: Sequence[int]) -> Iterator[Row]:
    """The rows that repeat a pupil.

    Namesakes are two pupils, unless they share an id or each row is an event, a mark or a guardian.
    """
    recurring = len(set(names.values())) * 2 <= len({row.cells for row in names})
    is_log = recurring or mostly(r"\d:\d\d", [row.text for row in names])
    own = [at for at in ids if OWN_ID.fullmatch(words_of(header.cell(at)))]
    theirs = [at for at, label in enumerate(header.cells, 1) if _GUARDIAN.search(words_of(label))]
    # One repeated name proves nothing, unless the rows begin with the guardian.
    many = len(names) - len(set(names.values())) > max(1, len(names) // 5)
    per_guardian = theirs and (theirs[0] == 1 or many)
    seen: set[object] = set()
    for row, name in names.items():
        # Siblings share an address. Only a pupil's own id outweighs another spelling.
        marks = {(at, row.cell(at), name) for at in ids if row.cell(at)}
        marks |= {(at, row.cell(at), (word,)) for at in own for word in name if row.cell(at)[1:]}
        if per_guardian:
            own_cells = tuple(cell for at, cell in enumerate(row.cells, 1) if at not in theirs)
            marks.add((0, "", own_cells))
        if marks & seen or (is_log and not marks and name in seen):
            yield row
        seen |= {name, *marks}

"""The class report as a plain page, for a browser to print."""

from collections.abc import Iterator, Sequence
from datetime import date

from game.classroom.details import Details
from game.classroom.results import Grade
from game.classroom.roster.overview import help_groups, tried_skills
from game.classroom.roster.pupils import Pupil
from game.maths.topics import Topic
from scenes.adults.teacher.paper_words import CLASS_PROGRESS, WHO_NEEDS_HELP
from scenes.adults.teacher.report_words import level_name, name_of, no_help_needed, pupil_count
from scenes.adults.teacher.results_tables import Cell, Table, tables
from scenes.adults.teacher.results_words import STANDINGS, standing_name
from scenes.classroom.roster_words import class_name
from scenes.engine.i18n import _, number
from scenes.paper.markup import Html, document, joined, table, tag
from scenes.table.maths.skill_words import skill_name
from sprites.widgets.grades import FILLS

# How many columns fit across a sheet.
_MARKS_ACROSS, _WORDS_ACROSS = 24, 6
_SIGNS = {Grade.QUICK: "★", Grade.RIGHT: "✓", Grade.MISSED: "✕", Grade.CLUED: "○", None: "·"}
_STYLE = """
.paper table { width: 100%; margin: 4pt 0 8pt; font-size: 10pt }
.paper td { padding: 1.5pt 4pt; text-align: center; line-height: 1.2 }
.paper th:first-child { width: 46mm }
.paper td:first-child { text-align: start; max-width: 46mm; white-space: nowrap; overflow: hidden;
  text-overflow: ellipsis }
.paper .words th:first-child, .paper .words td:first-child { width: 58mm; max-width: 58mm }
.paper .words tr:nth-child(even) { background: #F3F4FA }
.paper div + div { break-inside: avoid }
.paper .grid td, .paper .grid th { padding-block: 0; line-height: 1.5 }
.paper .grid td + td, .paper .grid th { padding: 0 }
.paper .grid th { font-size: 9pt; line-height: 1.1; white-space: pre-line }
.paper i { display: inline-block; width: 100%; min-width: 5.4mm; font-style: normal }
.paper p i { width: auto; margin: 0 3pt 0 8pt; text-align: center }
.paper .MISSED { color: white }
""" + "".join(f".paper .{grade.name} {{ background: {FILLS[grade]} }}\n" for grade in Grade)


def report_page(
    pupils: Sequence[Pupil], details: Details, topic: Topic | None, today: date, language: str
) -> str:
    names = [f"{place}. {name_of(pupil)}" for place, pupil in enumerate(pupils, 1)]
    about = class_name(details), pupil_count(len(pupils)), str(today)
    body = [tag("h1", _(CLASS_PROGRESS)), tag("p", " · ".join(about))]
    for each in (*tables(pupils, names, details.homeworks, topic), *_skills(pupils, names)):
        body += _section(each)
    body += _help(pupils, names)
    return document(_(CLASS_PROGRESS), language, *body, style=_STYLE)


def _section(shown: Table) -> Iterator[Html]:
    heading = [tag("h2", shown.title), *(tag("p", tag("small", note)) for note in shown.notes)]
    if shown.is_grid:
        heading.append(
            tag("p", *(joined([_cell(each), standing_name(each)]) for each in STANDINGS))
        )
    if not shown.headings:
        yield from heading
    for part in shown.parts(_MARKS_ACROSS if shown.is_grid else _WORDS_ACROSS):
        stacked = [each.replace(" ", "\n") for each in part.headings]
        rows = zip(part.labels, part.rows, strict=True)
        cells = ([tag("bdi", label), *map(_cell, row)] for label, row in rows)
        made = table([part.corner, *(stacked if shown.is_grid else part.headings)], cells)
        yield tag("div", *heading, made, class_="grid" if shown.is_grid else "words")


def _cell(cell: Cell) -> str:
    if isinstance(cell, str):
        return cell
    return tag("i", _SIGNS[cell], class_="" if cell is None else cell.name)


def _skills(pupils: Sequence[Pupil], names: Sequence[str]) -> Iterator[Table]:
    """The heat map, if anyone's progress has been taken in."""
    if skills := [skill for group in tried_skills(pupils).values() for skill in group]:
        headings = [_("Answers given"), _("Right first time"), *map(skill_name, skills)]
        rows = [
            [
                *map(number, pupil.totals),
                *(level_name(level) if level else "" for level in map(pupil.level, skills)),
            ]
            for pupil in pupils
        ]
        yield Table(_("Heat map"), [], headings, rows, names)


def _help(pupils: Sequence[Pupil], names: Sequence[str]) -> Iterator[Html]:
    groups = help_groups(pupils)
    if not groups and any(pupil.results for pupil in pupils):
        return
    yield tag("h2", _(WHO_NEEDS_HELP))
    if not groups:
        yield tag("p", no_help_needed(pupils))
    for skill, members in groups:
        yield tag("p", tag("b", skill_name(skill)), ": ", ", ".join(names[at] for at in members))

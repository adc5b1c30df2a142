"""A class's results as tables: those of the PDF and the printed page, and the CSV's columns."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from game.classroom.details import SetWork
from game.classroom.findings import hardest_for_pupil, topics_with_results
from game.classroom.findings_class import Findings
from game.classroom.findings_homework import handed_in
from game.classroom.findings_weeks import Score, points_gained
from game.classroom.results import Grade
from game.classroom.roster.pupils import Pupil
from game.maths.topics import Topic
from scenes.adults.teacher import results_words as words
from scenes.engine.i18n import _, number
from scenes.table.topic_words import topic_name

# A grade, or None for a fact that was not asked, is shown as its mark.
Cell = str | Grade | None
_OWN_HARDEST = 5


class Table(NamedTuple):
    title: str
    notes: Sequence[str]
    headings: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    # What stands before each row: a pupil's name, or a fact or a week under `corner`.
    labels: Sequence[str]
    corner: str = ""
    is_grid: bool = False

    def parts(self, most: int) -> list["Table"]:
        """Its columns, shared out evenly among as few tables as hold `most` each."""
        count = len(self.headings)
        each = ceil(count / ceil(count / most)) if count else 1
        spans = (slice(first, first + each) for first in range(0, count, each))
        return [
            self._replace(headings=self.headings[span], rows=[row[span] for row in self.rows])
            for span in spans
        ]


class Column(NamedTuple):
    heading: str
    # One for each pupil.
    cells: Sequence[str | int]


def findings_for(pupils: Sequence[Pupil], topic: Topic | None) -> list[Findings]:
    """Of one topic, or of every one that has results."""
    topics = [topic] if topic else topics_with_results(pupils)
    return [Findings.of(pupils, each) for each in topics]


def tables(
    pupils: Sequence[Pupil], names: Sequence[str], homeworks: Sequence[SetWork], topic: Topic | None
) -> Iterator[Table]:
    if homeworks and pupils:
        yield _homework(pupils, names, homeworks)
    for found in findings_for(pupils, topic):
        if not found.class_weeks:
            yield Table(topic_name(found.topic), [_("No answers yet.")], [], [], [])
            continue
        if found.hardest:
            yield _hardest(found)
        grids = [facts_grid(found, names)] if found.has_facts else []
        for table in _class_weeks(found), *grids, pupils_weeks(found, names):
            yield table._replace(title=f"{topic_name(found.topic)}: {table.title}")


def _homework(pupils: Sequence[Pupil], names: Sequence[str], works: Sequence[SetWork]) -> Table:
    works = works[::-1]
    handed = [[handed_in(pupil, work) for pupil in pupils] for work in works]
    rows = [list(map(words.handed_in_cell, row)) for row in zip(*handed, strict=True)]
    headings = list(map(words.homework_name, works))
    notes = [f"{headings[0]}. {words.homework_line(handed[0])}", _("Right first time / answers")]
    return Table(_("Homework"), notes, headings, rows, names)


def _hardest(found: Findings) -> Table:
    title = f"{topic_name(found.topic)}: {_('Hardest')}"
    headings = _("Pupils asked"), _("Still miss it"), _("Ever missed it")
    counts = ((hard.asked, hard.still_missing, hard.ever_missed) for hard in found.hardest)
    labels = [words.sum_name(hard.sum, solved=True) for hard in found.hardest]
    notes = [_("Each stands for all the sums of its card.")] if found.items[0].card else []
    return Table(title, notes, headings, [list(map(str, row)) for row in counts], labels)


def _class_weeks(found: Findings) -> Table:
    headings = _("Pupils asked"), _("Answers given"), _("Right first time"), _("Quick")
    rows = [
        [
            str(sum(monday in weeks for weeks in found.weeks)),
            number(score.answers),
            words.week_cell(score),
            words.week_cell(score._replace(right=score.quick)),
        ]
        for monday, score in found.class_weeks.items()
    ]
    notes = words.change_line(found.change), words.cause_note()
    return Table(_("Weeks"), notes, headings, rows, list(map(str, found.class_weeks)), _("Week of"))


def facts_grid(found: Findings, names: Sequence[str]) -> Table:
    rows = [[record.standing for record in row] for row in found.grid]
    headings = list(map(words.item_name, found.items))
    return Table(_("Facts"), [words.standings_note()], headings, rows, names, is_grid=True)


def pupils_weeks(found: Findings, names: Sequence[str]) -> Table:
    headings = [words.change_name(), *map(words.day_name, found.class_weeks)]
    rows = [
        [words.own_change(weeks), *(words.week_cell(weeks.get(day)) for day in found.class_weeks)]
        for weeks in found.weeks
    ]
    return Table(_("Each pupil"), [words.weeks_note()], headings, rows, names)


def columns(
    pupils: Sequence[Pupil], homeworks: Sequence[SetWork], topic: Topic | None
) -> Iterator[Column]:
    """For the CSV, which keeps one row to a pupil."""
    for work in homeworks:
        title = f"{_('Homework')} {work.day} {work.code} ({topic_name(work.topic)})"
        handed = [handed_in(pupil, work) for pupil in pupils]
        yield Column(title, [words.stage_name(each.stage) for each in handed])
        yield from _counts(title, [each.score for each in handed])
    for found in findings_for(pupils, topic):
        for heading, cells in _topic_columns(found):
            yield Column(f"{topic_name(found.topic)}: {heading}", cells)


def _topic_columns(found: Findings) -> Iterator[Column]:
    for grade in Grade.QUICK, Grade.RIGHT, Grade.MISSED:
        counts = [sum(record.standing is grade for record in row) for row in found.grid]
        yield Column(words.standing_name(grade), counts)
    own = (hardest_for_pupil(pupil, found.topic)[:_OWN_HARDEST] for pupil in found.pupils)
    yield Column(_("Hardest"), [" / ".join(map(words.sum_name, sums)) for sums in own])
    ranked = [
        (_("Class’s hardest {place} ({fact})").format(place=at, fact=words.item_name(item)), item)
        for at, (item, *_rest) in enumerate(found.hardest, 1)
    ]
    for heading, item in (*ranked, *((words.item_name(item), item) for item in found.items)):
        standings = (record.standing for record in found.column(item))
        cells = ["" if each is None else words.standing_name(each) for each in standings]
        yield Column(heading, cells)
    for monday in found.class_weeks:
        scores = [weeks.get(monday, Score()) for weeks in found.weeks]
        yield from _counts(f"{_('Week of')} {monday}", scores)
    changes = map(points_gained, found.weeks)
    yield Column(words.change_name(), ["" if points is None else points for points in changes])


def _counts(title: str, scores: Sequence[Score]) -> Iterator[Column]:
    for place, name in enumerate((_("Answers given"), _("Right first time"), _("Quick"))):
        yield Column(f"{title}: {name}", [each[place] if each.answers else "" for each in scores])

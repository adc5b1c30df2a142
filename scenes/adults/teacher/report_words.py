"""A class's progress in words: for the screens, the CSV file and the PDF alike."""

from collections.abc import Iterator, Sequence

from game.classroom.details import SetWork
from game.classroom.roster.csv_text import csv_text
from game.classroom.roster.pupils import Pupil
from game.classroom.roster.standing import Level
from game.maths.skills import SKILLS
from game.maths.topics import Topic
from scenes.adults.teacher.results_tables import Column, columns
from scenes.engine.i18n import N_, _, ngettext, number
from scenes.table.maths.skill_words import skill_name

_LEVELS = (N_("Not tried"), N_("Needs help"), N_("Practising"), N_("Secure"))


def level_name(level: Level) -> str:
    return _(_LEVELS[level])


def tricky_note() -> str:
    return _("* with carrying, exchanging or a remainder")


def pupil_count(count: int) -> str:
    return ngettext("{count} pupil", "{count} pupils", count).format(count=count)


def name_of(pupil: Pupil) -> str:
    return pupil.name or _("Player with no name")


def progress_line(pupil: Pupil) -> str:
    answers, right = pupil.totals
    if not answers:
        return _("No answers yet.")
    words = _("Answers: {answers}. Right first time: {right}.")
    return words.format(answers=number(answers), right=number(right))


def no_help_needed(pupils: Sequence[Pupil]) -> str:
    if any(pupil.answers or pupil.levels for pupil in pupils):
        return _("Nobody needs help just now.")
    return _("No progress yet. Take in your pupils’ codes or files first.")


def class_csv(
    pupils: Sequence[Pupil],
    separator: str = ",",
    homeworks: Sequence[SetWork] = (),
    topic: Topic | None = None,
) -> str:
    """With no topic, it covers every one that has results."""
    totals = [pupil.totals for pupil in pupils]
    first = [
        Column(_("Name"), list(map(name_of, pupils))),
        Column(_("List number"), range(1, len(pupils) + 1)),
        Column(_("Answers given"), [answers for answers, _right in totals]),
        Column(_("Right first time"), [right for _answers, right in totals]),
    ]
    # Spreadsheets find a column by its place, so the skills keep theirs even when all are blank.
    rest = *_skill_columns(pupils), *columns(pupils, homeworks, topic)
    rows = zip(*([heading, *cells] for heading, cells in (*first, *rest)), strict=True)
    return csv_text(rows, separator)


def _skill_columns(pupils: Sequence[Pupil]) -> Iterator[Column]:
    needs = (map(skill_name, pupil.needs_help_with()) for pupil in pupils)
    yield Column(_("Needs help with"), list(map(" / ".join, needs)))
    for skill in SKILLS:
        levels = (pupil.level(skill) for pupil in pupils)
        yield Column(skill_name(skill), [level_name(level) if level else "" for level in levels])

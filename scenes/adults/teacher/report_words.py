"""A class's progress in words: for the screens, the CSV file and the PDF alike."""

from collections.abc import Sequence

from game.classroom.details import SetWork
from game.classroom.roster.csv_text import csv_text
from game.classroom.roster.pupils import Pupil
from game.classroom.roster.standing import Level
from game.maths.skills import SKILLS
from game.maths.topics import Topic
from scenes.adults.teacher.results_tables import columns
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
    if any(pupil.answers for pupil in pupils):
        return _("Nobody needs help just now.")
    return _("No progress yet. Take in your pupils’ codes or files first.")


def class_csv(
    pupils: Sequence[Pupil],
    separator: str = ",",
    homeworks: Sequence[SetWork] = (),
    topic: Topic | None = None,
) -> str:
    """With no topic, it covers every one that has results."""
    # Skills come only from progress. Without any, they would be a screen of blanks before results.
    has_skills = any(pupil.standings for pupil in pupils) or not any(
        pupil.summaries for pupil in pupils
    )
    skills = [_("Needs help with"), *map(skill_name, SKILLS)] if has_skills else []
    header = [_("Name"), _("List number"), _("Answers given"), _("Right first time")]
    rows: list[list[str | int]] = [[*header, *skills]]
    for place, pupil in enumerate(pupils, 1):
        needs = " / ".join(map(skill_name, pupil.needs_help_with()))
        levels = [level_name(level) if level else "" for level in map(pupil.level, SKILLS)]
        rows.append([name_of(pupil), place, *pupil.totals, *([needs, *levels] if skills else [])])
    for heading, cells in columns(pupils, homeworks, topic):
        for row, cell in zip(rows, [heading, *cells], strict=True):
            row.append(cell)
    return csv_text(rows, separator)

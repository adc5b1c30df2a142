"""The class list in words: its names, and why a change to it was refused."""

from game.classroom.details import MAX_CLASS_NAME, MAX_CLASSES, Details
from game.classroom.roster.errors import Problem, RosterError
from game.classroom.roster.names import MAX_PUPILS
from game.classroom.roster.short_names import shorter_forms
from game.progress.player import MAX_NAME_LENGTH
from scenes.engine.i18n import N_, _
from sprites.engine.lettering import shortened
from sprites.engine.writing_systems import drawable

_PROBLEMS = {
    Problem.NO_NAMES: N_("No names were found there."),
    Problem.TOO_BIG: N_("A class list can be 1 MB at most."),
    Problem.TOO_MANY: N_("The list holds {pupils} pupils at most."),
    Problem.TOO_WIDE: N_("That file has too many cells. Keep only the columns with names."),
    Problem.NAME_TOO_LONG: N_("A name can have {letters} letters at most."),
    Problem.NOT_TEXT: N_("That is not a list of names. Use a CSV, .xlsx or plain text file."),
    Problem.SPREADSHEET: N_(
        "That spreadsheet can’t be read. Open it, choose File, then Save As, and pick CSV."
    ),
    Problem.GARBLED: N_("Some letters are garbled. Save the list again, as CSV UTF-8."),
    Problem.OPEN_QUOTE: N_("A quotation mark is never closed."),
    Problem.NO_SUCH_PUPIL: N_("That pupil is no longer on the list."),
    Problem.CODE_MISTYPED: N_("That code has a mistake. Check each letter and digit."),
    Problem.CODE_NEWER: N_("That code is from a newer PushPop. Update this one first."),
    Problem.TOO_MANY_CLASSES: N_("A device holds {classes} classes at most. Delete one first."),
    Problem.CLASS_UNNAMED: N_("A class needs a name."),
    Problem.CLASS_NAME_TOO_LONG: N_("A name can have {letters} letters at most."),
    Problem.CLASS_NAME_TAKEN: N_("Another class has that name."),
    Problem.NOT_A_CLASS: N_("That is not a class’s file. Its name ends in .pushpop-class.json."),
    Problem.CLASS_DAMAGED: N_("That class’s file is damaged. Save it again on the other device."),
    Problem.CLASS_NEWER: N_("That class is from a newer PushPop. Update this one first."),
}


def problem_words(error: RosterError) -> str:
    words = _(_PROBLEMS.get(error.problem, _PROBLEMS[Problem.NO_NAMES]))
    letters = MAX_CLASS_NAME if error.problem is Problem.CLASS_NAME_TOO_LONG else MAX_NAME_LENGTH
    words = words.format(pupils=MAX_PUPILS, letters=letters, classes=MAX_CLASSES)
    if error.line is None:
        return words
    return _("Line {line}: {problem}").format(line=error.line, problem=words)


def shown(text: str, ems: float) -> str:
    """A teacher's text, cut to a width."""
    return shortened(drawable(text[:120]), ems)


def short_name(name: str, ems: float) -> str:
    """A pupil's name in a width. The other names give way before the given name does."""
    forms = [drawable(form) for form in shorter_forms(name[:120])]
    return next((form for form in forms if shortened(form, ems) == form), shown(forms[-1], ems))


def class_name(details: Details) -> str:
    return details.name or _("My class")

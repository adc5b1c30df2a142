"""The class list in words: its names, and why a change to it was refused."""

from game.classroom.roster.errors import Problem, RosterError
from game.classroom.roster.names import MAX_PUPILS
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
}


def problem_words(error: RosterError) -> str:
    words = _(_PROBLEMS.get(error.problem, _PROBLEMS[Problem.NO_NAMES]))
    words = words.format(pupils=MAX_PUPILS, letters=MAX_NAME_LENGTH)
    if error.line is None:
        return words
    return _("Line {line}: {problem}").format(line=error.line, problem=words)


def shown(text: str, ems: float) -> str:
    """A teacher's text, cut to a width."""
    return shortened(drawable(text[:120]), ems)

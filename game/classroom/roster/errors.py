"""Why a class, its list or a progress code was refused."""

from enum import Enum, auto

from game.errors import PushPopError


class Problem(Enum):
    NO_NAMES = auto()
    TOO_BIG = auto()
    TOO_MANY = auto()
    TOO_WIDE = auto()
    NAME_TOO_LONG = auto()
    # A picture, a PDF or some other file that holds no plain text.
    NOT_TEXT = auto()
    # A spreadsheet that has to be saved as CSV first.
    SPREADSHEET = auto()
    # Letters that were lost or garbled before the file got here.
    GARBLED = auto()
    OPEN_QUOTE = auto()
    NO_SUCH_COLUMN = auto()
    NO_SUCH_SHEET = auto()
    AMBIGUOUS = auto()
    NO_SUCH_PUPIL = auto()
    CODE_MISTYPED = auto()
    CODE_NEWER = auto()
    TOO_MANY_CLASSES = auto()
    NO_SUCH_CLASS = auto()
    CLASS_UNNAMED = auto()
    CLASS_NAME_TOO_LONG = auto()
    CLASS_NAME_TAKEN = auto()
    NOT_A_CLASS = auto()
    CLASS_DAMAGED = auto()
    CLASS_NEWER = auto()


class RosterError(PushPopError):
    """A refusal, worded for the command line. Screens put `problem` and `line` into words."""

    def __init__(self, problem: Problem, message: str, line: int | None = None) -> None:
        super().__init__(message if line is None else f"line {line}: {message}")
        self.problem, self.line = problem, line

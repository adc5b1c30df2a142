"""The words that both ends of a room share."""

from enum import Enum
from typing import Annotated, NamedTuple

from game.catalog import Kind as Kind
from game.core.codec import Matching, Most
from game.errors import PushPopError
from game.maths.topics import TOPICS
from game.progress.player import AVATARS, MAX_NAME_LENGTH
from game.pushpop.rules import PRESETS, Rules
from game.starhunt.rules import Rules as HuntRules
from game.typed_text import with_plain_digits

VERSION = 1
# Counts the additions to this version. A server says which it has.
REVISION = 5
# The revisions that brought a teacher's later actions, Star Hunt, outfits, and a class's topic.
CLASS_ADDITIONS, STAR_HUNT_ADDED, OUTFITS_ADDED, ACTIVITIES_ADDED = 2, 3, 4, 5
MAX_PHONES = 40
MAX_DEALS = 50
# No vowels, so that no code spells a word.
CODE_LETTERS, CODE_LENGTH = "BCDFGHJKLMNPQRSTVWXZ", 6

Name = Annotated[str, Most(MAX_NAME_LENGTH)]
Avatar = Annotated[int, Most(AVATARS - 1)]
Secret = Annotated[str, Matching("[0-9a-f]{32}", "32 random hexadecimal digits")]
StopId = Annotated[str, Most(64)]


class Mode(Enum):
    ALONE = "alone"
    # Two against two: seats 0 and 2 against 1 and 3.
    PAIRS = "pairs"
    # All the people against the computer, which always has the last seat.
    TOGETHER = "together"


class Activity(Enum):
    """What a class does."""

    # It votes its way through the Race, by `rules`.
    RACE = "race"
    # It votes its way through Star Hunt, by `hunt`.
    HUNT = "hunt"
    # Every child plays their own games of `hunt`'s topic.
    AT_ONCE = "at-once"


class Setup(NamedTuple):
    """In a class, a seat is a team."""

    kind: Kind
    seats: int
    mode: Mode = Mode.ALONE
    rules: Rules = PRESETS["party"]
    # A built-in bot's name. None is the game's usual one.
    bot: Annotated[str, Most(24)] | None = None
    # How long a match is, in a game that is played deal by deal.
    deals: Annotated[int, Most(MAX_DEALS, 1)] = 5
    hunt: HuntRules = HuntRules(TOPICS["mixed-20"])
    activity: Activity = Activity.RACE

    @property
    def game(self) -> Kind:
        """Whose rules are played. Unlike `kind`, it is never a class."""
        if self.kind is not Kind.CLASS:
            return self.kind
        return Kind.PUSHPOP if self.activity is Activity.RACE else Kind.STARHUNT

    @property
    def open_seats(self) -> range:
        """Where people may sit."""
        return range(self.seats - 1 if self.mode is Mode.TOGETHER else self.seats)

    @property
    def bot_name(self) -> str:
        return self.bot or self.game.rulebook.usual_bot


class Stage(Enum):
    """What a game is waiting for."""

    THROW = "throw"
    MOVE = "move"
    DRAW = "draw"
    # A class only: everyone works out the chosen move, then sees the answers.
    SUM = "sum"
    SPREAD = "spread"
    # A class only: every child is playing their own games.
    AT_ONCE = "at-once"
    OVER = "over"


class Phrase(Enum):
    """All that teammates can say: six phrases, then four faces."""

    I_AM_STRONG = "i-am-strong"
    I_AM_WEAK = "i-am-weak"
    HELP_ME = "help-me"
    POP_THEM = "pop-them"
    WELL_DONE = "well-done"
    THANKS = "thanks"
    HAPPY = "happy"
    WORRIED = "worried"
    THINKING = "thinking"
    SURPRISED = "surprised"


class Reason(Enum):
    """Why a message was refused, or a stay in a room ended."""

    MALFORMED = "malformed"
    TOO_BIG = "too-big"
    TOO_FAST = "too-fast"
    REPEATED = "repeated"
    OUT_OF_TURN = "out-of-turn"
    ILLEGAL = "illegal"
    NOT_HOST = "not-host"
    TAKEN = "taken"
    VERSION = "version"
    NO_ROOM = "no-room"
    TOO_MANY_GUESSES = "too-many-guesses"
    LOCKED = "locked"
    FULL = "full"
    STARTED = "started"
    SERVER_FULL = "server-full"
    ORIGIN = "origin"
    REMOVED = "removed"
    REPLACED = "replaced"
    CLOSED = "closed"
    EXPIRED = "expired"


class RefusedError(PushPopError):
    def __init__(self, reason: Reason, detail: str) -> None:
        super().__init__(detail)
        self.reason = reason


def is_code(code: str) -> bool:
    """Whether it has the shape of a tidy code or invitation."""
    return len(code) >= CODE_LENGTH and set(code) <= set(CODE_LETTERS)


def tidy_code(typed: str) -> str:
    """A code or an invitation as the server knows it, whatever its case, spaces and dashes."""
    return "".join(with_plain_digits(typed).replace("-", " ").split()).upper()

"""One child's choices and progress. `game.progress.recording` leads from one value to the next."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from enum import Enum
from typing import NamedTuple

from game.core.fields import as_int, as_text
from game.errors import IllegalError
from game.maths.skills import Skill
from game.maths.slips import SlipKind
from game.maths.sums import Answer, Sum
from game.progress.habits import Profile
from game.pushpop.rules import preset

MAX_NAME_LENGTH = 60
AVATARS = 12
FIRST_CARE, MAX_CARE = 30, 100
# What is kept of a history. The totals are kept whole.
RECENT_ANSWERS = 10
MAX_WEEKS = 53
MAX_EXAMPLES = 3
MAX_OPPONENTS = 16
MAX_PUZZLES = 500

PLAYER_ID = re.compile("[0-9a-f]{12}")
# Never a path: a player's file must not be able to name code to run.
OPPONENT_NAME = re.compile("[a-z0-9-]{1,24}")


class Balloon(Enum):
    PLAIN = "plain"
    STRIPES = "stripes"
    DOTS = "dots"
    HEART = "heart"
    RAINBOW = "rainbow"
    GOLD = "gold"


class CardBack(Enum):
    PLAIN = "plain"
    WAVES = "waves"
    CHECKS = "checks"
    FLOWERS = "flowers"
    NIGHT = "night"
    GOLD = "gold"


class Count(Enum):
    """Totals, which only ever grow."""

    STARS = "stars"
    ANSWERS = "answers"
    FIRST_TRIES = "first-tries"
    SECOND_TRIES = "second-tries"
    REMAINDERS = "remainders"
    REVIEWS = "reviews"
    SPOTTED = "spotted"
    GAMES = "games"
    WINS = "wins"
    DAILY_PUZZLES = "daily-puzzles"
    PRACTICE_PUZZLES = "practice-puzzles"


@dataclass(frozen=True)
class Preferences:
    does_maths: bool = True
    keeps_score: bool = True
    asks_sure: bool = True
    preset: str = "within20"
    opponent: str = "buddy"
    balloon: Balloon = Balloon.PLAIN
    card_back: CardBack = CardBack.PLAIN

    def __post_init__(self) -> None:
        preset(self.preset)
        if not OPPONENT_NAME.fullmatch(self.opponent):
            raise IllegalError(f"{self.opponent!r:.40} is not the name of a built-in opponent")


class SkillRecord(NamedTuple):
    answers: int = 0
    # Right at the first try.
    right: int = 0
    # The latest answers, oldest first: "1" for right at the first try, else "0".
    recent: str = ""
    best_mastery: int = 0


class Week(NamedTuple):
    answers: int = 0
    # Right at the first try.
    right: int = 0

    @property
    def accuracy(self) -> float:
        return self.right / self.answers if self.answers else 0.0


class Example(NamedTuple):
    sum: Sum
    given: Answer


class SlipRecord(NamedTuple):
    times: int = 0
    # The latest, oldest first.
    examples: tuple[Example, ...] = ()


class Tally(NamedTuple):
    """The games against one opponent, and how often the child gave each rating."""

    wins: int = 0
    losses: int = 0
    too_easy: int = 0
    just_right: int = 0
    too_hard: int = 0


class Review(NamedTuple):
    # How many reviews have been passed since the last miss.
    passed: int
    # The day of that miss or of the last pass.
    since: date


class Daily(NamedTuple):
    day: date
    stars: int


@dataclass(frozen=True)
class Player:
    """Change the name, avatar, preferences, `taught` and `care` with dataclasses.replace."""

    id: str
    name: str = ""
    avatar: int = 0
    preferences: Preferences = Preferences()
    # Whether the first game, which teaches, is done.
    taught: bool = False
    # How carefully Buddy plays against this child.
    care: int = FIRST_CARE
    counts: Mapping[Count, int] = field(default_factory=dict)
    skills: Mapping[Skill, SkillRecord] = field(default_factory=dict)
    # By each week's Monday.
    weeks: Mapping[date, Week] = field(default_factory=dict)
    slips: Mapping[SlipKind, SlipRecord] = field(default_factory=dict)
    opponents: Mapping[str, Tally] = field(default_factory=dict)
    reviews: Mapping[Skill, Review] = field(default_factory=dict)
    # The best stars for each solved puzzle of the path, by its number.
    puzzles: Mapping[int, int] = field(default_factory=dict)
    # The latest daily puzzle solved.
    daily: Daily | None = None
    # What Level 6 has learnt about how this player throws.
    habits: Profile = field(default=Profile())

    def __post_init__(self) -> None:
        if not PLAYER_ID.fullmatch(self.id):
            raise IllegalError(f"{self.id!r:.40} is not a player's id")
        as_text(self.name, "a name", MAX_NAME_LENGTH)
        as_int(self.avatar, "an avatar", most=AVATARS - 1)
        as_int(self.care, "Buddy's care", most=MAX_CARE)

    def to_json(self) -> object:
        from game.progress import codec

        return codec.to_json(self)

    @staticmethod
    def from_json(value: object) -> "Player":
        from game.progress import codec

        return codec.from_json(value)

    def count(self, what: Count) -> int:
        return self.counts.get(what, 0)

    @property
    def stars(self) -> int:
        return self.count(Count.STARS)

    def daily_stars(self, day: date) -> int:
        return self.daily.stars if self.daily and self.daily.day == day else 0

"""One child's choices and progress. `game.progress.recording` leads from one value to the next."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from enum import Enum
from typing import Annotated, Any, NamedTuple

from game.catalog import Kind
from game.core.codec import (
    Checked,
    Mark,
    Matching,
    Most,
    Via,
    adding,
    decode,
    encode,
    stored,
)
from game.core.fields import as_int, as_text
from game.errors import IllegalError, MalformedError
from game.maths.cards import Card
from game.maths.skills import SKILLS, Skill
from game.maths.slips import SlipKind
from game.maths.sums import Answer, Sum
from game.maths.topics import FIRST_TOPIC, Topic
from game.progress.before_hangar import unlocked, with_outfit
from game.progress.fact_book import FactBook
from game.progress.habits import Profile
from game.progress.journey import Journey
from game.progress.misses import MAX_MISSES, Miss
from game.progress.outfit import Outfit
from game.progress.shares import COMMON, SHARE, SOURCE, Row, Share, gained, share_text
from game.pushpop.rules import MAX_GOAL, preset
from game.starhunt.rules import Twist

MAX_NAME_LENGTH = 60
AVATARS = 12
FIRST_CARE, MAX_CARE = 30, 100
# What is kept of a history. The totals are kept whole.
RECENT_ANSWERS = 10
MAX_WEEKS = 53
MAX_EXAMPLES = 3
MAX_OPPONENTS = 16
MAX_PUZZLES = 500
MAX_PUZZLE_COINS = 3
MAX_MASTERY = 3
MAX_THINGS = 1_000
# Days until a skill is due again: after a miss, after one review passed, and so on.
REVIEW_INTERVALS = (0, 1, 3, 7, 14, 30)
# Stands for bots from a file, and for any opponent past the limit.
OTHER_OPPONENT = "other"

PLAYER_ID = re.compile("[0-9a-f]{12}")
# Never a path: a player's file must not be able to name code to run.
OPPONENT_NAME = re.compile("[a-z0-9-]{1,24}")

# Capped, not refused: a total at the limit must stay readable after the next answer.
_Total = Annotated[int, Checked(lambda total: min(total, 10**9))]


class CardBack(Enum):
    PLAIN = "plain"
    WAVES = "waves"
    CHECKS = "checks"
    FLOWERS = "flowers"
    NIGHT = "night"
    GOLD = "gold"


class Count(Enum):
    """Totals, which only ever grow."""

    # All that were ever earned. Saves call them stars.
    COINS = "stars"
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


@stored(adding(game="pushpop", topic="add-10", twists=[], hunt_opponent="buddy"), with_outfit)
@dataclass(frozen=True)
class Preferences:
    does_maths: bool = True
    keeps_score: bool = True
    asks_sure: bool = True
    preset: str = "within20"
    opponent: str = "buddy"
    outfit: Outfit = field(default=Outfit())
    card_back: CardBack = CardBack.PLAIN
    # The game that was last played under Games.
    game: Kind = Kind.STARHUNT
    topic: Topic = FIRST_TOPIC
    twists: frozenset[Twist] = frozenset()
    hunt_opponent: str = "buddy"

    def __post_init__(self) -> None:
        preset(self.preset)
        for opponent in (self.opponent, self.hunt_opponent):
            if not OPPONENT_NAME.fullmatch(opponent):
                raise IllegalError(f"{opponent!r:.40} is not the name of a built-in opponent")


class SkillRecord(NamedTuple):
    """The answers to one skill, or to one topic."""

    answers: _Total = 0
    # Right at the first try.
    right: _Total = 0
    # The latest answers, oldest first: "1" for right at the first try, else "0".
    recent: Annotated[str, Matching("[01]*", "0s and 1s"), Most(RECENT_ANSWERS)] = ""
    best_mastery: Annotated[int, Most(MAX_MASTERY)] = 0


class Week(NamedTuple):
    answers: _Total = 0
    # Right at the first try.
    right: _Total = 0

    @property
    def accuracy(self) -> float:
        return self.right / self.answers if self.answers else 0.0


class Example(NamedTuple):
    sum: Sum
    given: Answer

    def to_json(self) -> object:
        return encode((*self.sum, *self.given))

    @staticmethod
    def from_json(value: object) -> "Example":
        row = tuple[Annotated[int, Most(MAX_GOAL)], Card, int, int]
        score, card, result, remainder = decode(row, value, what="an example")
        return Example(Sum(score, card), Answer(result, remainder))


class SlipRecord(NamedTuple):
    times: _Total = 0
    # The latest, oldest first.
    examples: Annotated[tuple[Example, ...], Most(MAX_EXAMPLES)] = ()
    # What `times` was at the latest of them. It tells which of two copies has the later ones.
    noted: _Total = 0


class Tally(NamedTuple):
    """The games against one opponent, and how often the child gave each rating."""

    wins: _Total = 0
    losses: _Total = 0
    too_easy: _Total = 0
    just_right: _Total = 0
    too_hard: _Total = 0


class Review(NamedTuple):
    # How many reviews have been passed since the last miss.
    passed: Annotated[int, Most(len(REVIEW_INTERVALS) - 1)]
    # The day of that miss or of the last pass.
    since: date


class Daily(NamedTuple):
    day: date
    coins: Annotated[int, Most(MAX_PUZZLE_COINS, least=1)]


def _possible(record: SkillRecord | Week) -> SkillRecord | Week:
    as_int(record.right, "the right answers", most=record.answers)
    return record


def _few_enough(opponents: Mapping[str, Tally]) -> Mapping[str, Tally]:
    if len(opponents.keys() | {OTHER_OPPONENT}) > MAX_OPPONENTS:
        raise MalformedError(f"a player has {MAX_OPPONENTS} opponents at most")
    return opponents


def _coins_by_puzzle(digits: str) -> dict[int, int]:
    return {number: int(coins) for number, coins in enumerate(digits, 1) if coins != "0"}


def _digit_a_puzzle(coins: Mapping[int, int]) -> str:
    return "".join([str(coins.get(number, 0)) for number in range(1, max(coins, default=0) + 1)])


# How a player's fields are stored. docs/reference/formats.md describes the result.
_SkillRow = Annotated[SkillRecord, Mark.ROW, Checked(_possible)]
_WeekRow = Annotated[Week, Mark.ROW, Checked(_possible)]
_Opponent = Annotated[str, Matching(OPPONENT_NAME.pattern, "the name of an opponent")]
_Opponents = Annotated[Mapping[_Opponent, Annotated[Tally, Mark.ROW]], Checked(_few_enough)]
_Coins = Annotated[str, Matching(f"[0-{MAX_PUZZLE_COINS}]*", "digits of coins"), Most(MAX_PUZZLES)]
_Puzzles = Annotated[Mapping[int, int], Via(_Coins, _coins_by_puzzle, _digit_a_puzzle)]
_NULL_UNTIL_LEARNT = Via(
    Profile | None, lambda kept: kept or Profile(), lambda known: known if known.games else None
)
_Thing = Annotated[str, Matching("[a-z0-9-]{1,32}", "the id of a thing from the hangar")]
_Source = Annotated[str, Matching(SOURCE, "the name of a save")]
_Share = Annotated[str, Matching(SHARE, "a share of the totals"), Most(10**6)]

# What has a total: a week by its Monday, and an opponent by name.
Counted = Count | Skill | Topic | SlipKind | date | str


def row_name(what: Counted) -> str:
    """Its name in a share. Short, as each share repeats it."""
    match what:
        case Count():
            return what.value
        case Skill():
            return f"k{SKILLS.index(what)}"
        case Topic():
            return f"#{what.id}"
        case SlipKind():
            return f"!{what.value}"
        case date():
            return f"w{what.toordinal():x}"
    return f"@{what}"


def _to_version_2(old: dict[str, Any]) -> dict[str, Any]:
    """Nobody knows where its totals were counted, so they are all in the common share."""
    hunt = {"hunt_taught": False, "hunt_care": FIRST_CARE, "topics": {}, "facts": "", "misses": []}
    slips = {kind: [*row, row[0]] for kind, row in old["slips"].items()}
    new = hunt | old | {"version": 2, "slips": slips, "shares": {}}
    share = gained(decode(Player, new).rows(), ())
    return new | {"shares": {COMMON: share_text(share)} if share else {}}


def _to_version_3(old: dict[str, Any]) -> dict[str, Any]:
    return {"journey": {}, "bought": unlocked(old)} | old


@stored(_to_version_2, _to_version_3)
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
    counts: Mapping[Count, _Total] = field(default_factory=dict)
    skills: Mapping[Skill, _SkillRow] = field(default_factory=dict)
    # By each week's Monday.
    weeks: Annotated[Mapping[date, _WeekRow], Most(MAX_WEEKS)] = field(default_factory=dict)
    slips: Mapping[SlipKind, Annotated[SlipRecord, Mark.ROW]] = field(default_factory=dict)
    opponents: _Opponents = field(default_factory=dict)
    reviews: Mapping[Skill, Annotated[Review, Mark.ROW]] = field(default_factory=dict)
    # The best coins for each numbered puzzle that is solved.
    puzzles: _Puzzles = field(default_factory=dict)
    # The latest daily puzzle solved.
    daily: Annotated[Daily, Mark.ROW] | None = None
    # What Level 6 has learnt about how this player throws.
    habits: Annotated[Profile, _NULL_UNTIL_LEARNT, Mark.OPTIONAL] = field(default=Profile())
    # As `taught` and `care`, for Star Hunt.
    hunt_taught: bool = False
    hunt_care: Annotated[int, Most(MAX_CARE)] = FIRST_CARE
    topics: Mapping[Topic, _SkillRow] = field(default_factory=dict)
    facts: FactBook = field(default_factory=FactBook)
    # The latest, oldest first.
    misses: Annotated[tuple[Miss, ...], Most(MAX_MISSES)] = ()
    journey: Journey = field(default=Journey())
    # What was paid for each thing from the hangar.
    bought: Annotated[Mapping[_Thing, _Total], Most(MAX_THINGS)] = field(default_factory=dict)
    # Where the totals were counted, for `game.progress.merging`. Nothing else shows it.
    shares: Mapping[_Source, _Share] = field(default_factory=dict, compare=False)

    def __post_init__(self) -> None:
        if not PLAYER_ID.fullmatch(self.id):
            raise IllegalError(f"{self.id!r:.40} is not a player's id")
        as_text(self.name, "a name", MAX_NAME_LENGTH)
        as_int(self.avatar, "an avatar", most=AVATARS - 1)
        as_int(self.care, "Buddy's care", most=MAX_CARE)

    def count(self, what: Count) -> int:
        return self.counts.get(what, 0)

    @property
    def coins(self) -> int:
        """All that were ever earned. `game.hangar.shop.balance` is what is left of them."""
        return self.count(Count.COINS)

    def rows(self) -> Share:
        """Every total, as a share has it. Numbered puzzles pay once, so they are left out."""
        rows: dict[Counted, Row] = {what: Row((count,)) for what, count in self.counts.items()}
        rows[Count.COINS] = Row((max(0, self.coins - sum(self.puzzles.values())),))
        for records in (self.skills, self.topics):
            for what, (answers, right, recent, _best) in records.items():
                rows[what] = Row((right, answers - right), recent)
        for monday, (answers, right) in self.weeks.items():
            rows[monday] = Row((right, answers - right))
        rows |= {kind: Row((record.times,)) for kind, record in self.slips.items()}
        rows |= {name: Row(tuple(tally)) for name, tally in self.opponents.items()}
        return {row_name(what): row for what, row in rows.items()}

    def daily_coins(self, day: date) -> int:
        return self.daily.coins if self.daily and self.daily.day == day else 0

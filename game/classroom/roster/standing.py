"""What a teacher is told of one player: little enough to fit a short code."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from enum import IntEnum
from functools import cache
from typing import NamedTuple

from game.classroom.ids import ID_PATTERN
from game.classroom.results import Grade, Results
from game.core.fields import as_int, as_text
from game.errors import MalformedError
from game.maths.exact import ExactSum
from game.maths.skills import SKILLS, Skill, skill_of
from game.progress.mastery import mastery_from
from game.progress.player import MAX_MASTERY, RECENT_ANSWERS, Player

# A code carries only this many of the last digits of a player's id.
TAG_LENGTH = 5
SOURCE_PATTERN = f"[0-9a-f]{{{TAG_LENGTH}}}|{ID_PATTERN}"
MAX_ANSWERS = 65_535
_MISSES_FOR_HELP, _ACCURACY_FOR_HELP = 2, 0.6
_AS_TEXT = re.compile(f"({SOURCE_PATTERN}) " + "([0-9]{1,5}) ([0-9]{1,5}) ([0-3]{31})")


class Level(IntEnum):
    """Codes and saves hold these numbers."""

    UNTRIED = 0
    NEEDS_HELP = 1
    PRACTISING = 2
    SECURE = 3


class Standing(NamedTuple):
    # The player's id, or from a code its last digits.
    source: str
    answers: int
    # Right at the first try.
    right: int
    # Without the skills that are untried.
    levels: Mapping[Skill, Level]

    def shares_source(self, other: "Standing") -> bool:
        return self.source.endswith(other.source) or other.source.endswith(self.source)

    def to_json(self) -> str:
        levels = "".join([str(self.levels.get(skill, Level.UNTRIED)) for skill in SKILLS])
        return f"{self.source} {self.answers} {self.right} {levels}"

    @staticmethod
    def from_json(value: object) -> "Standing":
        found = _AS_TEXT.fullmatch(as_text(value, "progress", 80))
        if not found:
            raise MalformedError(f"{value!r} is not a pupil's progress")
        answers = as_int(int(found[2]), "the answers", most=MAX_ANSWERS)
        right = as_int(int(found[3]), "the right answers", most=answers)
        digits = zip(SKILLS, found[4], strict=True)
        levels = {skill: Level(int(digit)) for skill, digit in digits if digit != "0"}
        return Standing(found[1], answers, right, levels)


def level_from(recent: str) -> Level:
    if not recent:
        return Level.UNTRIED
    if mastery_from(recent) == MAX_MASTERY:
        return Level.SECURE
    # One slip says too little.
    weak = recent.count("1") / len(recent) < _ACCURACY_FOR_HELP
    return Level.NEEDS_HELP if weak and recent.count("0") >= _MISSES_FOR_HELP else Level.PRACTISING


def levels_in(results: Iterable[Results]) -> dict[Skill, Level]:
    """By the latest answers of each skill. Only sums of whole numbers have one."""
    tries: defaultdict[Skill, str] = defaultdict(str)
    for each in results:
        for sum_, grade in each.answers:
            if skill := _skill_in(sum_):
                tries[skill] += "0" if grade is Grade.MISSED else "1"
    return {skill: level_from(given[-RECENT_ANSWERS:]) for skill, given in tries.items()}


@cache
def _skill_in(sum_: ExactSum) -> Skill | None:
    """A class's book holds the same few sums thousands of times."""
    return skill_of(sum_.whole) if sum_.whole else None


def standing_of(player: Player) -> Standing:
    records = player.skills.values()
    answers, right = sum(each.answers for each in records), sum(each.right for each in records)
    if answers > MAX_ANSWERS:
        answers, right = MAX_ANSWERS, right * MAX_ANSWERS // answers
    levels = {
        skill: level_from(each.recent) for skill, each in player.skills.items() if each.recent
    }
    return Standing(player.id, answers, right, levels)

"""What a game of Star Hunt is played with: a topic, twists and a goal."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from game.core.codec import Called
from game.core.fields import as_int
from game.errors import IllegalError
from game.maths.topics import SumSet, Topic

SEATS = range(2)
GOLDEN, STAR, CACTUS = 2, 1, -1
MIN_GOAL, MAX_GOAL = 3, 10
MOST_CARDS = 4
_GOAL, _GOAL_APART, _HEAD_START = 6, 4, 2
_BIG_DECK, _MIDDLING_DECK = 10, 8


class Twist(StrEnum):
    # The weaker card wins the trick.
    LOW_WINS = "low-wins"
    # The balloons get two different numbers.
    APART = "apart"
    # The second seat starts on 2 points.
    HEAD_START = "head-start"


@dataclass(frozen=True)
class Rules:
    topic: Topic
    twists: frozenset[Twist] = frozenset()
    # Set by a teacher or a stop of the journey, in place of the usual goal.
    own_goal: Annotated[int | None, Called("goal")] = None

    def __post_init__(self) -> None:
        if self.own_goal is not None:
            as_int(self.own_goal, "the goal", MIN_GOAL, MAX_GOAL)
        if not self.sets:
            has_deck = any(len(each.deck) >= _BIG_DECK for each in self.topic.sets)
            need = "two balloon numbers in a set" if has_deck else "a deck of ten cards"
            raise IllegalError(f"apart needs {need}, which {self.topic.id} lacks")

    @property
    def goal(self) -> int:
        return self.own_goal or (_GOAL_APART if Twist.APART in self.twists else _GOAL)

    @property
    def sets(self) -> tuple[SumSet, ...]:
        """Those of the topic's sets that a round may draw."""
        return sets_apart(self.topic) if Twist.APART in self.twists else self.topic.sets

    @property
    def first_points(self) -> tuple[int, int]:
        return 0, _HEAD_START if Twist.HEAD_START in self.twists else 0

    def worths(self, sums: SumSet) -> tuple[int, ...]:
        """The marks that hang for a balloon's number. Apart, each balloon has these."""
        if Twist.APART in self.twists or len(sums.deck) < _MIDDLING_DECK:
            return GOLDEN, STAR, CACTUS
        if len(sums.deck) < _BIG_DECK:
            return GOLDEN, STAR, CACTUS, CACTUS
        return GOLDEN, STAR, STAR, CACTUS, CACTUS


def sets_apart(topic: Topic) -> tuple[SumSet, ...]:
    """The sets that can be played apart."""
    return tuple(
        each for each in topic.sets if len(each.numbers) > 1 and len(each.deck) >= _BIG_DECK
    )


def twists_for(topic: Topic) -> tuple[Twist, ...]:
    return tuple(twist for twist in Twist if twist is not Twist.APART or sets_apart(topic))


def fitted(topic: Topic, twists: frozenset[Twist]) -> Rules:
    """With those of the twists that the topic allows."""
    return Rules(topic, twists & frozenset(twists_for(topic)))


def hand_size(sums: SumSet) -> int:
    return 3 if len(sums.deck) < _MIDDLING_DECK else MOST_CARDS


def check_seats(seats: int) -> None:
    if seats != len(SEATS):
        raise IllegalError(f"Star Hunt is for two sides, not {seats}")

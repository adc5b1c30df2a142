"""What a topic's paper asks: plain sums, skies to solve, and skies to play with."""

from collections.abc import Iterable, Sequence
from itertools import cycle, islice
from random import Random
from typing import NamedTuple, TypeVar

from game.classroom.findings import hardest_for_pupil
from game.classroom.roster.pupils import Pupil
from game.core.chance import pick, shuffled, stream
from game.maths.exact import ExactCard, ExactSum
from game.maths.numbers import Number
from game.maths.topics import SumSet, Topic
from game.starhunt.rules import CACTUS, GOLDEN, STAR, Rules
from game.starhunt.state import Sky, SkyMark

T = TypeVar("T")
SUMS, RIDDLES, SKIES = 12, 4, 12
# New seeds are short enough to copy from the page.
LAST_SEED = 9999
_NOTHING = 0
# Where the better card lands, and where the other does. A star and a cactus would tie.
_ON_MINE = (GOLDEN, STAR), (GOLDEN, CACTUS), (GOLDEN, _NOTHING), (STAR, _NOTHING)
_ON_THEIRS = CACTUS, _NOTHING


class Riddle(NamedTuple):
    """A sky and a trick's two cards. Just one of the four moves scores most."""

    sky: Sky
    cards: tuple[ExactCard, ...]
    best: ExactSum

    @property
    def is_on_mine(self) -> bool:
        return self.sky.worth_at(self.best.result) != CACTUS


class Worksheet(NamedTuple):
    sums: tuple[ExactSum, ...]
    riddles: tuple[Riddle, ...]


def worksheet(topic: Topic, seed: int) -> Worksheet:
    """No sum comes twice until the topic has run out."""
    rng = stream(seed, "worksheet", topic.id)
    asked = _some(dict.fromkeys(topic.sums), SUMS + RIDDLES, rng)
    return Worksheet(tuple(asked[:SUMS]), _riddles(asked[SUMS:], [topic], rng))


def own_worksheet(pupil: Pupil, topic: Topic | None, seed: int) -> Worksheet | None:
    """Of the sums that a pupil has missed, in this topic or in any. None if there are none."""
    hardest = hardest_for_pupil(pupil, topic)[:SUMS]
    if not hardest:
        return None
    rng = stream(seed, "hardest", pupil.id)
    topics = [*([topic] if topic else []), *(results.topic for results in pupil.results)]
    # With few hard sums, the other skies ask more of their topic.
    home = topic or next(each for each in topics if each.holds(hardest[0]))
    spare = [sum_ for sum_ in shuffled(home.sums, rng) if sum_ not in hardest]
    in_skies = shuffled([*hardest, *spare][:RIDDLES], rng)
    return Worksheet(tuple(hardest), _riddles(in_skies, topics, rng))


def example(topic: Topic, sum_: ExactSum) -> Riddle:
    """For the rules: this sum lands on the golden star, and the other card on a cactus."""
    return _riddle(topic, sum_, (GOLDEN, CACTUS), stream(0, "example"))


def skies(topic: Topic, sums: SumSet, seed: int) -> list[Sky]:
    """Enough for a game on paper. The balloons' numbers take turns."""
    rng, worths = stream(seed, "skies", topic.id, *sums.numbers), Rules(topic).worths(sums)
    return [
        _sky(number, zip(shuffled(sums.deck, rng), worths, strict=False))
        for number in _some(sums.numbers, SKIES, rng)
    ]


def _some(items: Iterable[T], count: int, rng: Random) -> list[T]:
    return list(islice(cycle(shuffled(items, rng)), count))


def _sky(number: Number, worths: Iterable[tuple[ExactCard, int]]) -> Sky:
    marks = (SkyMark(card.apply(number), worth) for card, worth in worths if worth)
    return Sky((number, number), tuple(sorted(marks)))


def _riddles(sums: Sequence[ExactSum], topics: Sequence[Topic], rng: Random) -> tuple[Riddle, ...]:
    """One or two of them are won on the other side's balloon."""
    landings = [*[_ON_THEIRS] * pick((1, 2), rng), *shuffled(_ON_MINE, rng)][: len(sums)]
    return tuple(
        _riddle(next(each for each in topics if each.holds(sum_)), sum_, landing, rng)
        for sum_, landing in zip(sums, shuffled(landings, rng), strict=True)
    )


def _riddle(topic: Topic, best: ExactSum, landing: tuple[int, int], rng: Random) -> Riddle:
    sums = next(each for each in topic.sets if each.holds(best))
    cards = [best.card, *shuffled((card for card in sums.deck if card != best.card), rng)]
    rest = list(Rules(topic).worths(sums))
    for worth in filter(None, landing):
        rest.remove(worth)
    sky = _sky(best.score, zip(cards, [*landing, *rest], strict=False))
    return Riddle(sky, tuple(shuffled(cards[:2], rng)), best)

"""The stops of the journey, as worlds.toml lists them."""

import tomllib
from enum import Enum, auto
from functools import lru_cache
from importlib.resources import files
from typing import Annotated, NamedTuple

from game.core.codec import Matching, Most, decode
from game.core.fields import located
from game.errors import MalformedError
from game.journey.world import World
from game.maths.cards import DIVIDE
from game.maths.exact import ExactSum
from game.maths.topics import Topic, tables_of, topic_of_tables
from game.progress.journey import STOP_ID
from game.progress.player import MAX_CARE
from game.pushpop.rules import Rules as RaceRules
from game.starhunt.rules import Rules, Twist

_FILE = "worlds.toml"
_Care = Annotated[int, Most(MAX_CARE)]


class Activity(Enum):
    HUNT = auto()
    PUZZLE = auto()
    RACE = auto()
    RUMMY = auto()


class _Entry(NamedTuple):
    id: Annotated[str, Matching(STOP_ID, "the name of a stop")]
    topic: Topic
    example: ExactSum
    twists: frozenset[Twist] = frozenset()
    goal: int | None = None
    puzzle: int | None = None
    limit: int | None = None
    race: RaceRules | None = None
    rummy: int | None = None
    boss: str | None = None
    care: _Care | None = None
    bot: str | None = None


class Rung(NamedTuple):
    """A step of the placement. The second sum is asked only after a miss at the first."""

    world: World
    topic: Topic
    sums: tuple[ExactSum, ExactSum]


class _WorldEntry(NamedTuple):
    id: World
    rivals: tuple[str, ...]
    # Of the first stop's rival and of the last before the boss.
    care: tuple[_Care, _Care]
    stops: tuple[_Entry, ...]
    placement: tuple[tuple[ExactSum, ExactSum], ...] = ()


class Stop(NamedTuple):
    id: str
    # Its place in `STOPS`.
    place: int
    world: World
    activity: Activity
    # What its chest asks. In Star Hunt, the game's topic too.
    topic: Topic
    # Its label on the map.
    example: ExactSum
    # The character in the other balloon, and how carefully they play before any easing.
    rival: str
    care: int
    is_boss: bool
    # Only the one for its activity is set: rules, a puzzle's number, or a number of deals.
    hunt: Rules | None
    race: RaceRules | None
    puzzle: int | None
    rummy: int | None
    # A lower ceiling for a puzzle's score, which keeps it from sums that are yet to be taught.
    limit: int | None
    # A built-in bot that plays a Race for the rival, whatever the care.
    bot: str | None


def read_journey(text: str) -> tuple[tuple[Stop, ...], tuple[Rung, ...]]:
    """The stops and the placement in such a file. Raises PushPopError for a mistake in it."""
    stops: dict[str, Stop] = {}
    rungs: list[Rung] = []
    for listed in tomllib.loads(text)["worlds"]:
        for entry in listed["stops"]:
            # One at a time first, so that a message can name the stop.
            with located(f"{_FILE}, stop {entry.get('id')}"):
                decode(_Entry, entry, what="a stop")
        with located(f"{_FILE}, world {listed.get('id')}"):
            world: _WorldEntry = decode(_WorldEntry, listed, what="a world")
            rungs += (_rung(sums, world) for sums in world.placement)
        for entry in world.stops:
            with located(f"{_FILE}, stop {entry.id}"):
                if entry.id in stops:
                    raise MalformedError("another stop has that id")
                stops[entry.id] = _stop(entry, len(stops), world)
    return tuple(stops.values()), tuple(rungs)


def _rung(sums: tuple[ExactSum, ExactSum], world: _WorldEntry) -> Rung:
    for stop in world.stops:
        if all(map(stop.topic.holds, sums)):
            return Rung(world.id, stop.topic, sums)
    raise MalformedError(f"none of its topics has both {sums[0]} and {sums[1]}")


def _stop(entry: _Entry, place: int, world: _WorldEntry) -> Stop:
    others = {Activity.PUZZLE: entry.puzzle, Activity.RACE: entry.race, Activity.RUMMY: entry.rummy}
    named = [activity for activity, value in others.items() if value is not None]
    has_strays = (entry.limit and not entry.puzzle) or (entry.bot and not entry.race)
    if has_strays or len(named) + bool(entry.twists or entry.goal) > 1:
        raise MalformedError("it has the fields of more than one game")
    steps = [each for each in world.stops if not each.boss]
    step, (first, last) = 0 if entry.boss else steps.index(entry), world.care
    even_care = first + round((last - first) * step / max(1, len(steps) - 1))
    return Stop(
        id=entry.id,
        place=place,
        world=world.id,
        activity=named[0] if named else Activity.HUNT,
        topic=entry.topic,
        example=entry.example,
        rival=entry.boss or world.rivals[step % len(world.rivals)],
        care=even_care if entry.care is None else entry.care,
        is_boss=entry.boss is not None,
        hunt=None if named else Rules(entry.topic, entry.twists, entry.goal),
        race=entry.race,
        puzzle=entry.puzzle,
        rummy=entry.rummy,
        limit=entry.limit,
        bot=entry.bot,
    )


STOPS, RUNGS = read_journey((files("game.journey") / _FILE).read_text(encoding="utf-8"))
STOP_NAMED = {stop.id: stop for stop in STOPS}


def stops_of(world: World) -> list[Stop]:
    return [stop for stop in STOPS if stop.world is world]


def following(stop: Stop) -> Stop | None:
    return STOPS[stop.place + 1] if stop.place + 1 < len(STOPS) else None


@lru_cache(maxsize=128)
def first_stop_of(topic: Topic) -> Stop:
    """The stop that teaches a topic. For several tables, that of the last of them."""
    divides = DIVIDE in topic.operations
    parts = [topic_of_tables(divides, frozenset([table])) for table in tables_of(topic)] or [topic]
    hunts = [stop for stop in STOPS if stop.hunt]
    firsts = (next((stop for stop in hunts if stop.topic == part), hunts[-1]) for part in parts)
    return max(firsts, key=lambda stop: stop.place)


def world_of(topic: Topic) -> World:
    return first_stop_of(topic).world

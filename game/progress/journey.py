"""How far a child has come on the journey, as it is saved. `game.journey` moves them on."""

from collections.abc import Mapping
from datetime import date
from enum import Enum
from types import MappingProxyType
from typing import Annotated, NamedTuple

from game.core.codec import Mark, Matching, Most, Via
from game.maths.topics import Topic

STOP_ID = "[a-z0-9-]{1,32}"
MAX_STOPS = 300
MAX_TRIES = 99
FLIGHT_GAMES = 3


class Medal(Enum):
    WIN = "w"
    # At most one miss in the game.
    SHARP = "s"
    # Every lock of the chest at the first try.
    CHEST = "c"


def _medals(letters: str) -> frozenset[Medal]:
    return frozenset(map(Medal, letters))


def _letters(medals: frozenset[Medal]) -> str:
    return "".join([medal.value for medal in Medal if medal in medals])


_Letters = Annotated[str, Matching("w?s?c?", "the letters of medals")]
_Tries = Annotated[int, Most(MAX_TRIES)]


class Visit(NamedTuple):
    """All of a child's games at one stop."""

    medals: Annotated[frozenset[Medal], Via(_Letters, _medals, _letters)] = frozenset()
    tries: _Tries = 0
    # Since the last win.
    losses: _Tries = 0


class Flight(NamedTuple):
    """The topics of the games that have been finished in a day's flight."""

    day: date
    topics: Annotated[tuple[Topic, ...], Most(FLIGHT_GAMES)] = ()


_Name = Annotated[str, Matching(STOP_ID, "the name of a stop")]
_Visits = Annotated[Mapping[_Name, Annotated[Visit, Mark.ROW]], Most(MAX_STOPS)]


class Journey(NamedTuple):
    # The stop that is to be played next. None until the child has been placed.
    at: _Name | None = None
    # Every stop that has been played or flown to. Those before any of them are open too.
    stops: _Visits = MappingProxyType({})
    # The stories that have been shown.
    stories: Annotated[frozenset[_Name], Most(MAX_STOPS)] = frozenset()
    flight: Annotated[Flight, Mark.ROW] | None = None
    # While the child is being placed, their answers so far: "1" for right, else "0".
    placing: Annotated[str, Matching("[01]*", "0s and 1s"), Most(MAX_STOPS)] = ""
    # The slot of the last game that they sat down to, unless that was no part of the journey.
    playing: Annotated[str, Most(40)] | None = None


def joined_journeys(ahead: Journey, behind: Journey) -> Journey:
    """Two copies of one child's. The balloon and the flight are those of the copy `ahead`."""
    stops = {**behind.stops, **ahead.stops}
    for name in ahead.stops.keys() & behind.stops:
        both = ahead.stops[name], behind.stops[name]
        later = max(both, key=lambda visit: (visit.tries, visit.losses))
        stops[name] = later._replace(medals=both[0].medals | both[1].medals)
    stories = sorted(ahead.stories | behind.stories)[:MAX_STOPS]
    return ahead._replace(
        at=ahead.at or behind.at,
        stops=dict(sorted(stops.items())[:MAX_STOPS]),
        stories=frozenset(stories),
        flight=ahead.flight or behind.flight,
    )

"""Which stories a child has come to."""

from enum import Enum
from typing import NamedTuple

from game.journey.stops import STOPS, Stop, stops_of
from game.journey.travel import is_passed, next_stop
from game.journey.world import World
from game.progress.journey import Journey


class Part(Enum):
    OPENING = "opening"
    ENDING = "ending"
    FINALE = "finale"


class Story(NamedTuple):
    world: World
    part: Part

    @property
    def id(self) -> str:
        """What a save knows it by."""
        return f"{self.world.value}-{self.part.value}"

    @property
    def boss_stop(self) -> Stop:
        if self.part is Part.FINALE:
            return STOPS[-1]
        return next(stop for stop in stops_of(self.world) if stop.is_boss)


_CLOSINGS = (*(Story(world, Part.ENDING) for world in World), Story(STOPS[-1].world, Part.FINALE))


def stories_due(journey: Journey) -> list[Story]:
    """Those not yet shown, in order. A trouble that has been put right needs no opening."""
    earned, opening = _earned(journey), Story(next_stop(journey).world, Part.OPENING)
    if not is_passed(journey, opening.boss_stop):
        earned.append(opening)
    return [story for story in earned if story.id not in journey.stories]


def stories_of(journey: Journey, world: World) -> list[Story]:
    """As much of a world's story as gives nothing away."""
    earned = (story for story in _earned(journey) if story.world is world)
    return [Story(world, Part.OPENING), *earned]


def _earned(journey: Journey) -> list[Story]:
    return [story for story in _CLOSINGS if is_passed(journey, story.boss_stop)]

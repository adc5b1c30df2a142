"""The first chest, whose sums climb through the worlds until two are missed."""

from dataclasses import replace
from typing import NamedTuple

from game.journey.starting import placed_in
from game.journey.stops import RUNGS, STOPS, Rung, Stop, first_stop_of, stops_of
from game.journey.travel import waiting_at
from game.journey.world import World
from game.maths.exact import ExactSum
from game.maths.topics import FIRST_TOPIC
from game.progress.player import Player

_MISSES_TO_STOP = 2


class Climb(NamedTuple):
    """A right answer goes up a rung. After a miss, the rung's other sum tells a slip from a gap."""

    # "1" for each right answer and "0" for each miss, in order.
    answers: str = ""

    @property
    def height(self) -> int:
        return self.answers.count("1")

    @property
    def is_over(self) -> bool:
        return self.answers.count("0") >= _MISSES_TO_STOP or self.height >= len(RUNGS)

    @property
    def has_just_missed(self) -> bool:
        return self.answers.endswith("0")

    @property
    def rung(self) -> Rung:
        """The one that the child has yet to pass, or the top one."""
        return RUNGS[min(self.height, len(RUNGS) - 1)]

    @property
    def sum(self) -> ExactSum:
        return self.rung.sums[self.has_just_missed]

    @property
    def world(self) -> World:
        return self.rung.world if self.height < len(RUNGS) else STOPS[-1].world

    @property
    def stop(self) -> Stop:
        """Where to start: just past all that was shown, so that the first games can be won."""
        if self.height >= len(RUNGS):
            return stops_of(self.world)[0]
        shown = max((first_stop_of(rung.topic).place for rung in RUNGS[: self.height]), default=-1)
        return next(stop for stop in STOPS[shown + 1 :] if stop.hunt)


def after_answer(player: Player, is_right: bool) -> Player:
    """The answer that ends the climb puts the child in their world."""
    climb = Climb(player.journey.placing + str(int(is_right)))
    if climb.is_over:
        return stopped_at(player, climb)
    return replace(player, journey=player.journey._replace(placing=climb.answers))


def stopped_at(player: Player, climb: Climb) -> Player:
    """Star Hunt under Games starts at the same sums, unless somebody has chosen others."""
    journey = waiting_at(placed_in(player, climb.stop.world), climb.stop)
    preferences = player.preferences
    if preferences.topic == FIRST_TOPIC:
        preferences = replace(preferences, topic=climb.stop.topic)
    return replace(player, journey=journey._replace(placing=""), preferences=preferences)

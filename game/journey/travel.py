"""Where a child is on the journey, which stops are open, and what a game at one changes."""

from collections.abc import Set

from game.journey.stops import STOP_NAMED, STOPS, Stop, following, stops_of
from game.journey.world import World
from game.progress.journey import MAX_TRIES, Journey, Medal, Visit

# This many games open the next stop, even if all were lost.
TRIES_TO_PASS = 3
MOST_MISSES = 1
_EASED_BY_A_LOSS = 15


def visit_to(journey: Journey, stop: Stop) -> Visit:
    return journey.stops.get(stop.id, Visit())


def is_passed(journey: Journey, stop: Stop) -> bool:
    visit = visit_to(journey, stop)
    return Medal.WIN in visit.medals or visit.tries >= TRIES_TO_PASS


def furthest_stop(journey: Journey) -> Stop:
    """The last that is open. A save may name stops that this release lacks."""
    known = (STOP_NAMED[name] for name in journey.stops if name in STOP_NAMED)
    last = max(known, key=lambda stop: stop.place, default=STOPS[0])
    return (following(last) or last) if is_passed(journey, last) else last


def next_stop(journey: Journey) -> Stop:
    """Where the child's balloon waits."""
    return STOP_NAMED.get(journey.at or "") or furthest_stop(journey)


def is_open(journey: Journey, stop: Stop) -> bool:
    return stop.place <= furthest_stop(journey).place


def is_complete(journey: Journey) -> bool:
    return next_stop(journey) is STOPS[-1] and is_passed(journey, STOPS[-1])


def moved_to(journey: Journey, world: World) -> Journey:
    """At that world's first stop that is not passed, or else its first. No stop closes."""
    stops = stops_of(world)
    to_pass = [stop for stop in stops if not is_passed(journey, stop)]
    return waiting_at(journey, (to_pass or stops)[0])


def care_at(journey: Journey, stop: Stop) -> int:
    """How carefully the rival plays the next game there."""
    return max(0, stop.care - _EASED_BY_A_LOSS * visit_to(journey, stop).losses)


def medals_for(has_won: bool, misses: int, is_chest_whole: bool) -> frozenset[Medal]:
    earned = {Medal.WIN: has_won, Medal.SHARP: misses <= MOST_MISSES, Medal.CHEST: is_chest_whole}
    return frozenset(medal for medal, is_earned in earned.items() if is_earned)


def after_game(journey: Journey, stop: Stop, medals: Set[Medal]) -> Journey:
    """Going back to an earlier stop for a medal leaves the balloon where it is."""
    before, is_onward = visit_to(journey, stop), stop.place >= next_stop(journey).place
    losses = 0 if Medal.WIN in medals else min(before.losses + 1, MAX_TRIES)
    visit = Visit(before.medals | medals, min(before.tries + 1, MAX_TRIES), losses)
    journey = journey._replace(stops={**journey.stops, stop.id: visit})
    if not is_onward:
        return journey
    return waiting_at(journey, (following(stop) or stop) if is_passed(journey, stop) else stop)


def waiting_at(journey: Journey, stop: Stop) -> Journey:
    return journey._replace(at=stop.id, stops={**journey.stops, stop.id: visit_to(journey, stop)})

"""A class's own way along the journey. It stops only where Star Hunt is played."""

from game.journey.stops import STOPS, Stop
from game.journey.travel import after_game, is_passed, next_stop, waiting_at
from game.progress.journey import Journey, Medal

_HUNTS = [stop for stop in STOPS if stop.hunt]


def class_stop(journey: Journey) -> Stop:
    """Where the class's balloon waits. At the journey's end it stays with the last boss."""
    place = next_stop(journey).place
    return next((stop for stop in _HUNTS if stop.place >= place), _HUNTS[-1])


def after_lesson(journey: Journey, has_won: bool) -> Journey:
    """After a finished game. As for a child, a win moves the balloon on, and so do three tries."""
    stop = class_stop(journey)
    journey = after_game(waiting_at(journey, stop), stop, {Medal.WIN} if has_won else set())
    return waiting_at(journey, class_stop(journey) if is_passed(journey, stop) else stop)

"""The flight up through the worlds, to the one in which a child starts."""

from collections.abc import Callable

from game.journey.world import World
from scenes.engine.app import App


def fly_to(app: App, world: World, then: Callable[[], None]) -> None:
    """Pushes the flight, which pops itself and calls `then`."""
    then()

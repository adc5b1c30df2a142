"""The screen that tells a world's wordless story."""

from collections.abc import Callable

from game.journey.world import World
from scenes.engine.app import App


def tell_stories(app: App, then: Callable[[], None]) -> None:
    """Tells the stories that the player is due, and calls `then`: at once, if none is."""
    then()


def replay_story(app: App, world: World) -> None:
    """Tells as much of a world's story as the player has come to."""

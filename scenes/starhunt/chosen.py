"""What a new game of Star Hunt will be: as a link named it, or else as the player last chose."""

from ai.starhunt.catalog import BUILT_IN
from game.core.session import Seat
from game.maths.topics import Topic
from game.starhunt.rules import Rules, Twist, fitted
from scenes.engine.app import App
from scenes.table.characters import FRIEND, GUEST_BOT

FIRST_RIVAL = "buddy"


def chosen_rules(app: App) -> Rules:
    """A twist that the topic can't have is left out, and comes back with a topic that can."""
    preferences = app.player.preferences
    return app.options.hunt_rules or fitted(preferences.topic, preferences.twists)


def rivals(app: App) -> list[str]:
    guest = [GUEST_BOT] if app.options.hunt_guest else []
    return list(dict.fromkeys([FIRST_RIVAL, *BUILT_IN, *guest, FRIEND]))


def chosen_rival(app: App) -> str:
    """A save may name one that is not here."""
    wanted = app.options.hunt_opponent or app.player.preferences.hunt_opponent
    return wanted if wanted in rivals(app) else FIRST_RIVAL


def chosen_seat(app: App) -> Seat:
    return Seat() if (rival := chosen_rival(app)) == FRIEND else Seat(bot=rival)


def choose_topic(app: App, topic: Topic) -> None:
    _keep_linked_rules(app)
    app.change_preferences(topic=topic)


def switch_twist(app: App, twist: Twist) -> None:
    _keep_linked_rules(app)
    app.change_preferences(twists=app.player.preferences.twists ^ {twist})


def choose_rival(app: App, rival: str) -> None:
    app.options.hunt_opponent = None
    app.change_preferences(hunt_opponent=rival)


def _keep_linked_rules(app: App) -> None:
    """Changing a part of a link's rules leaves the rest as the screen shows it."""
    if linked := app.options.hunt_rules:
        app.options.hunt_rules = None
        app.change_preferences(topic=linked.topic, twists=linked.twists)

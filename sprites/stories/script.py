"""A story as data: actors, from back to front, and what each of them does when."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from sprites.characters.faces import Mood
from sprites.engine.ambient import Motion
from sprites.engine.group import Picture

# The stage's (0, 0) is the middle of its bottom edge. It is stretched to suit the screen.
STAGE_W, STAGE_H = 350, 420


class Spot(NamedTuple):
    """A place on the stage, or this far from the actor that it is `on`, wherever that goes."""

    x: float
    y: float
    on: str = ""


class Effect(Enum):
    SPARKLES = auto()
    RIPPLE = auto()
    CONFETTI = auto()


class Beat(NamedTuple):
    """A change that starts `at` a second of the story. Whatever it leaves out stays as it is."""

    at: float
    lasts: float = 0
    to: Spot | None = None
    # How high the way there arcs.
    lift: float = 0
    zoom: float | None = None
    # Its height, as a share of what the zoom gives.
    tall: float | None = None
    angle: float | None = None
    alpha: float | None = None
    mood: Mood | None = None
    # Ambient motion, from now on.
    motion: Motion | None = None
    # It plays where the actor is.
    effect: Effect | None = None
    # The value of a `Cue`.
    sound: str = ""


class Flyer(NamedTuple):
    """One of the cast, by the part that they play. One who has `landed` has only a basket."""

    role: str
    scale: float
    faces_left: bool = False
    landed: bool = False


class Dusk(NamedTuple):
    """Tints all that is behind it."""

    colour: str


class Actor(NamedTuple):
    look: Picture | Flyer | Dusk
    beats: tuple[Beat, ...]
    # For other actors' spots to be `on`.
    name: str = ""


class Script(NamedTuple):
    """Its last moment must tell the story alone, as reduced motion shows nothing else."""

    seconds: float
    actors: tuple[Actor, ...]


Writer = Callable[[], Script]


def actor(look: Picture | Flyer | Dusk, start: Spot, *beats: Beat, name: str = "") -> Actor:
    in_order = sorted(beats, key=lambda beat: beat.at)
    return Actor(look, (Beat(0, to=start), *in_order), name)

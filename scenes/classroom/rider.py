"""The class's own balloon."""

from game.classroom.details import Details
from scenes.engine.i18n import _
from sprites.characters.avatars import two_children
from sprites.characters.balloons import Rider
from sprites.theme import PLAYER


def class_rider(details: Details) -> Rider:
    """Two children in one basket, under the class's name."""
    return Rider(details.name or _("Class"), two_children, PLAYER, details.outfit)

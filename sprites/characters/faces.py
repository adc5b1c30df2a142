"""How a face shows its mood."""

from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from sprites.characters.hats import hat_on
from sprites.characters.heads import Head as Head
from sprites.characters.heads import part, shade
from sprites.characters.joints import hinged, layers, mirrored, now_and_then, own_time, swapping
from sprites.engine.ambient import Channel, Shape
from sprites.engine.group import Picture, Placed, sized
from sprites.engine.shapes import disc
from sprites.theme import WHITE

# A smaller medallion shows one face of a pair.
_ROOM_FOR_TWO = 48


class Mood(Enum):
    CALM = auto()
    BLINKING = auto()
    HAPPY = auto()
    WORRIED = auto()
    SURPRISED = auto()
    THINKING = auto()
    # Reaching out to the right, for a star.
    GRABBING = auto()


class _Look(NamedTuple):
    eyes: str
    mouth: str
    # The left and the right ear's angles, if they are floppy and if they stand up.
    floppy: tuple[float, float]
    upright: tuple[float, float]


_LOOKS = {
    Mood.CALM: _Look("idle", "idle", (-4, 0), (0, 0)),
    Mood.BLINKING: _Look("blink", "idle", (-4, 0), (0, 0)),
    Mood.HAPPY: _Look("cheer", "cheer", (-68, -68), (-5, -5)),
    Mood.WORRIED: _Look("dismay", "dismay", (6, 6), (22, 22)),
    Mood.SURPRISED: _Look("surprise", "surprise", (-42, -42), (-9, -9)),
    Mood.THINKING: _Look("think", "think", (4, -44), (0, 14)),
    Mood.GRABBING: _Look("cheer", "cheer", (-68, -50), (-5, -5)),
}
# The square that an ordinary head fills, and how far a tuft may stick out of it.
_TOP, _BOTTOM, _OVERHANG = -63, 43, 3


@lru_cache(maxsize=256)
def face(head: Head, mood: Mood, hat: str = "") -> Picture:
    """The head with its ears, eyes and mouth, at unit scale about the middle of the face."""
    look = _LOOKS[mood]
    eyes: Picture | None = part(head, f"eyes_{look.eyes}")
    if eyes and mood in (Mood.CALM, Mood.THINKING):
        eyes = swapping(head, eyes, part(head, "eyes_blink"), 0.14, 3.7)
    mouth, ears = part(head, f"mouth_{look.mouth}"), _ears(head, look)
    worn = hat_on(head, hat)
    return layers(
        None if head.floppy else ears,
        (worn and part(head, "head_bare")) or part(head, "head"),
        ears if head.floppy else None,
        eyes and Placed(eyes, 0, head.eyes_drop),
        mouth and Placed(mouth, 0, head.mouth_drop),
        worn,
    )


def _ears(head: Head, look: _Look) -> Picture | None:
    ear = part(head, "ear")
    if not ear:
        return None

    def twitching(angle: float, every: float) -> Picture:
        twitch = now_and_then(Channel.ANGLE, Shape.WIGGLE, 9, 0.9, every)
        return hinged(ear, head.ear_root, own_time(head, twitch), angle)

    left, right = look.floppy if head.floppy else look.upright
    return layers(mirrored(twitching(left, 7.3)), twitching(right, 5.9))


@lru_cache(maxsize=512)
def portrait(head: Head, size: float, mood: Mood = Mood.CALM, hat: str = "") -> Picture:
    """A face that fills a square of this size, about the square's centre. A hat sticks out."""
    if head.partner:
        first = portrait(head._replace(partner=None), size * 0.66, mood)
        second = portrait(head.partner, size * 0.66, mood)
        step = size * 0.19
        return layers(Placed(first, -step, -step * 0.7), Placed(second, step, step * 0.7))
    drawn = [art for name in ("head", "ear") if (art := part(head, name))]
    # Tall ears and long hair make the whole head smaller.
    top = min(_TOP, *(art.offset[1] - art.h / 2 + _OVERHANG for art in drawn))
    bottom = max(_BOTTOM, *(art.offset[1] + art.h / 2 - _OVERHANG for art in drawn))
    scale = round(size, 1) / (bottom - top)
    return layers(Placed(sized(face(head, mood, hat), scale), 0, -(top + bottom) / 2 * scale))


@lru_cache(maxsize=128)
def medallion(head: Head, size: float, colour: str, mood: Mood = Mood.CALM) -> Picture:
    """A face on a disc of this colour, in a white ring `size` across."""
    if size < _ROOM_FOR_TWO:
        head = head._replace(partner=None)
    return layers(
        Placed(disc(size, shade(colour, 0.5)), 0, size * 0.05),
        disc(size, WHITE),
        disc(size * 0.88, colour),
        Placed(portrait(head, size * 0.87, mood), 0, -size * 0.02),
    )

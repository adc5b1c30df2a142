"""The moving things that several worlds share."""

from sprites.engine.ambient import Channel, Motion, Shape, Wave, bob, spin, sway
from sprites.engine.group import Picture, Placed, group, moving
from sprites.engine.svg import radial
from sprites.worlds.pieces import Layer, Piece, art

_WHITE = "#FFFFFF"
# Across, down, size and speed. Those above the screen come into view on a climb.
_CLOUDS = ((0.86, 150, 0.9, 3), (0.3, 214, 0.5, 2), (0.2, -60, 0.9, 4), (0.75, -190, 0.5, 2.5))
_WIDE_CLOUDS = ((0.55, 84, 0.7, 2.4), (0.08, 250, 0.9, 3.4), (0.5, -130, 0.7, 3), (0.95, -30, 1, 4))
_STREAKS = ((0.16, 130, 2), (0.84, 210, 3), (0.7, -50, 2.5), (0.25, -170, 3.5))
_WIDE_STREAKS = ((0.42, 70, 2.6), (0.62, 160, 1.6), (0.04, -90, 2), (0.92, -140, 3))
# Across, and down from the horizon.
_STARS = ((0.08, -440), (0.36, -400), (0.66, -470), (0.92, -380), (0.22, -560), (0.78, -590))
_WIDE_STARS = ((0.2, -360), (0.48, -430), (0.57, -350), (0.8, -420), (0.44, -540), (0.96, -500))


def clouds(light: str = _WHITE, shade: str = "#D5ECFB") -> Layer:
    swaps = (_WHITE, light), ("#D5ECFB", shade)
    return tuple(
        Piece(art(name, size, swaps), y=y, across=across, speed=speed, wide_only=wide_only)
        for name, rows, wide_only in (("cloud", _CLOUDS, False), ("cloud_long", _WIDE_CLOUDS, True))
        for across, y, size, speed in rows
    )


def streaks(colour: str = _WHITE) -> Layer:
    """Thin, flat clouds."""
    streak = art("streak", 1.1, ((_WHITE, colour),))
    return tuple(
        Piece(streak, y=y, across=across, speed=speed, wide_only=wide_only)
        for rows, wide_only in ((_STREAKS, False), (_WIDE_STREAKS, True))
        for across, y, speed in rows
    )


def birds(across: float, y: float, colour: str = _WHITE) -> Piece:
    def bird(size: float, phase: float) -> Picture:
        flap = Wave(Channel.HEIGHT, Shape.WIGGLE, 0.6, 4.2, phase, share=0.6)
        return moving(art("bird", size, ((_WHITE, colour),)), (flap, *bob(2, 4.2, phase)))

    flock = Placed(bird(1, 0)), Placed(bird(0.8, 0.3), 21, -12), Placed(bird(0.7, 0.7), 24, 10)
    return Piece(group(flock), y=y, across=across, speed=9)


def shining(sun: Picture, size: float = 1) -> Picture:
    return group([Placed(moving(radial(art("rays", size)), spin(90))), Placed(sun)])


def nodding(picture: Picture, phase: float = 0, degrees: float = 5) -> Picture:
    return moving(picture, sway(degrees, 4.4, phase))


def stars() -> Layer:
    """For the sky's layer. They twinkle slowly, each at its own pace."""

    def star(index: int) -> Picture:
        twinkle = Wave(Channel.FADE, Shape.BUMP, 0.8, 3 + index * 0.4, index * 0.37)
        return moving(art("twinkle", 0.7 if index % 2 else 1), (twinkle,))

    return tuple(
        Piece(star(index), y=y, across=across, wide_only=index >= len(_STARS))
        for index, (across, y) in enumerate(_STARS + _WIDE_STARS)
    )


def glints(x: float, y: float, phase: float = 0) -> Piece:
    """Light that comes and goes on water."""
    fading = Wave(Channel.FADE, Shape.BUMP, 1, 5, phase)
    return Piece(moving(art("glints"), (fading, *to_and_fro(6, 10, phase))), x, y, every=310)


def palm(size: float) -> Picture:
    crown = nodding(art("palm_crown", size), degrees=3)
    return group([Placed(art("palm_trunk", size)), Placed(crown, 23 * size, -121 * size)])


def blossom(colour: str = _WHITE, size: float = 1, phase: float = 0) -> Picture:
    return nodding(art("blossom", size, ((_WHITE, colour),)), phase, 10)


def to_and_fro(reach: float, seconds: float, phase: float = 0) -> Motion:
    return (Wave(Channel.X, Shape.SWING, reach, seconds, phase),)


def passing(dx: float, dy: float, seconds: float, phase: float = 0, share: float = 1) -> Motion:
    """Appears, travels this far and fades, as a puff of smoke does. At rest it is hidden."""
    return (
        Wave(Channel.X, Shape.RAMP, dx, seconds, phase, share),
        Wave(Channel.Y, Shape.RAMP, dy, seconds, phase, share),
        Wave(Channel.APPEAR, Shape.BUMP, 1, seconds, phase, share),
    )

"""A stop on the map: a token with the picture of its game, under its medals."""

from enum import Enum, auto
from functools import lru_cache

from game.journey.stops import Activity
from game.progress.journey import Medal
from sprites.engine.ambient import pulse
from sprites.engine.group import Picture, Placed, group, moving
from sprites.engine.shapes import disc
from sprites.engine.svg import svg
from sprites.journey.medals import medal
from sprites.props import crown, goal_star
from sprites.theme import HIGHLIGHT, PANEL, PANEL_LIGHT, PAPER, PLAYER, WHITE
from sprites.widgets.icons import icon_art, lock


class Access(Enum):
    LOCKED = auto()
    OPEN = auto()
    # Where the child's balloon waits.
    NEXT = auto()
    PASSED = auto()


_DRAWN_LIP, _EMBLEM_SIDE = "#C87410", 40
_FACES_AND_LIPS = {
    Access.OPEN: (PAPER, "#B8A8C4"),
    Access.NEXT: (HIGHLIGHT, _DRAWN_LIP),
    Access.PASSED: (PLAYER, "#8F1A52"),
}
# A stop that is still to come has the colours of its game.
_AHEAD = {
    Activity.HUNT: ("#3FA4F2", "#1A5CB4"),
    Activity.PUZZLE: ("#B98CFA", "#6A3FD0"),
    Activity.RACE: ("#FF9A4D", "#C2501C"),
    Activity.RUMMY: ("#2FC79C", "#0A7D6D"),
}
_MEDAL_ARCH = (-24, -27), (0, -35), (24, -27)
# Where a balloon has landed on the token, these make way for it.
_MEDALS_ASIDE, _EMBLEM_ASIDE = ((-37, 6), (-40, -17), (-37, -40)), (34, 3)
_MEDAL, _EMBLEM, _LOCK_AT = 26, 35, (21, -15)


def emblem(activity: Activity, size: float) -> Picture:
    if activity is Activity.HUNT:
        return goal_star(size)
    return svg(f"maps/emblem_{activity.name.lower()}", size / _EMBLEM_SIDE)


def padlock(size: float) -> Picture:
    parts = disc(size, WHITE), disc(size * 0.86, PANEL), icon_art(lock, size * 0.58, WHITE)
    return group(map(Placed, parts))


@lru_cache(maxsize=64)
def token(activity: Activity, is_boss: bool, access: Access, times: float) -> Picture:
    face, lip = _FACES_AND_LIPS.get(access) or _AHEAD[activity]
    if is_boss and access is Access.NEXT:
        # A gold crown would be lost on gold.
        face = PANEL_LIGHT
    mark = crown(_EMBLEM * times) if is_boss else emblem(activity, _EMBLEM * times)
    x, y = _EMBLEM_ASIDE if access is Access.NEXT and not is_boss else (0, -1)
    parts = [
        Placed(svg("maps/stop", times, ((HIGHLIGHT, face), (_DRAWN_LIP, lip)))),
        Placed(mark, x * times, y * times),
    ]
    if access is Access.NEXT:
        parts.insert(0, Placed(moving(svg("maps/glow", times), pulse(0.06, 2.4))))
    if access is Access.LOCKED:
        parts.append(Placed(padlock(round(23 * times)), *(each * times for each in _LOCK_AT)))
    return group(parts)


@lru_cache(maxsize=32)
def stop_medals(earned: frozenset[Medal], times: float, is_aside: bool) -> Picture:
    """All three, about a token's pivot."""
    return group(
        Placed(medal(kind, _MEDAL * times, kind in earned), x * times, y * times)
        for kind, (x, y) in zip(Medal, _MEDALS_ASIDE if is_aside else _MEDAL_ARCH, strict=True)
    )

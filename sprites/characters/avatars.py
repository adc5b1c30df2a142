"""The heads that a player can choose, and those that stand for a seat."""

from functools import partial

from sprites.characters.creatures import fox, frog, panda, rabbit
from sprites.characters.faces import SIDES, Head, Mood, draw_features
from sprites.engine.pen import Pen, arc, curve
from sprites.theme import HIGHLIGHT, darker, lighter


def _child(skin: str, hair: str, style: str, pen: Pen, mood: Mood) -> None:
    if style == "scarf":
        pen.ellipse(hair, 50, 56, 43, 43)
        pen.ellipse(lighter(hair, 0.5), 50, 59, 35, 33)
        pen.ellipse(skin, 50, 63, 32, 29)
        draw_features(pen, mood, skin)
        return
    if style == "long":
        pen.rect(hair, 8, 16, 84, 82, 36)
    if style == "curls":
        for x, y in arc(50, 52, 35, 35, 170, 370)[::3]:
            pen.circle(hair, x, y, 14)
    for side in SIDES:
        if style == "bunches":
            pen.circle(hair, 50 + side * 33, 25, 15)
            pen.circle(HIGHLIGHT, 50 + side * 26, 31, 7)
        if style != "long":
            pen.circle(darker(skin, 0.08), 50 + side * 36, 62, 7)
    pen.ellipse(skin, 50, 59, 36, 35)
    crown = arc(50, 54, 38, 37, 180, 360)
    parting = 50 if style in ("long", "bunches") else 64
    fringe = curve((88, 54), (74, 48), (parting, 35)) + curve((parting, 35), (36, 48), (12, 54))
    pen.polygon(hair, crown + (curve((88, 54), (50, 24), (12, 54)) if style == "curls" else fringe))
    if style == "cap":
        pen.polygon("#1F8FE0", arc(50, 41, 37, 30, 180, 360))
        pen.line("#0B5FC0", [(15, 40), (94, 40)], 8)
    draw_features(pen, mood, skin)


AVATARS: tuple[Head, ...] = (
    partial(_child, "#FBB582", "#4A2B18", "short"),
    partial(_child, "#B97A50", "#231A24", "bunches"),
    partial(_child, "#96603C", "#1E1620", "curls"),
    partial(_child, "#E3A673", "#12998A", "scarf"),
    partial(_child, "#FFD2B0", "#D9622B", "long"),
    partial(_child, "#D99A66", "#2A1D1A", "cap"),
    partial(_child, "#F6C99B", "#1E1B2E", "long"),
    partial(_child, "#FFD9BD", "#E5B23A", "short"),
    fox,
    panda,
    frog,
    rabbit,
)


def two_children(pen: Pen, mood: Mood) -> None:
    AVATARS[1](pen.within(0, 6, 0.64), mood)
    AVATARS[5](pen.within(36, 34, 0.64), mood)


def empty_seat(pen: Pen, mood: Mood) -> None:
    for x, y in arc(50, 54, 34, 34, 0, 360)[:-1:2]:
        pen.circle("#8A90B0", x, y, 3)

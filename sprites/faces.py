"""The people and creatures who ride the balloons, and how they feel."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial

import pygame

from sprites.art import Art, Size
from sprites.pen import Pen, arc, curve
from sprites.theme import HIGHLIGHT, INK, PAPER, WHITE, darker, lighter, mix

_PINK = "#FF8FA3"
_SIDES = (-1, 1)


class Mood(Enum):
    CALM = auto()
    BLINKING = auto()
    HAPPY = auto()
    WORRIED = auto()
    SURPRISED = auto()
    THINKING = auto()


# Draws a head in a square of 100.
Head = Callable[[Pen, Mood], None]


def portrait(head: Head, size: float, mood: Mood = Mood.CALM) -> Art:
    return Art(_paint, round(size, 1), round(size, 1), (head, mood))


def _paint(size: Size, head: Head, mood: Mood) -> pygame.Surface:
    pen = Pen(size, "#6B6480", 100)
    head(pen, mood)
    return pen.finish()


def draw_eyes(pen: Pen, mood: Mood, y: float = 58, apart: float = 14, colour: str = INK) -> None:
    for side in _SIDES:
        x = 50 + side * apart
        if mood is Mood.HAPPY:
            pen.line(colour, arc(x, y + 2, 5.5, 6, 190, 350), 3.6)
        elif mood is Mood.BLINKING:
            pen.line(colour, arc(x, y - 1, 5.5, 3, 10, 170), 3.2)
        else:
            radius = 6.4 if mood is Mood.SURPRISED else 5.2
            dx, dy = (2.5, -2.5) if mood is Mood.THINKING else (0, 0)
            pen.circle(colour, x + dx, y + dy, radius)
            pen.circle(WHITE, x + dx + 1.6, y + dy - 1.8, radius / 3)
        if mood is Mood.WORRIED:
            pen.line(colour, [(x - side * 4, y - 12), (x + side * 6, y - 8.5)], 2.6)


def draw_mouth(pen: Pen, mood: Mood, y: float = 73, colour: str = INK) -> None:
    if mood is Mood.HAPPY:
        pen.polygon(colour, arc(50, y - 2, 11, 12, 0, 180), 1)
        pen.ellipse(_PINK, 50, y + 6, 6, 3.4)
    elif mood is Mood.SURPRISED:
        pen.ellipse(colour, 50, y + 3, 5, 6.5)
    elif mood is Mood.WORRIED:
        pen.line(colour, arc(50, y + 7, 7, 5, 205, 335), 3.2)
    elif mood is Mood.THINKING:
        pen.line(colour, [(46, y + 4), (57, y + 2)], 3.2)
    else:
        pen.line(colour, arc(50, y - 2, 9, 7, 25, 155), 3.2)


def _features(pen: Pen, mood: Mood, skin: str) -> None:
    for side in _SIDES:
        pen.ellipse(mix(skin, "#FF5C7A", 0.35), 50 + side * 23, 70, 6, 4)
    draw_eyes(pen, mood)
    draw_mouth(pen, mood)


def _child(skin: str, hair: str, style: str, pen: Pen, mood: Mood) -> None:
    if style == "scarf":
        pen.ellipse(hair, 50, 56, 43, 43)
        pen.ellipse(lighter(hair, 0.5), 50, 59, 35, 33)
        pen.ellipse(skin, 50, 63, 32, 29)
        _features(pen, mood, skin)
        return
    if style == "long":
        pen.rect(hair, 8, 16, 84, 82, 36)
    if style == "curls":
        for x, y in arc(50, 52, 35, 35, 170, 370)[::3]:
            pen.circle(hair, x, y, 14)
    for side in _SIDES:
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
    _features(pen, mood, skin)


def draw_pointed_ears(pen: Pen, fur: str, inside: str) -> None:
    for side in _SIDES:
        pen.polygon(fur, [(50 + side * 36, 46), (50 + side * 36, 10), (50 + side * 8, 28)], 3)
        pen.polygon(inside, [(50 + side * 31, 38), (50 + side * 31, 19), (50 + side * 17, 29)], 1)


def cat(pen: Pen, mood: Mood) -> None:
    fur = "#B7A3F0"
    draw_pointed_ears(pen, fur, _PINK)
    pen.ellipse(fur, 50, 60, 41, 35)
    for x in (41, 50, 59):
        pen.line(darker(fur, 0.35), [(x, 28), (x, 37)], 4)
    _features(pen, mood, fur)
    pen.polygon("#E2547A", [(47, 64), (53, 64), (50, 67)], 1.4)
    for side in _SIDES:
        for y in (64, 74):
            pen.line(INK, [(50 + side * 33, 66 + (y - 64) / 2), (50 + side * 47, y)], 1.6)


def fox(pen: Pen, mood: Mood) -> None:
    fur = "#F58A33"
    draw_pointed_ears(pen, fur, darker(fur, 0.6))
    pen.ellipse(fur, 50, 60, 41, 35)
    for side in _SIDES:
        pen.ellipse(PAPER, 50 + side * 16, 73, 20, 15)
    pen.ellipse(PAPER, 50, 82, 22, 13)
    draw_eyes(pen, mood, 55)
    draw_mouth(pen, mood, 77)
    pen.ellipse(INK, 50, 67, 4.5, 3.4)


def panda(pen: Pen, mood: Mood) -> None:
    for side in _SIDES:
        pen.circle("#3A3F5C", 50 + side * 30, 28, 14)
    pen.ellipse("#B9BED6", 50, 59, 41, 37)
    pen.ellipse(WHITE, 50, 59, 39, 35)
    for side in _SIDES:
        pen.ellipse("#8A90B0", 50 + side * 16, 56, 11, 12)
    draw_eyes(pen, mood, 56, 16)
    draw_mouth(pen, mood, 77)
    pen.ellipse(INK, 50, 68, 5, 3.4)


def frog(pen: Pen, mood: Mood) -> None:
    skin = "#6CCB4E"
    pen.ellipse(skin, 50, 65, 44, 30)
    for side in _SIDES:
        pen.circle(skin, 50 + side * 21, 36, 17)
        pen.circle(WHITE, 50 + side * 21, 36, 11.5)
        pen.ellipse(_PINK, 50 + side * 28, 68, 6, 4)
    draw_eyes(pen, mood, 36, 21)
    draw_mouth(pen, mood, 68)


def rabbit(pen: Pen, mood: Mood) -> None:
    fur = "#EBD5C5"
    for side in _SIDES:
        pen.ellipse(fur, 50 + side * 17, 25, 11, 24)
        pen.ellipse(_PINK, 50 + side * 17, 24, 5, 16)
    pen.ellipse(fur, 50, 65, 37, 31)
    _features(pen, mood, fur)
    pen.ellipse("#E2547A", 50, 66, 3.6, 2.6)


def chick(pen: Pen, mood: Mood) -> None:
    down, beak = "#FFD83D", "#F2711C"
    for lean in (-11, 0, 11):
        pen.line("#F5B800", curve((50, 26), (50, 14), (50 + lean, 10 + abs(lean) / 3)), 5)
    pen.ellipse("#F5B800", 50, 59, 39, 38)
    pen.ellipse(down, 50, 58, 37, 36)
    for side in _SIDES:
        pen.ellipse("#FFA45C", 50 + side * 24, 67, 6, 4)
    draw_eyes(pen, mood, 54)
    draw_beak(pen, mood, 65, beak)


def draw_beak(pen: Pen, mood: Mood, y: float, colour: str) -> None:
    if mood in (Mood.HAPPY, Mood.SURPRISED):
        pen.polygon(darker(colour, 0.45), [(44, y + 2), (56, y + 2), (50, y + 15)], 2)
    pen.polygon(colour, [(42, y), (50, y - 3), (58, y), (50, y + 7)], 1.6)


def owl(pen: Pen, mood: Mood) -> None:
    feathers = "#9A6238"
    draw_pointed_ears(pen, darker(feathers), darker(feathers))
    pen.ellipse(feathers, 50, 59, 41, 37)
    for colour, radius in ((HIGHLIGHT, 19.5), (PAPER, 16)):
        for side in _SIDES:
            pen.circle(colour, 50 + side * 18, 55, radius)
    draw_eyes(pen, mood, 56, 17)
    draw_beak(pen, mood, 70, "#FF9A2E")


def puppy(pen: Pen, mood: Mood) -> None:
    fur, patch = "#EDBE7E", "#96582B"
    pen.ellipse(fur, 50, 57, 36, 37)
    pen.ellipse(mix(fur, patch, 0.45), 65, 52, 11, 12)
    for side in _SIDES:
        pen.line(patch, curve((50 + side * 26, 30), (50 + side * 41, 36), (50 + side * 39, 60)), 19)
    pen.ellipse(PAPER, 50, 76, 20, 16)
    draw_eyes(pen, mood, 53)
    draw_mouth(pen, mood, 77)
    pen.ellipse(INK, 50, 66, 6.5, 4.6)


def penguin(pen: Pen, mood: Mood) -> None:
    coat = "#4C86D9"
    for lean in (-8, 6):
        pen.line(coat, curve((50, 24), (50, 13), (50 + lean, 11)), 5)
    pen.ellipse(coat, 50, 56, 41, 37)
    for side in _SIDES:
        pen.ellipse(WHITE, 50 + side * 14, 55, 18, 21)
    pen.ellipse(WHITE, 50, 70, 31, 20)
    for side in _SIDES:
        pen.ellipse(_PINK, 50 + side * 23, 66, 5.5, 3.6)
        pen.polygon("#D61F5C", [(50, 91), (50 + side * 15, 85), (50 + side * 15, 97)], 2)
    pen.circle("#A31246", 50, 91, 4.5)
    draw_eyes(pen, mood, 54)
    draw_beak(pen, mood, 65, "#FF9A2E")


def raccoon(pen: Pen, mood: Mood) -> None:
    fur, mask, tweed = "#AEB4C6", "#4A4F6B", "#1E7B45"
    draw_pointed_ears(pen, mask, fur)
    pen.ellipse(fur, 50, 62, 42, 33)
    pen.ellipse(PAPER, 50, 80, 20, 14)
    for side in _SIDES:
        pen.line(mask, [(50 + side * 13, 57), (50 + side * 28, 63)], 23)
        pen.circle(WHITE, 50 + side * 16, 58, 9)
    pen.polygon(tweed, arc(50, 36, 23, 21, 180, 360), 1)
    pen.line(HIGHLIGHT, [(29, 32), (71, 32)], 4)
    pen.line(darker(tweed), [(23, 37), (77, 37)], 6)
    draw_eyes(pen, mood, 58, 16)
    draw_mouth(pen, mood, 80)
    pen.ellipse(INK, 50, 71, 5, 3.6)


def _robot(metal: str, light: str, pen: Pen, mood: Mood) -> None:
    pen.line(INK, [(50, 26), (50, 12)], 3.5)
    pen.circle(HIGHLIGHT, 50, 10, 7)
    pen.rect(darker(metal, 0.35), 4, 48, 92, 24, 7)
    pen.rect(metal, 12, 24, 76, 70, 20)
    pen.rect(INK, 20, 36, 60, 50, 15)
    draw_eyes(pen, mood, 55, 13, light)
    draw_mouth(pen, mood, 70, light)


robot: Head = partial(_robot, "#B4BFE3", "#6CF5D2")
tin_robot: Head = partial(_robot, "#E8B98A", "#FFE27A")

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

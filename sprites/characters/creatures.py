"""The heads of animals and robots."""

from functools import partial

from sprites.characters.faces import (
    PINK,
    SIDES,
    Head,
    Mood,
    draw_beak,
    draw_eyes,
    draw_features,
    draw_mouth,
)
from sprites.engine.pen import Pen, arc, curve
from sprites.theme import HIGHLIGHT, INK, PAPER, WHITE, darker, mix


def draw_pointed_ears(pen: Pen, fur: str, inside: str) -> None:
    for side in SIDES:
        pen.polygon(fur, [(50 + side * 36, 46), (50 + side * 36, 10), (50 + side * 8, 28)], 3)
        pen.polygon(inside, [(50 + side * 31, 38), (50 + side * 31, 19), (50 + side * 17, 29)], 1)


def cat(pen: Pen, mood: Mood) -> None:
    fur = "#B7A3F0"
    draw_pointed_ears(pen, fur, PINK)
    pen.ellipse(fur, 50, 60, 41, 35)
    for x in (41, 50, 59):
        pen.line(darker(fur, 0.35), [(x, 28), (x, 37)], 4)
    draw_features(pen, mood, fur)
    pen.polygon("#E2547A", [(47, 64), (53, 64), (50, 67)], 1.4)
    for side in SIDES:
        for y in (64, 74):
            pen.line(INK, [(50 + side * 33, 66 + (y - 64) / 2), (50 + side * 47, y)], 1.6)


def fox(pen: Pen, mood: Mood) -> None:
    fur = "#F58A33"
    draw_pointed_ears(pen, fur, darker(fur, 0.6))
    pen.ellipse(fur, 50, 60, 41, 35)
    for side in SIDES:
        pen.ellipse(PAPER, 50 + side * 16, 73, 20, 15)
    pen.ellipse(PAPER, 50, 82, 22, 13)
    draw_eyes(pen, mood, 55)
    draw_mouth(pen, mood, 77)
    pen.ellipse(INK, 50, 67, 4.5, 3.4)


def panda(pen: Pen, mood: Mood) -> None:
    for side in SIDES:
        pen.circle("#3A3F5C", 50 + side * 30, 28, 14)
    pen.ellipse("#B9BED6", 50, 59, 41, 37)
    pen.ellipse(WHITE, 50, 59, 39, 35)
    for side in SIDES:
        pen.ellipse("#8A90B0", 50 + side * 16, 56, 11, 12)
    draw_eyes(pen, mood, 56, 16)
    draw_mouth(pen, mood, 77)
    pen.ellipse(INK, 50, 68, 5, 3.4)


def frog(pen: Pen, mood: Mood) -> None:
    skin = "#6CCB4E"
    pen.ellipse(skin, 50, 65, 44, 30)
    for side in SIDES:
        pen.circle(skin, 50 + side * 21, 36, 17)
        pen.circle(WHITE, 50 + side * 21, 36, 11.5)
        pen.ellipse(PINK, 50 + side * 28, 68, 6, 4)
    draw_eyes(pen, mood, 36, 21)
    draw_mouth(pen, mood, 68)


def rabbit(pen: Pen, mood: Mood) -> None:
    fur = "#EBD5C5"
    for side in SIDES:
        pen.ellipse(fur, 50 + side * 17, 25, 11, 24)
        pen.ellipse(PINK, 50 + side * 17, 24, 5, 16)
    pen.ellipse(fur, 50, 65, 37, 31)
    draw_features(pen, mood, fur)
    pen.ellipse("#E2547A", 50, 66, 3.6, 2.6)


def chick(pen: Pen, mood: Mood) -> None:
    down, beak = "#FFD83D", "#F2711C"
    for lean in (-11, 0, 11):
        pen.line("#F5B800", curve((50, 26), (50, 14), (50 + lean, 10 + abs(lean) / 3)), 5)
    pen.ellipse("#F5B800", 50, 59, 39, 38)
    pen.ellipse(down, 50, 58, 37, 36)
    for side in SIDES:
        pen.ellipse("#FFA45C", 50 + side * 24, 67, 6, 4)
    draw_eyes(pen, mood, 54)
    draw_beak(pen, mood, 65, beak)


def owl(pen: Pen, mood: Mood) -> None:
    feathers = "#9A6238"
    draw_pointed_ears(pen, darker(feathers), darker(feathers))
    pen.ellipse(feathers, 50, 59, 41, 37)
    for colour, radius in ((HIGHLIGHT, 19.5), (PAPER, 16)):
        for side in SIDES:
            pen.circle(colour, 50 + side * 18, 55, radius)
    draw_eyes(pen, mood, 56, 17)
    draw_beak(pen, mood, 70, "#FF9A2E")


def puppy(pen: Pen, mood: Mood) -> None:
    fur, patch = "#EDBE7E", "#96582B"
    pen.ellipse(fur, 50, 57, 36, 37)
    pen.ellipse(mix(fur, patch, 0.45), 65, 52, 11, 12)
    for side in SIDES:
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
    for side in SIDES:
        pen.ellipse(WHITE, 50 + side * 14, 55, 18, 21)
    pen.ellipse(WHITE, 50, 70, 31, 20)
    for side in SIDES:
        pen.ellipse(PINK, 50 + side * 23, 66, 5.5, 3.6)
        pen.polygon("#D61F5C", [(50, 91), (50 + side * 15, 85), (50 + side * 15, 97)], 2)
    pen.circle("#A31246", 50, 91, 4.5)
    draw_eyes(pen, mood, 54)
    draw_beak(pen, mood, 65, "#FF9A2E")


def raccoon(pen: Pen, mood: Mood) -> None:
    fur, mask, tweed = "#AEB4C6", "#4A4F6B", "#1E7B45"
    draw_pointed_ears(pen, mask, fur)
    pen.ellipse(fur, 50, 62, 42, 33)
    pen.ellipse(PAPER, 50, 80, 20, 14)
    for side in SIDES:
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

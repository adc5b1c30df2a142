"""Animals of Bali's fields and shores, who take the computer's seats."""

from sprites.characters.creatures import draw_pointed_ears
from sprites.characters.faces import SIDES, Mood, draw_beak, draw_eyes, draw_mouth
from sprites.engine.pen import Pen, curve
from sprites.theme import INK, PAPER, WHITE, darker, lighter


def macaque(pen: Pen, mood: Mood) -> None:
    fur, skin = "#8E7F70", "#F3C9A8"
    pen.polygon(fur, [(40, 26), (50, 9), (60, 26)], 3)
    for side in SIDES:
        pen.circle(fur, 50 + side * 37, 56, 12)
        pen.circle(skin, 50 + side * 38, 56, 7)
    pen.ellipse(fur, 50, 57, 36, 37)
    for side in SIDES:
        pen.circle(skin, 50 + side * 13, 52, 16)
    pen.ellipse(skin, 50, 72, 24, 18)
    draw_eyes(pen, mood, 53, 13)
    draw_mouth(pen, mood, 75)
    pen.ellipse(darker(skin, 0.5), 50, 65, 3.4, 2)


def starling(pen: Pen, mood: Mood) -> None:
    for colour, grow in (("#A9B2CC", 3), (WHITE, 0)):
        for reach in (10, 22, 34):
            pen.line(colour, curve((48, 30), (48, 6), (50 + reach, 6 + reach / 3)), 6 + grow)
        pen.ellipse(colour, 50, 60, 36 + grow / 2, 35 + grow / 2)
    for side in SIDES:
        pen.polygon(
            "#4FA3F0", [(50 + side * 10, 50), (50 + side * 32, 50), (50 + side * 14, 62)], 6
        )
    draw_eyes(pen, mood, 55, 16)
    draw_beak(pen, mood, 69, "#E0B040")


def duck(pen: Pen, mood: Mood) -> None:
    feathers = "#C79A62"
    pen.circle(lighter(feathers, 0.6), 50, 19, 13)
    pen.ellipse(feathers, 50, 59, 37, 36)
    draw_eyes(pen, mood, 51, 16)
    if mood in (Mood.HAPPY, Mood.SURPRISED):
        pen.ellipse("#A8430F", 50, 79, 15, 9)
    pen.ellipse("#FF9A2E", 50, 71, 23, 9)
    pen.ellipse("#FF9A2E", 50, 66, 11, 8)


def turtle(pen: Pen, mood: Mood) -> None:
    shell, skin = "#2F7D6B", "#9AD6A8"
    pen.ellipse(shell, 50, 52, 47, 40)
    for x, y in ((15, 46), (30, 25), (50, 20), (70, 25), (85, 46)):
        pen.circle(lighter(shell, 0.3), x, y, 7)
    pen.ellipse(skin, 50, 64, 32, 31)
    draw_eyes(pen, mood, 59)
    draw_mouth(pen, mood, 75)


def cow(pen: Pen, mood: Mood) -> None:
    hide = "#C9772F"
    for side in SIDES:
        horn = curve((50 + side * 18, 30), (50 + side * 34, 26), (50 + side * 31, 9))
        pen.line("#EADFC8", horn, 8)
        pen.ellipse(darker(hide, 0.15), 50 + side * 36, 46, 13, 8)
    pen.ellipse(hide, 50, 56, 32, 35)
    pen.ellipse("#F8E3CC", 50, 77, 27, 18)
    draw_eyes(pen, mood, 50)
    draw_mouth(pen, mood, 80)
    for side in SIDES:
        pen.circle(darker(hide, 0.5), 50 + side * 10, 69, 2.6)


def gecko(pen: Pen, mood: Mood) -> None:
    skin = "#7FB5D6"
    pen.ellipse(skin, 50, 62, 41, 32)
    for x, y in ((50, 38), (43, 48), (57, 48), (19, 68), (81, 68), (28, 80), (72, 80)):
        pen.circle("#F2711C", x, y, 3.4)
    for side in SIDES:
        pen.circle(skin, 50 + side * 27, 42, 18)
        pen.circle("#FFE27A", 50 + side * 27, 42, 12.5)
    draw_eyes(pen, mood, 42, 27)
    draw_mouth(pen, mood, 71)


def deer(pen: Pen, mood: Mood) -> None:
    fur = "#B8834F"
    for side in SIDES:
        pen.line("#E8D5B0", [(50 + side * 13, 32), (50 + side * 20, 18), (50 + side * 18, 5)], 5)
        pen.line("#E8D5B0", [(50 + side * 20, 19), (50 + side * 33, 11)], 5)
        pen.ellipse(fur, 50 + side * 35, 41, 14, 9)
        pen.ellipse("#F5C9B8", 50 + side * 37, 41, 8, 4)
    pen.ellipse(fur, 50, 61, 32, 34)
    pen.ellipse(PAPER, 50, 79, 18, 15)
    draw_eyes(pen, mood, 55)
    draw_mouth(pen, mood, 80)
    pen.ellipse(INK, 50, 70, 5.5, 4)


def squirrel(pen: Pen, mood: Mood) -> None:
    fur = "#A85A3C"
    draw_pointed_ears(pen, fur, "#F5C9B8")
    pen.ellipse(fur, 50, 60, 38, 35)
    for side in SIDES:
        pen.circle("#FBE3C4", 50 + side * 17, 76, 17)
    pen.ellipse("#FBE3C4", 50, 80, 18, 14)
    draw_eyes(pen, mood, 52, 16)
    draw_mouth(pen, mood, 75)
    pen.ellipse(INK, 50, 66, 4.4, 3.2)

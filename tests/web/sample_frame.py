"""A frame with every kind of art and of motion, for both compositors to draw."""

from game.classroom.results import Grade
from sprites.engine.ambient import Channel, Shape, Wave
from sprites.engine.group import Placed, group, sized
from sprites.engine.lettering import line_art
from sprites.engine.shapes import plate_art
from sprites.engine.svg import svg
from sprites.widgets.grades import grade_mark

_AMOUNTS = {Channel.X: 30, Channel.Y: 30, Channel.ANGLE: 70}


def draw_sample(canvas):
    flag = group(
        [
            Placed(plate_art(50, 30, "#FFFFFF", 8, "#1B2140", 3, 4), 20),
            Placed(grade_mark(Grade.QUICK, 24), 30, -14, angle=20),
            Placed(line_art("7", 20, "#000000"), 14),
        ]
    )
    for index, channel in enumerate(Channel):
        for column, shape in enumerate(Shape):
            wave = Wave(channel, shape, _AMOUNTS.get(channel, 0.7), 9, -0.9, 0.6)
            mirrored = Placed(group([Placed(flag)], (wave,)), stretch_x=(-1) ** column, angle=15)
            canvas.put(group([mirrored]), (45 + 78 * column, 50 + 80 * index), 0.9)
    balloon = svg("balloon/envelope_classic", 0.5)
    canvas.put(sized(balloon, 1.5), (100, 760), angle=-20, alpha=0.8)
    canvas.put(plate_art(120, 60, "#FFFFFF80", 20, "#1B2140", 4), (300, 680))
    canvas.put(plate_art(120, 60, None, 20, "#1B2140", 4), (300, 750))
    canvas.put(line_art("56 ÷ 8 = 7", 40, "#FFFFFF"), (200, 860))

"""A banner with swallow tails, for the headline of a celebration."""

from sprites.engine.box import Box
from sprites.engine.canvas import Canvas
from sprites.engine.group import Placed, group
from sprites.engine.lettering import fit, width
from sprites.engine.shapes import plate
from sprites.engine.svg import svg
from sprites.engine.tween import overshoot
from sprites.theme import HIGHLIGHT, WHITE, darker

# As shares of the height: how far an end sticks out, and how far it hangs down.
_END, _HANG = 0.42, 0.12


def ribbon(canvas: Canvas, text: str, box: Box, colour: str, t: float = 1) -> None:
    """White words on `colour`, no wider than they need. It pops in as `t` goes to 1."""
    start, (x, y) = len(canvas.placed), box.centre
    room = box.cut_bottom(box.h * _HANG)[1].inset(box.h * _END, 0)
    lines, size, clipped = fit(text, room.w - 24, room.h - 12, round(box.h * 0.54))
    band = room if clipped else room.at_most(round(max(map(width, lines)) * size + box.h * 0.8))
    end = svg("effects/ribbon_end", box.h / 80, (("#A21B58", darker(colour, 0.3)),))
    for side, edge in ((-1, band.x), (1, band.right)):
        canvas.placed.append(Placed(end, edge, band.centre[1] + box.h * 0.16, side))
    plate(canvas, band, colour, 13, WHITE, 3)
    plate(canvas, band.inset(5), None, 9, HIGHLIGHT, 1.5)
    canvas.text(text, band.inset(11.9, 5.9), size, WHITE)
    whole = group(each._replace(x=each.x - x, y=each.y - y) for each in canvas.placed[start:])
    del canvas.placed[start:]
    canvas.put(whole, (x, y), overshoot(t))

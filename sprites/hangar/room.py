"""The inside of the hangar, round a stand, on a screen of any shape."""

from math import ceil

from sprites.engine.ambient import Channel, Shape, Wave, pulse, sway
from sprites.engine.box import Box, Point
from sprites.engine.canvas import Canvas
from sprites.engine.group import Picture, Placed, group, moving
from sprites.engine.shapes import solid
from sprites.engine.svg import svg, view_box

# In the files' units, from the middle of the stand.
DOOR_TOP, STAND_BOTTOM, DOOR_WIDTH = -370, 34, 316
_SKIRTING, _PLANK = -12, 34
_SEAM, _COUNTER, _COUNTER_EDGE = "#351C44", "#55304A", "#D08A4C"
_EDGE_H = 7
_TWINKLES = ((-108, -262, 0.9), (104, -286, 0.7), (118, -196, 1.0), (-98, -178, 0.6))


def draw_room(canvas: Canvas, stand: Point, scale: float) -> None:
    x, y = stand
    wall, floor = canvas.box.cut_top(y + _SKIRTING * scale)
    _fill(canvas, "wall", wall.inset(-2))
    seam, step = solid(2, ceil(wall.h), _SEAM), _PLANK * scale
    for index in range(-ceil(x / step), ceil((wall.w - x) / step)):
        if abs(across := index * step) > step * 2 or wall.h > -DOOR_TOP * scale:
            canvas.put(seam, (x + across, wall.centre[1]), alpha=0.45)
    canvas.put(_piece("door", scale), stand)
    _fill(canvas, "floor", floor.inset(-2, -1))
    canvas.put(_furniture(scale), stand)


def draw_counter(canvas: Canvas, box: Box) -> None:
    """What the things stand on. Its edge faces the room."""
    edge = box.cut_top(_EDGE_H)[0] if canvas.portrait else box.cut_left(_EDGE_H)[0]
    for place, colour in ((box, _COUNTER), (edge, _COUNTER_EDGE)):
        canvas.put(solid(ceil(place.w) + 1, ceil(place.h) + 1, colour), place.centre)


def _piece(name: str, scale: float) -> Picture:
    return svg(f"hangar_room/{name}", scale)


def _fill(canvas: Canvas, name: str, box: Box) -> None:
    """One small gradient, stretched."""
    _left, _top, w, h = view_box(f"hangar_room/{name}")
    # Wider than the box, as a stretched texture's edge is soft.
    canvas.placed.append(Placed(_piece(name, 1), *box.centre, box.w * 1.1 / w, box.h / h))


def _furniture(scale: float) -> Picture:
    def at(picture: Picture, x: float, y: float, mirrored: bool = False) -> Placed:
        return Placed(picture, x * scale, y * scale, -1 if mirrored else 1)

    cloud = moving(_piece("cloud", scale), (Wave(Channel.X, Shape.SWING, 9 * scale, 11),))
    bunting = moving(_piece("bunting", scale), sway(1.2, 4.3))
    twinkles = (
        at(moving(svg("effects/twinkle", size * scale * 0.6), pulse(0.3, 2.1, index / 4)), x, y)
        for index, (x, y, size) in enumerate(_TWINKLES)
    )
    return group(
        [
            at(cloud, -92, -226),
            at(cloud, 94, -160, mirrored=True),
            *twinkles,
            at(bunting, -184, -362),
            at(bunting, 184, -362, mirrored=True),
            at(_piece("boards", scale), 0, 0),
            at(_piece("crate", scale), -146, 20),
            at(_piece("paint", scale), 146, 22),
            at(_piece("stand", scale), 0, 0),
        ]
    )

"""What the menus write on: cream boards, dark trays, a page's title, and a count of coins."""

from typing import NamedTuple

from sprites.engine.box import Box, Point
from sprites.engine.canvas import Canvas
from sprites.engine.lettering import LINE, fit, width
from sprites.engine.shapes import disc, plate, plate_art
from sprites.props import coin
from sprites.theme import INK, PAPER, WHITE, darker
from sprites.widgets.icons import Icon, icon_art
from sprites.widgets.surfaces import shadow


class Mark(NamedTuple):
    """An icon on a disc of this colour."""

    icon: Icon
    colour: str


def board(canvas: Canvas, box: Box, radius: float = 20, fill: str = PAPER) -> None:
    """It has no lip, which would make it look like a button."""
    shade, (x, y) = shadow(box.w, box.h, radius), box.centre
    canvas.placed.append(shade._replace(x=x, y=y + shade.y))
    plate(canvas, box, fill, radius, WHITE, 2)


def tray(canvas: Canvas, box: Box, radius: float = 20) -> None:
    """Dims the scenery behind a crowd of buttons. Words on it still need plates."""
    canvas.put(plate_art(box.w, box.h, INK, radius), box.centre, alpha=0.5)


def title_plate(canvas: Canvas, title: str, box: Box, size: float) -> None:
    """A cream pill, no bigger than the title needs."""
    room = box.inset(9, 2)
    # A little smaller on one line reads better than bigger on two.
    if (one_line := int((room.w - 12) / width(title))) >= size * 0.7:
        size = min(size, one_line)
    lines, size, _ = fit(title, room.w, room.h, size)
    shown = box.at_most(max(map(width, lines)) * size + 40, max(40, len(lines) * size * LINE + 6))
    board(canvas, shown, 20)
    canvas.text(title, room, size)


def coin_count(canvas: Canvas, count: str, box: Box, fill: str = INK) -> None:
    plate(canvas, box, fill, box.h / 2)
    mark, digits = box.inset(box.h * 0.2, 0).cut_left(box.h * 0.72, 1)
    canvas.put(coin(round(mark.w)), mark.centre)
    canvas.text(count, digits, round(box.h * 0.64), WHITE)


def icon_disc(canvas: Canvas, icon: Icon, colour: str, centre: Point, size: float) -> None:
    size = round(size)
    canvas.put(disc(size, darker(colour, 0.36)), (centre[0], centre[1] + size * 0.05))
    canvas.put(disc(size, colour), centre)
    canvas.put(icon_art(icon, round(size * 0.6), WHITE), centre)


def mark_row(canvas: Canvas, row: Box, mark: Mark | None) -> Box:
    """Begins a setting's row with its mark, if it has one. Returns the room for its words."""
    room = row.inset(10, 2)
    if mark is None:
        return room
    place, room = room.cut_left(min(room.h - 8, row.w * 0.12), 8)
    icon_disc(canvas, *mark, place.centre, place.w)
    return room

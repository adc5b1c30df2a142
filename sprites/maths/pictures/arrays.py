"""Arrays: equal groups of counters, with a running total after each group."""

from game.maths.pictures import Array
from sprites.engine.box import Box
from sprites.engine.shapes import plate
from sprites.maths.pictures.counters import Counter, Look, block
from sprites.maths.pictures.storyboard import TAG_HEIGHT, Storyboard, Style, label, tag, tag_ems
from sprites.theme import SMALLEST_TEXT, lighter

# A group's thickness, in counters.
_BAND = 1.2


def array(board: Storyboard, box: Box, size: int, style: Style, picture: Array) -> None:
    groups, each, unit = picture
    ems = tag_ems(style.number(groups * each))
    long, widest = each + 0.3, size * 2.4
    # Totals of tens and hundreds are too long to stand beside the groups.
    totalled = unit == 1
    beside, below = ((ems + 0.4) * size, (TAG_HEIGHT + 0.15) * size) if totalled else (0, 0)
    row = box.h / groups
    in_rows = min((box.w - beside) / long, row / _BAND, widest)
    in_columns = min((box.h - below) / long, box.w / groups / _BAND, widest)
    lettering = min(1, row / TAG_HEIGHT / size) if totalled else 1
    legible = not totalled or row >= SMALLEST_TEXT * TAG_HEIGHT
    as_rows = legible and in_rows * lettering**0.5 >= in_columns
    pitch = int(2 * (in_rows if as_rows else in_columns)) / 2
    if as_rows:
        step = min(row, max(pitch * _BAND, TAG_HEIGHT * size if totalled else 0))
        size = max(SMALLEST_TEXT, int(min(size, step / TAG_HEIGHT)))
        room = Box.around(box.centre, long * pitch, step * groups).moved(-beside / 2, 0)
        bands = [band.at_most(h=pitch * 1.1) for band in room.rows(groups)]
        totals = [(room.right + beside - ems * size / 2, band.centre[1]) for band in bands]
    else:
        step = min(box.w / (groups + 0.2), max(pitch * _BAND, ems * size if totalled else 0))
        size = max(SMALLEST_TEXT, int(min(size, step / ems)))
        room = Box.around(box.centre, step * groups, long * pitch).moved(0, -below / 2)
        bands = [
            band.at_most(pitch * 1.1 + (step - pitch * _BAND) / 2) for band in room.columns(groups)
        ]
        totals = [(band.centre[0], room.bottom + below - TAG_HEIGHT * size / 2) for band in bands]

    counter = Counter(style.colour)
    if unit > 1:
        counter = Counter(style.colour, Look.SQUARE, style.number(unit))
    fill, rim = lighter(style.colour, 0.84), lighter(style.colour, 0.5)
    corner, thick = pitch * (0.55 if totalled else 0.3), round(max(1, pitch / 22), 1)
    for count, (band, centre) in enumerate(zip(bands, totals, strict=True), 1):
        plate(board.ground, band, fill, corner, rim, thick)
        canvas = board.beat()
        canvas.put(block(counter, each, each if as_rows else 1, pitch), band.centre)
        if totalled and count == groups:
            tag(canvas, style.secret(count * each), centre, size)
        elif totalled:
            label(canvas, style.number(count * each), centre, size, style.colour)

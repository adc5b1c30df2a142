"""Equal sharing: counters dealt onto plates, with what is left over set apart."""

from math import ceil

from game.maths.pictures import Sharing
from sprites.engine.box import Box
from sprites.engine.lettering import LINE, width
from sprites.engine.shapes import plate
from sprites.maths.pictures.counters import Counter, Look, block, packing, spots
from sprites.maths.pictures.storyboard import GOLD, GOLD_RIM, Storyboard, Style
from sprites.theme import HIGHLIGHT, SMALLEST_TEXT, lighter

# More counters than this arrive a plateful at a time.
_DEALT_SINGLY = 32
# In counters: the margin inside a plate.
_MARGIN = 0.55


def sharing(board: Storyboard, box: Box, size: int, style: Style, picture: Sharing) -> None:
    count, each, unit, left_over = picture
    aside, apart = (max(64, min(box.w * 0.22, size * 5)), size * 0.7) if left_over else (0, 0)
    room, gap = box.cut_right(aside, apart)[1], size * (0.35 if count <= 10 else 0.2)
    pitch, plates_across, across = _arrangement(count, max(1, each), room, gap, size * 2.2)
    plates_down = ceil(count / plates_across)
    w, h = (across + _MARGIN) * pitch, (ceil(max(1, each) / across) + _MARGIN) * pitch
    table = Box.around(room.centre, plates_across * (w + gap) - gap, plates_down * (h + gap) - gap)
    plates = table.grid(count, plates_across, gap)
    rim, thick = lighter(style.colour, 0.45), max(1, round(pitch / 14))
    corner = pitch * (0.7 if unit == 1 else 0.4)
    for place in plates:
        plate(board.ground, place, lighter(style.colour, 0.88), corner, rim, thick, thick)

    counter = Counter(style.colour)
    if unit > 1:
        # One counter to a plate would spell out the answer.
        worth = style.number(unit) if each > 1 or style.worked else ""
        counter = Counter(style.colour, Look.SQUARE, worth)
    if count * each <= _DEALT_SINGLY:
        for lap in zip(*(spots(p.centre, each, across, pitch) for p in plates), strict=True):
            for spot in lap:
                board.beat().put(counter.art(pitch), spot)
    else:
        for place in plates:
            board.beat().put(block(counter, each, across, pitch), place.centre)
    if left_over:
        tray = Box(table.right + apart, box.y, aside, box.h)
        _left_over(board, tray, size, style, left_over, pitch if unit == 1 else pitch * 0.7)


def _arrangement(
    plates: int, each: int, room: Box, gap: float, widest: float
) -> tuple[float, int, int]:
    """The counters' pitch, the plates to a row, and the counters to a row on a plate."""

    def pitch(plates_across: int, across: int) -> float:
        w = (room.w + gap) / plates_across - gap
        h = (room.h + gap) / ceil(plates / plates_across) - gap
        return min(w / (across + _MARGIN), h / (ceil(each / across) + _MARGIN), widest)

    def merit(choice: tuple[int, int]) -> tuple[float, int]:
        # Plump plates in full rows read as plates; long thin ones read as an array.
        plates_across, across = choice
        thinness = abs(across - ceil(each / across))
        ragged = (1 if plates % plates_across else 0) + (0.5 if each % across else 0)
        return pitch(*choice) * 0.9**thinness * 0.93**ragged, plates_across

    rows = {ceil(plates / down) for down in range(1, plates + 1)}
    best = max(((row, across) for row in rows for across in range(1, each + 1)), key=merit)
    return int(2 * pitch(*best)) / 2, *best


def _left_over(
    board: Storyboard, room: Box, size: int, style: Style, count: int, widest: float
) -> None:
    size = max(SMALLEST_TEXT, int(size * 0.75))
    lines = 1 if width(style.left_over) * size <= room.w - 4 else 2
    margin, title = size * 0.35, lines * LINE * size
    across, pitch = packing(count, room.w - 2 * margin, room.h - title - 2 * margin, widest)
    tray = room.at_most(h=ceil(count / across) * pitch + title + 2 * margin)
    canvas = board.beat()
    plate(canvas, tray, lighter(GOLD, 0.5), size * 0.7, GOLD_RIM, 1.5)
    words, heap = tray.inset(2, margin).cut_bottom(title)
    canvas.put(block(Counter(HIGHLIGHT), count, across, pitch), heap.centre)
    canvas.text(style.left_over, words, size)

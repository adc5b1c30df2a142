"""Equal sharing: counters dealt into baskets, with what is left over set apart."""

from math import ceil

from game.maths.pictures import Sharing
from sprites.engine.box import Box
from sprites.engine.group import Group, Placed, group
from sprites.engine.lettering import LINE, width
from sprites.engine.shapes import plate, plate_art
from sprites.engine.svg import svg, view_box
from sprites.maths.pictures.counters import Counter, Look, block, dyed, packing, spots
from sprites.maths.pictures.storyboard import GOLD, GOLD_RIM, Storyboard, Style
from sprites.theme import HIGHLIGHT, SMALLEST_TEXT, lighter

# More counters than this arrive a basketful at a time.
_DEALT_SINGLY = 32
# In counters: the margin inside a basket, and its woven front.
_MARGIN, _FRONT = 0.5, 0.56
_ENDS = _MARGIN / 2 + _FRONT
_LINING, _WICKER = "#FFEFC9", "#C9873A"


def sharing(board: Storyboard, box: Box, size: int, style: Style, picture: Sharing) -> None:
    count, each, unit, left_over = picture
    aside, apart = (max(64, min(box.w * 0.22, size * 5)), size * 0.7) if left_over else (0, 0)
    room, gap = box.cut_right(aside, apart)[1], size * (0.35 if count <= 10 else 0.2)
    pitch, baskets_across, across = _arrangement(count, max(1, each), room, gap, size * 2.2)
    baskets_down = ceil(count / baskets_across)
    w, h = (across + _MARGIN) * pitch, (ceil(max(1, each) / across) + _ENDS) * pitch
    table = Box.around(
        room.centre, baskets_across * (w + gap) - gap, baskets_down * (h + gap) - gap
    )
    baskets = table.grid(count, baskets_across, gap)
    basket = _basket(w, h, pitch, style.colour)
    for place in baskets:
        board.ground.put(basket, place.centre)
    heaps = [place.moved(0, (_MARGIN / 2 - _FRONT) * pitch / 2).centre for place in baskets]

    counter = Counter(style.colour)
    if unit > 1:
        # One counter to a basket would spell out the answer.
        worth = style.number(unit) if each > 1 or style.worked else ""
        counter = Counter(style.colour, Look.SQUARE, worth)
    if count * each <= _DEALT_SINGLY:
        # A basket fills from the bottom.
        filled = ([(x, 2 * at[1] - y) for x, y in spots(at, each, across, pitch)] for at in heaps)
        for lap in zip(*filled, strict=True):
            for spot in lap:
                board.beat().put(counter.art(pitch), spot)
    else:
        for heap in heaps:
            board.beat().put(block(counter, each, across, pitch), heap)
    if left_over:
        tray = Box(table.right + apart, box.y, aside, box.h)
        _left_over(board, tray, size, style, left_over, pitch if unit == 1 else pitch * 0.7)


def _basket(w: float, h: float, pitch: float, colour: str) -> Group:
    """Its front is stretched to fit, from a texture as big as either side needs."""
    low, (_x, _y, drawn_w, drawn_h) = _FRONT * pitch, view_box("help/basket")
    front = svg("help/basket", max(w / drawn_w, low / drawn_h), dyed(colour))
    back = plate_art(w - pitch * 0.12, h - low * 0.2, _LINING, pitch * 0.5, _WICKER, pitch / 13)
    stretch = w / front.w, low / front.h
    return group(
        [Placed(back, 0, -low * 0.1), Placed(front, 0, (h - low) / 2 - low / 54, *stretch)]
    )


def _arrangement(
    baskets: int, each: int, room: Box, gap: float, widest: float
) -> tuple[float, int, int]:
    """The counters' pitch, the baskets to a row, and the counters to a row in a basket."""

    def pitch(baskets_across: int, across: int) -> float:
        w = (room.w + gap) / baskets_across - gap
        h = (room.h + gap) / ceil(baskets / baskets_across) - gap
        return min(w / (across + _MARGIN), h / (ceil(each / across) + _ENDS), widest)

    def merit(choice: tuple[int, int]) -> tuple[float, int]:
        # Plump baskets in full rows read as baskets; long thin ones read as an array.
        baskets_across, across = choice
        thinness = abs(across - ceil(each / across))
        ragged = (1 if baskets % baskets_across else 0) + (0.5 if each % across else 0)
        return pitch(*choice) * 0.9**thinness * 0.93**ragged, baskets_across

    rows = {ceil(baskets / down) for down in range(1, baskets + 1)}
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
    plate(canvas, tray, lighter(GOLD, 0.5), size * 0.7, GOLD_RIM, 1.5, 2)
    words, heap = tray.inset(2, margin).cut_bottom(title)
    canvas.put(block(Counter(HIGHLIGHT), count, across, pitch), heap.centre)
    canvas.text(style.left_over, words, size)

"""Ten-frames, for adding and subtracting within twenty."""

from math import ceil

from game.maths.pictures import TEN, Shortfall, TenFrames
from sprites.engine.box import Box, Point
from sprites.engine.group import Group, Placed, group
from sprites.engine.shapes import plate_art
from sprites.engine.svg import svg
from sprites.maths.pictures.counters import Counter, Look, dyed, spots
from sprites.maths.pictures.storyboard import TAG_HEIGHT, Storyboard, Style, label
from sprites.theme import PANEL_LIGHT, lighter

_ACROSS = 5
_HELD = Counter(PANEL_LIGHT)
# In cells: the frame's rim, and the gap between two frames.
_RIM, _GAP = 0.15, 0.3


def ten_frames(board: Storyboard, box: Box, size: int, style: Style, picture: TenFrames) -> None:
    start, end = picture.steps[0].score, picture.steps[-1].result
    places, pitch, totals = _frames(board, box, size, style, max(start, end), totalled=end > TEN)
    _hold(board, places[:start], pitch)
    if end > start:
        _change(board, places[start:end], pitch, Counter(style.colour, Look.ADDED))
    else:
        _change(board, places[end:start][::-1], pitch, Counter(style.colour, Look.TAKEN))
    if end > TEN:
        canvas = board.beat()
        label(canvas, style.number(TEN), totals[0], size, style.colour)
        if style.worked:
            label(canvas, style.number(end - TEN), totals[1], size, style.colour)


def shortfall(board: Storyboard, box: Box, size: int, style: Style, picture: Shortfall) -> None:
    held, wanted = picture.held, picture.held + picture.missing
    places, pitch, _ = _frames(board, box, size, style, wanted, totalled=False)
    _hold(board, places[:held], pitch)
    _change(board, places[:held], pitch, Counter(style.colour, Look.TAKEN))
    _change(board, places[held:wanted], pitch, Counter(style.colour, Look.MISSING))


def _hold(board: Storyboard, places: list[Point], pitch: float) -> None:
    for place in places:
        board.ground.put(_HELD.art(pitch * 0.9), place)


def _change(board: Storyboard, places: list[Point], pitch: float, counter: Counter) -> None:
    # A little bigger, to cover the counter that it replaces.
    for place in places:
        board.beat().put(counter.art(pitch * 0.9 + 2), place)


def _frames(
    board: Storyboard, box: Box, size: int, style: Style, counters: int, totalled: bool
) -> tuple[list[Point], int, list[Point]]:
    """Draws empty frames. Returns their cells, a cell's size, and where each total goes."""
    count = ceil(counters / TEN)
    wide, tall = _ACROSS + 2 * _RIM, 2 + 2 * _RIM
    below, beside = (TAG_HEIGHT * size, 1.8 * size) if totalled else (0, 0)
    in_a_row = min(box.w / (count * (wide + _GAP) - _GAP), (box.h - below) / tall)
    stacked = min((box.w - beside) / wide, box.h / (count * (tall + _GAP) - _GAP))
    pitch = int(min(max(in_a_row, stacked), size * 2.8))
    w, h, gap = wide * pitch, tall * pitch, _GAP * pitch
    if in_a_row >= stacked:
        room = Box.around(box.centre, count * (w + gap) - gap, h).moved(0, -below / 2)
        frames = room.columns(count, gap)
        totals = [(each.centre[0], each.bottom + below - TAG_HEIGHT * size / 2) for each in frames]
    else:
        room = Box.around(box.centre, w, count * (h + gap) - gap).moved(-beside / 2, 0)
        frames = room.rows(count, gap)
        totals = [(each.right + beside * 0.58, each.centre[1]) for each in frames]
    places = []
    for frame in frames:
        board.ground.put(_frame(w, h, style.colour, pitch), frame.centre)
        places += spots(frame.centre, TEN, _ACROSS, pitch)
    return places, pitch, totals


def _frame(w: float, h: float, colour: str, pitch: int) -> Group:
    tray = plate_art(w, h, lighter(colour, 0.5), pitch * 0.36, colour, pitch / 20, pitch / 20)
    socket = svg("help/socket", pitch * 0.0091, dyed(colour))
    sockets = (Placed(socket, x, y) for x, y in spots((0, 0), TEN, _ACROSS, pitch))
    return group([Placed(tray), *sockets])

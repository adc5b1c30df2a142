"""Where everything lies: the view, the mat with its seats, and the cloth with the hand."""

from functools import lru_cache
from typing import NamedTuple

from scenes.engine.page import CORNER_H
from sprites.engine.box import Box, Point
from sprites.engine.canvas import Canvas
from sprites.engine.tween import clamp
from sprites.rummy21.cards import SHAPE
from sprites.rummy21.flowers import sprig
from sprites.rummy21.vista import vista
from sprites.rummy21.weaves import cloth, mat, rail
from sprites.theme import GAP

# The cells of a three by three grid, clockwise from the bottom, and those that each table uses.
_RING = (7, 6, 3, 0, 1, 2, 5, 8)
_USED = {3: "035", 4: "0246", 5: "02356", 6: "013457", 7: "0123567", 8: "01234567"}
_RING_FROM = 490
_SEAT_GAP = 5
_CLOTH_NEEDS = 470
# At a full size of 1: a seat behind the rail, its character's part of that, and a row on the mat.
_FAR_W, _FAR_H, _FIGURE_H, _NEAR_H = 116, 214, 100, 104
FIGURE_SHARE = _FIGURE_H / _FAR_H
_LEAST_SIZE, _MOST_SIZE = 0.72, 1.5


class Ground(NamedTuple):
    view: Box
    rail: Box
    mat: Box
    cloth: Box
    # Whether the cloth lies beside the mat, and not below it.
    beside: bool
    # What the teacher's tools take from the top of the screen.
    headroom: float = 0

    @property
    def bar(self) -> Box:
        return self.view.inset(6, 5).cut_top(CORNER_H)[0]

    @property
    def _sky_over_cloth(self) -> float:
        """Beside the mat, the cloth leaves to the view any height that it does not need."""
        return clamp(self.cloth.h - _CLOTH_NEEDS, 0, self.view.h * 0.6) if self.beside else 0

    @property
    def panel(self) -> Box:
        """The room on the cloth."""
        if self.beside:
            below = self.cloth.cut_top(max(self.headroom, self._sky_over_cloth))[1]
            return below.inset(15, 9 if below.h < 400 else 16).at_most(h=620)
        return self.cloth.cut_top(5)[1].inset(GAP + 1, 7).at_most(520)

    def draw(self, canvas: Canvas) -> None:
        self.draw_view(canvas)
        self.draw_floor(canvas)

    def draw_view(self, canvas: Canvas) -> None:
        vista(canvas, self._across(self.view), self.view.centre[0])

    def draw_floor(self, canvas: Canvas) -> None:
        mat(canvas, self._across(self.mat.joined(self.cloth.cut_bottom(1)[0])))
        rail(canvas, self._across(self.rail))
        if not self.beside:
            # Its lower corners are off the screen.
            cloth(canvas, self.cloth._replace(h=self.cloth.h + 24))
            return
        frame = self.cloth.cut_top(self._sky_over_cloth)[1].inset(
            4, 1 + 4 * bool(self._sky_over_cloth)
        )
        cloth(canvas, frame)
        for side in (0, 1) if self._sky_over_cloth > 30 and not self.headroom else ():
            canvas.put(sprig(72, bool(side)), frame.inset(36, -4).at(side, 0))

    def _across(self, box: Box) -> Box:
        """The scenery goes on behind the cloth."""
        return box._replace(w=self.cloth.right - box.x)


class Layout(NamedTuple):
    ground: Ground
    seats: tuple[Box, ...]
    # The middle of the mat, if the seats leave it free. Otherwise the pack lies on the rail.
    middle: Box | None
    # The seats behind the rail, whose characters stand against the view.
    far: range = range(0)

    @property
    def pack(self) -> Point:
        return self.middle.centre if self.middle else self.ground.rail.moved(0, -14).centre

    @property
    def pack_w(self) -> int:
        return round(min(66, self.middle.h * 0.86 / SHAPE)) if self.middle else 24


def ground_for(box: Box, cloth_w: float, cloth_h: float, mat_h: float) -> Ground:
    """The cloth takes its width or its height. The mat gets `mat_h` before the view grows."""
    beside = box.w >= box.h
    below, rest = box.cut_right(round(cloth_w)) if beside else box.cut_bottom(round(cloth_h))
    view_h = clamp(rest.h - mat_h, CORNER_H + 9, min(rest.h * 0.29, rest.w * 0.42))
    view, rest = rest.cut_top(round(max(CORNER_H + 9, view_h)))
    return Ground(view, *rest.cut_top(10 if view.h < 80 else 16), below, beside)


@lru_cache(maxsize=8)
def table_for(box: Box, count: int) -> Layout:
    """With a row of seats behind the rail, if there is room for one."""
    return _with_far_row(box, count) or layout_for(box, count)


def _cloth_h(box: Box) -> float:
    return clamp(box.h * 0.34, 196, 290)


def _cloth_w(box: Box) -> float:
    return clamp(box.w * 0.36, 244, 400)


def _with_far_row(box: Box, count: int) -> Layout | None:
    ground = ground_for(box, _cloth_w(box), _cloth_h(box), 0)
    whole = ground.view.joined(ground.mat)
    room = whole.cut_top(CORNER_H)[1].inset(6, 0).cut_bottom(6)[1]
    across = min(count - 1, int(room.w // 100))
    # The seats on the mat are an odd number, which leaves the pack a cell beside the first.
    across -= (count - across + 1) % 2
    down = (count - across + 1) // 2
    tall = _FAR_H + down * _NEAR_H
    size = min(room.h / tall, room.w / across / _FAR_W, _MOST_SIZE)
    if size < _LEAST_SIZE:
        return None
    row, near = room.cut_top((room.h - tall * size) * 0.45)[1].cut_top(round(_FAR_H * size), 4)
    view, rest = whole.cut_top(round(row.y + row.h * FIGURE_SHARE + 3))
    rail, floor = rest.cut_top(round(17 * size))
    far = [cell.at_most(160 * size) for cell in row.at_most(across * 200 * size).columns(across, 4)]
    cells = [
        cell.at_most(230 * size, 116 * size)
        for cell in near.inset(2, 0).at_most(560 * size).grid(2 * down, 2, _SEAT_GAP)
    ]
    middle = cells.pop()
    return Layout(
        ground._replace(view=view, rail=rail, mat=floor),
        (*cells[::2][::-1], *far, *cells[1::2]),
        middle,
        range(down, down + across),
    )


@lru_cache(maxsize=8)
def layout_for(box: Box, count: int, cloth_h: float = 0) -> Layout:
    """With every seat on the mat."""
    cloth_w, cloth_h = _cloth_w(box), cloth_h or _cloth_h(box)
    ring = box.w - (cloth_w if box.w >= box.h else 0) >= _RING_FROM
    ground = ground_for(box, cloth_w, cloth_h, 3 * 100 if ring else 30 + (count + 1) // 2 * 76)
    room = ground.mat.inset(6 if ground.mat.h < 330 else 10)
    cells, middle = _ring(room, count) if ring else _columns(room, count)
    w = min(cells[0].w, 240)
    return Layout(ground, tuple(cell.at_most(w, w * 0.6) for cell in cells), middle)


def _ring(room: Box, count: int) -> tuple[list[Box], Box | None]:
    cells = room.grid(9, 3, GAP)
    return [cells[_RING[int(place)]] for place in _USED[count]], cells[4]


def _columns(room: Box, count: int) -> tuple[list[Box], Box | None]:
    """Up the left and down the right. An odd seat sits alone at the bottom."""
    down = (count + 1) // 2
    band = clamp(room.h - down * 84, 0, 96)
    band = band if band >= 48 else 0
    cells = room.cut_bottom(band)[1].grid(count, 2, _SEAT_GAP)
    upper = 2 * (down // 2)
    cells = cells[:upper] + [cell.moved(0, band) for cell in cells[upper:]]
    middle = Box(room.x, cells[upper - 1].bottom + _SEAT_GAP / 2, room.w, band) if band else None
    alone = [cells.pop()] if count % 2 else []
    return alone + cells[::2][::-1] + cells[1::2], middle

"""Area models: a big number in parts, each multiplied or shared on its own."""

from typing import NamedTuple

import pygame

from game.maths.pictures import Area, Chunks
from sprites.engine.art import Art, Size
from sprites.engine.box import Box
from sprites.engine.canvas import RIGHT, Canvas
from sprites.engine.lettering import LINE, width
from sprites.engine.shapes import plate, plate_art
from sprites.maths.pictures.storyboard import BLANK, Storyboard, Style, label
from sprites.theme import SMALLEST_TEXT, WHITE, lighter, mix

_GAP = 3
_FINEST_RULING = 5
_MOST_SHARES = 20


class _Cell(NamedTuple):
    text: str
    # Faint lines cut it into so many strips along the part, and so many layers across.
    strips: int = 1
    layers: int = 1
    # Drawn as this many equal shares, where there is room to write on each.
    shares: int = 1


class _Part(NamedTuple):
    title: str
    value: int
    cells: tuple[_Cell, ...]
    left_over: bool = False


def area(board: Storyboard, box: Box, size: int, style: Style, picture: Area) -> None:
    last = len(picture.parts) - 1, len(picture.factors) - 1
    parts = []
    for index, part in enumerate(picture.parts):
        cells = []
        for row, factor in enumerate(picture.factors):
            hidden = (index, row) == last and not style.worked
            text = BLANK if hidden else style.number(part * factor)
            cells.append(_Cell(text, _strips(part), _strips(factor)))
        parts.append(_Part(style.number(part), part, tuple(cells)))
    sides = [f"{style.sign} {style.number(factor)}" for factor in picture.factors]
    _grid(board, box, size, style, parts, sides)


def chunks(board: Storyboard, box: Box, size: int, style: Style, picture: Chunks) -> None:
    number, parts = picture.steps[0].card.number, []
    shares = number if number * len(picture.steps) <= _MOST_SHARES else 1
    for step in picture.steps:
        hidden = step == picture.steps[-1] and not style.worked
        text = BLANK if hidden else style.number(step.result)
        cell = _Cell(text, layers=number, shares=shares)
        parts.append(_Part(style.number(step.score), step.score, (cell,)))
    if picture.left_over:
        cell = _Cell(style.number(picture.left_over) if style.worked else BLANK)
        parts.append(_Part(style.left_over, 0, (cell,), left_over=True))
    _grid(board, box, size, style, parts, [f"{style.sign} {number}"])


def stacked_height(picture: Area | Chunks) -> float:
    """What the picture needs where it is too narrow for its parts to stand side by side."""
    if isinstance(picture, Area):
        rows = len(picture.parts) + (1 if len(picture.factors) > 1 else 0)
    else:
        rows = len(picture.steps) + (1 if picture.left_over else 0)
    return rows * (SMALLEST_TEXT * LINE + 0.1)


def _strips(part: int) -> int:
    """How many strips a part is drawn as: 40 is four tens, but 10 is ten ones."""
    return part if part <= 10 else int(str(part)[0])


def _grid(
    board: Storyboard, box: Box, size: int, style: Style, parts: list[_Part], sides: list[str]
) -> None:
    needs = [
        max(width(part.title) + 0.5, *(width(cell.text) + 0.9 for cell in part.cells), 2)
        for part in parts
    ]
    side = max(map(width, sides)) + 0.4
    beside = min(size, box.w / (side + sum(needs)), box.h / (1.3 + 1.5 * len(sides)))
    rows = len(parts) + 1 if len(sides) > 1 else len(parts)
    stacked = min(size, box.h / rows / LINE)
    if beside >= max(SMALLEST_TEXT, stacked * 0.75):
        _side_by_side(board, box, int(beside), style, parts, sides, needs)
    else:
        _stacked(board, box, stacked, style, parts, sides)


def _side_by_side(
    board: Storyboard,
    box: Box,
    size: int,
    style: Style,
    parts: list[_Part],
    sides: list[str],
    needs: list[float],
) -> None:
    side = (max(map(width, sides)) + 0.4) * size
    room = box.at_most(side + size * (sum(needs) + 16), size * (7 + 2 * len(sides)))
    titles, body = room.cut_top(size * 1.3)
    rows = body.rows(len(sides), _GAP)
    for text, row in zip(sides, rows, strict=True):
        label(
            board.ground, text, (room.x + side / 2 - 0.15 * size, row.centre[1]), size, style.colour
        )
    # Bigger parts are wider, though not to scale: 4,000 would leave no room for 7.
    weights = [part.value**0.6 for part in parts]
    spare, x = room.w - side - sum(needs) * size, room.x + side
    for index, (part, need, weight) in enumerate(zip(parts, needs, weights, strict=True)):
        w = need * size + spare * weight / sum(weights)
        label(board.ground, part.title, (x + w / 2, titles.centre[1]), size)
        for cell, row in zip(part.cells, rows, strict=True):
            place = Box(x + _GAP / 2, row.y, w - _GAP, row.h)
            if part.left_over:
                place = place.at_most(w - size, size * 2)
            _shares(board, place, size, _tint(style, index), cell)
        x += w


def _stacked(
    board: Storyboard, box: Box, most: float, style: Style, parts: list[_Part], sides: list[str]
) -> None:
    headed = len(sides) > 1
    titles = [p.title if headed or p.left_over else f"{p.title} {sides[0]} =" for p in parts]
    title = max(map(width, titles)) + 0.5
    need = max(width(cell.text) for part in parts for cell in part.cells) + 0.9
    size = max(SMALLEST_TEXT, int(min(most, box.w / (title + need * len(sides)))))
    count = len(parts) + 1 if headed else len(parts)
    room = box.at_most(size * (title + need * len(sides) + 6), size * 2 * count)
    rows = [row.cut_left(title * size) for row in room.rows(count)]
    if headed:
        for text, place in zip(sides, rows.pop(0)[1].columns(len(sides)), strict=True):
            label(board.ground, text, place.centre, size, style.colour)
    for index, (part, text, (left, right)) in enumerate(zip(parts, titles, rows, strict=True)):
        board.ground.text(text, left.cut_right(0.4 * size)[1], size, align=RIGHT)
        for cell, place in zip(part.cells, right.columns(len(sides), _GAP), strict=True):
            if part.left_over:
                place = place.at_most(size * 3)
            place = place.inset(0, place.h * 0.045)
            _cell(board.beat(), place, size, _tint(style, index), cell, ruled=False)


def _shares(board: Storyboard, box: Box, size: int, tint: tuple[str, str], cell: _Cell) -> None:
    fitting = min(size, int(box.h / cell.shares / LINE))
    if cell.shares == 1 or fitting < max(SMALLEST_TEXT, size * 0.6):
        _cell(board.beat(), box, size, tint, cell, ruled=True)
        return
    for share in box.rows(cell.shares):
        _cell(board.beat(), share.inset(0, share.h * 0.045), fitting, tint, cell, ruled=False)


def _tint(style: Style, index: int) -> tuple[str, str]:
    return lighter(style.colour, 0.88 if index % 2 else 0.8), lighter(style.colour, 0.2)


def _cell(
    canvas: Canvas, box: Box, size: int, tint: tuple[str, str], cell: _Cell, ruled: bool
) -> None:
    fill, rim = (WHITE, tint[1]) if cell.text == BLANK else tint
    corner = min(size * 0.4, box.h / 4)
    if ruled:
        details = fill, rim, corner, cell.strips, cell.layers
        canvas.put(Art(_paint_ruled, round(box.w, 1), round(box.h, 1), details), box.centre)
        backing = Box.around(box.centre, (width(cell.text) + 0.4) * size, size * LINE)
        plate(canvas, backing.at_most(box.w - 4, box.h - 4), fill, corner)
    else:
        plate(canvas, box, fill, corner, rim, 1, min(2, box.h // 16))
    label(canvas, cell.text, box.centre, size)


def _paint_ruled(
    size: Size, fill: str, rim: str, corner: float, strips: int, layers: int
) -> pygame.Surface:
    image = plate_art(size.w, size.h, fill, corner, rim, 2, 2).paint(size.scale)
    (w, h), line, edge = image.size, max(1, round(size.scale)), round(2 * size.scale)
    colour = mix(fill, rim, 0.35)
    if size.w / strips >= _FINEST_RULING:
        for strip in range(1, strips):
            image.fill(colour, (w * strip // strips, edge, line, h - 3 * edge))
    if size.h / layers >= _FINEST_RULING:
        for layer in range(1, layers):
            image.fill(colour, (edge, h * layer // layers, w - 2 * edge, line))
    return image

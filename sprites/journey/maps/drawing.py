"""Draws a map's land and road: cached groups for each terrace that is in view."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import count, cycle, islice, takewhile
from math import ceil
from typing import NamedTuple

from game.journey.world import World
from sprites.engine.canvas import Canvas
from sprites.engine.group import Picture, Placed, group, moving, sized
from sprites.engine.shapes import plate_art
from sprites.engine.svg import colours_in, view_box
from sprites.journey.maps.lands import Land, in_palette, land_of, piece, river_piece
from sprites.journey.maps.road import BEND, CELL, HUMP, ROW, Road, heading, places_in
from sprites.theme import mix
from sprites.worlds.life import passing
from sprites.worlds.pieces import LAND_TILE, Piece, art
from sprites.worlds.spreading import spread

# Measured from a terrace's road: its front edge, and the gap below it.
_FRONT, _GAP = 54, 82
# From the top of the ground's file to the lowest dip of its back edge.
_SKYLINE = 14
# How far all that belongs to a terrace may reach above and below its road.
_ABOVE, _BELOW = 180, 110
_BEHIND_ROAD = -24
# Where there is no road, landmarks stand at each of these in turn.
_DEPTHS = -30, 30, -8, -38, 22
_RIVER_X = CELL / 4
# Each terrace's tiles are moved along by this much, so that no two look alike.
_TILE_SHIFT = 148
# A little less than the width of its file, so that no seam opens.
_SKY_STRIP = 63
# The shares of the clouds' colour in the highest ground, and of the hedge's in the lowest.
_HAZE, _SHADE = 0.26, 0.36
_LANDMARKS_APART, _SEAT_REACH = 92, 146
_POSTCARD_W, _POSTCARD_H, _POSTCARD_SIDE, _POSTCARD_FOOT, _POSTCARD_CORNER = 270, 190, 86, 20, 12


class _Terrace(NamedTuple):
    """Its layers. Every terrace's ground lies under any road, and every road under what stands."""

    ground: Picture
    road: Picture
    standing: Picture


def draw_map(canvas: Canvas, world: World, road: Road, times: float, foot: float) -> None:
    """Fills the canvas with the map at this size. Its lowest row is `foot` down the screen."""
    box, pitch = canvas.box, ROW * times
    back = view_box(f"maps/{world.value}/ground")[1] + _SKYLINE
    horizon = foot - road.rows * pitch + back * times
    if horizon > -_ABOVE / 4:
        canvas.put(_sky(world, box.w, times), (0, horizon))
    lowest = -ceil((box.h - foot) / pitch + 1)
    shown = [
        (_terrace(world, road, row, box.w, times), (box.w / 2, y))
        for row in range(lowest, road.rows + 1)
        if -_BELOW * times < (y := foot - row * pitch) < box.h + _ABOVE * times
    ]
    for terrace, place in shown:
        canvas.put(terrace.ground, place)
    for terrace, place in shown:
        canvas.put(terrace.road, place)
    for terrace, place in reversed(shown):
        canvas.put(terrace.standing, place)


@lru_cache(maxsize=8)
def frame_piece(world: World, name: str, w: float, times: float) -> Picture:
    """The "clouds" or the "hedge", across a screen. The pivot is the left end of the puffy edge."""
    tiles = Piece(in_palette(name, land_of(world).palette), every=LAND_TILE)
    return sized(spread((tiles,), w / times), times)


def map_pictures(world: World, road: Road, w: float, times: float) -> list[Picture]:
    """What to put in `ui.upcoming`, so that panning waits for nothing."""
    terraces = (_terrace(world, road, row, w, times) for row in range(-1, road.rows + 1))
    return [_sky(world, w, times), *(layer for terrace in terraces for layer in terrace)]


@lru_cache(maxsize=8)
def _sky(world: World, w: float, times: float) -> Picture:
    land = land_of(world)
    strips = Piece(in_palette("sky", land.palette), every=_SKY_STRIP)
    return sized(spread((strips, *land.sky), w / times), times)


@lru_cache(maxsize=64)
def _terrace(world: World, road: Road, row: int, w: float, times: float) -> _Terrace:
    land, half = land_of(world), w / times / 2
    layers = (
        _ground(_tinted_ground(world, row, road.rows), row, half),
        (*_river(land, road, row), *_road(world, land, road, row, half)),
        sorted(_standing(land, road, row, half), key=lambda each: each.y),
    )
    return _Terrace(*(sized(group(layer), times) for layer in layers))


def _tinted_ground(world: World, row: int, rows: int) -> Picture:
    """The lowest terraces lie in shade, and the highest in the haze of the distance."""
    name, land = f"{world.value}/ground", land_of(world)
    if 0 < row < rows:
        return piece(name)
    shade = land.shade or (land.palette.hedge_shade, _SHADE)
    tint = (land.palette.cloud, _HAZE) if row > 0 else shade
    return piece(name, 1, tuple((each, mix(each, *tint)) for each in colours_in(f"maps/{name}")))


def _ground(tile: Picture, row: int, half: float) -> Iterator[Placed]:
    repeats = ceil(half / LAND_TILE) + 1
    for step in range(-repeats, repeats + 1):
        x = step * LAND_TILE + row * _TILE_SHIFT % LAND_TILE
        if abs(x) < half + LAND_TILE / 2:
            yield Placed(tile, x)


def _river_at(row: int) -> float:
    """Where it passes between a row's stops."""
    return _RIVER_X * (1 + heading(row))


def _river(land: Land, road: Road, row: int) -> Iterator[Placed]:
    if not land.banks:
        return
    if row == road.rows:
        yield Placed(river_piece("spring", land.banks), _RIVER_X, _FRONT)
    else:
        name = "river_right" if heading(row) > 0 else "river_left"
        yield Placed(river_piece(name, land.banks), _RIVER_X)
    yield Placed(piece("fall"), _RIVER_X, _FRONT)
    yield Placed(moving(art("jungle/water", 0.7), passing(0, 14, 1.1)), _RIVER_X, _FRONT)


def _road(world: World, land: Land, road: Road, row: int, half: float) -> Iterator[Placed]:
    if row < 0:
        return
    first, last, way = -road.cells // 2, road.cells // 2, heading(row)
    if row == 0:
        first = -ceil(half / CELL)
    elif row == road.rows:
        first, last = (first, 0) if way > 0 else (0, last)
    for cell in range(first, last):
        yield Placed(piece(f"{world.value}/road"), cell * CELL)
    if row == road.rows:
        return
    side = "right" if way > 0 else "left"
    yield Placed(piece(f"{world.value}/bend_{side}"), way * road.reach)
    if land.climb:
        yield Placed(land.climb, way * (road.reach + BEND), (_FRONT + _GAP) / 2 - ROW)
    if land.banks:
        yield Placed(piece("bridge"), _river_at(row), -HUMP if way > 0 else 0)


def _standing(land: Land, road: Road, row: int, half: float) -> Iterator[Placed]:
    def in_turn(pictures: tuple[Picture, ...]) -> Iterator[Picture]:
        return islice(cycle(pictures), row % len(pictures), None)

    small, landmarks, wild = map(in_turn, (land.small, land.landmarks, land.wild))
    way, is_top = heading(row), row == road.rows
    if is_top:
        yield Placed(land.seat)
    else:
        for x, _ in places_in(row + 1, road.cells):
            if abs(x) < road.reach and not (land.banks and x == _river_at(row)):
                yield Placed(next(small), x, _BEHIND_ROAD - HUMP * (way > 0))
    # The corner where a row begins is free, as its bend comes from below.
    corner = road.reach + (BEND + HUMP if way > 0 else HUMP * 2)
    beyond_bend = road.reach + BEND + _LANDMARKS_APART * 0.7
    for side, start in ((-way, corner), (way, beyond_bend)):
        places = count(_SEAT_REACH if is_top else start, _LANDMARKS_APART)
        for index, x in enumerate(takewhile(lambda x: x < half + HUMP * 2, places)):
            is_clear = (x > beyond_bend and (row, side) != (0, -1)) or (is_top and side == way)
            y = _DEPTHS[(index + row + side) % len(_DEPTHS)] if is_clear else _BEHIND_ROAD
            yield Placed(next(wild if index or row < 0 else landmarks), side * x, y)
    if land.afloat:
        afloat = in_turn(land.afloat)
        for x in range(int(-half + CELL * (1.6 - way / 2)), int(half), 4 * CELL):
            if abs(abs(x) - road.reach - BEND) > BEND:
                yield Placed(next(afloat), x, _GAP)


@lru_cache(maxsize=16)
def postcard(world: World, w: float, h: float) -> Picture:
    """A world's seat between two of its landmarks, on a plate of its sky. It is centred."""
    land, times = land_of(world), min(w / _POSTCARD_W, h / _POSTCARD_H)
    foot = h / 2 - _POSTCARD_FOOT * times
    sides = zip(land.landmarks, (-_POSTCARD_SIDE, _POSTCARD_SIDE), strict=False)
    scene = group([Placed(land.seat), *(Placed(each, x, _POSTCARD_FOOT / 3) for each, x in sides)])
    sky = plate_art(w, h, land.palette.sky, _POSTCARD_CORNER)
    return group([Placed(sky), Placed(sized(scene, times), y=foot)])

"""Lays a layer's pieces out across a screen of any width."""

from collections.abc import Iterator
from math import ceil

from sprites.engine.ambient import Channel, drift
from sprites.engine.art import Art
from sprites.engine.group import Picture, Placed, group, moving
from sprites.worlds.pieces import HEIGHT, Layer, Piece


def spread(layer: Layer, w: float) -> Picture:
    """The layer as it stands on a screen this wide, about a pivot on the left edge."""
    shown = (piece for piece in layer if w > HEIGHT or not piece.wide_only)
    return group(placed for piece in shown for placed in _places(piece, w))


def _places(piece: Piece, w: float) -> Iterator[Placed]:
    x, reach = piece.across * w + piece.x, _reach(piece.picture)
    if piece.speed:
        way = w + 2 * reach
        crossing = drift(way, way / piece.speed, (x + reach) / way)
        yield Placed(moving(piece.picture, crossing), -reach, piece.y)
        return
    repeats = ceil(w / piece.every) if piece.every else 0
    if reach > piece.every / 2 > 0 and isinstance(piece.picture, Art):
        # A tile that would show only where it overlaps the next is not needed.
        reach = piece.every / 2
    for step in range(-repeats, repeats + 1):
        if -reach < (at := x + step * piece.every) < w + reach:
            yield Placed(piece.picture, at, piece.y)


def _reach(picture: Picture) -> float:
    """How far it extends to either side of its pivot, at most."""
    if isinstance(picture, Art):
        return abs(picture.offset[0]) + picture.w / 2
    travel = sum(abs(wave.amount) for wave in picture.motion if wave.channel is Channel.X)
    return travel + max(abs(each.x) + _reach(each.art) for each in picture.placed)

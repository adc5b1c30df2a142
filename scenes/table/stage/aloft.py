"""A balloon on the stage, with all that hangs from it: its tag, its name and its hidden cards."""

from functools import lru_cache
from math import pi, sin
from typing import NamedTuple

from game.maths.exact import AnySum
from game.maths.sums import Sum
from game.progress.player import CardBack
from scenes.engine.i18n import _
from scenes.engine.notation import result_terms, sum_terms
from scenes.table.stage.layout import TAG_Y, Layout
from sprites.characters.balloons import (
    ENVELOPE_Y,
    Rider,
    floating,
    is_shaped,
    rig,
    silhouette,
    skin_of,
)
from sprites.characters.faces import Mood
from sprites.engine.box import Box, Point
from sprites.engine.canvas import Canvas
from sprites.engine.group import Group, Picture, Placed, group, moving
from sprites.engine.lettering import line_art, shortened, width
from sprites.engine.shapes import plate, plate_art
from sprites.maths import cards
from sprites.maths.equation import Term, ems, equation
from sprites.theme import HIGHLIGHT, PAPER, SMALLEST_TEXT, WHITE
from sprites.widgets.surfaces import shadow

# What a tag says: a number, or a sum and perhaps its result. Each part may take a line of its own.
Parts = tuple[tuple[Term, ...], ...]

_MOST_FANNED = 4
_LEAST_ON_ONE_LINE, _LEAST_ON_TWO_LINES = 19, 14
# The biggest digits on two lines and on three, which then end above the panel.
_LARGEST = {2: 24, 3: 16}
# From an envelope's centre to its rider's name, at scale 1.
_NAME_DROP, _NAME_UNDER_A_FACE = -14, 54


class Aloft(NamedTuple):
    """How one balloon looks just now."""

    rider: Rider
    mood: Mood
    tag: Parts
    is_named: bool = False
    # It can be tapped.
    is_lit: bool = False
    # The hidden cards in its rider's hand, and whether another is down already.
    holds: int = 0
    has_thrown: bool = False
    back: CardBack = CardBack.PLAIN


def sum_tag(sum_: AnySum, solved: bool) -> Parts:
    first, *rest = sum_terms(sum_.score, sum_.card, solved=False)
    parts = (first,), tuple(rest)
    return (*parts, tuple(outcome_terms(sum_))) if solved else parts


def outcome_terms(sum_: AnySum) -> list[Term]:
    is_a_pop = isinstance(sum_, Sum) and sum_.goes_below_zero
    return [Term(_("Pop!"))] if is_a_pop else result_terms(*sum_)


def draw_aloft(
    canvas: Canvas,
    layout: Layout,
    seat: int,
    look: Aloft,
    rim: Point,
    zoom: float = 1,
    swell: float = 1,
    poked: float = 1,
) -> None:
    """`swell` is the envelope's size, and `poked` the progress of a poke's wobble."""
    wobble = sin(5 * pi * poked) * (1 - poked)
    is_plain = swell == 1 and not wobble
    canvas.put(_picture(layout, seat, look, not is_plain), rim, zoom)
    if not is_plain:
        skin = skin_of(look.rider, layout.radius)
        centre = rim[0], rim[1] + ENVELOPE_Y * layout.scale * zoom
        size = zoom * swell * (1 - 0.1 * wobble)
        canvas.put(moving(skin, floating(seat, layout.radius)), centre, size, 1, 1 + 0.25 * wobble)


def glow(layout: Layout, rider: Rider) -> Picture:
    """It goes behind an envelope that can be tapped."""
    return silhouette(layout.radius, rider.outfit.balloon)


def hidden_hand_at(layout: Layout, seat: int, rim: Point) -> Point:
    """On the side of the basket that faces the middle."""
    inward = -1 if layout.faces_left(seat) else 1
    return rim[0] + inward * layout.hand_reach * layout.scale, rim[1] - 6 * layout.scale


def tag_box(layout: Layout, seat: int, parts: Parts) -> Box:
    """A tag's place, from its basket's rim. It keeps to its lane, and under its rider's face."""
    lane = layout.tag_room(seat, len(parts) > 1).moved(-layout.lanes[seat], 0)
    _lines, _size, w, h = _lettered(parts, lane.w, layout.tag_h)
    top = TAG_Y * layout.scale - layout.tag_h / 2
    y = max(min(0, top), top - (h - layout.tag_h))
    return Box(max(lane.x, min(-w / 2, lane.right - w)), y, w, h)


def hidden_card_width(layout: Layout) -> int:
    return round(max(14, 36 * layout.scale))


@lru_cache(maxsize=64)
def _picture(layout: Layout, seat: int, look: Aloft, is_bare: bool) -> Picture:
    scale, rider = layout.scale, look.rider
    parts = [Placed(rig(rider, look.mood, scale, layout.faces_left(seat), is_bare))]
    if look.is_lit:
        parts.insert(0, Placed(glow(layout, rider), 0, ENVELOPE_Y * scale, 1.09, 1.08))
    if look.is_named and not is_bare:
        drop = _NAME_UNDER_A_FACE if is_shaped(rider.outfit.balloon) else _NAME_DROP
        parts.append(Placed(_name(rider, layout.radius), 0, (ENVELOPE_Y + drop) * scale))
    if look.holds or look.has_thrown:
        hand = _hidden_hand(look.holds, look.has_thrown, hidden_card_width(layout), look.back)
        parts.append(Placed(hand, *hidden_hand_at(layout, seat, (0, 0))))
    if not look.tag:
        return group(parts, floating(seat, layout.radius))
    room = layout.tag_room(seat, len(look.tag) > 1)
    tag = _tag(look.tag, room.w, layout.tag_h, rider.colour, look.is_lit)
    parts.append(Placed(tag, *tag_box(layout, seat, look.tag).centre))
    return group(parts, floating(seat, layout.radius))


def _name(rider: Rider, radius: float) -> Group:
    size = max(SMALLEST_TEXT, round(radius * 0.3))
    name = shortened(rider.name, (radius * 2.1 - 6) / size)
    ground = plate_art(width(name) * size + 12, size * 1.45, rider.colour, size, WHITE, 1.5)
    return group([Placed(ground), Placed(line_art(name, size, WHITE))])


def _hidden_hand(count: int, has_thrown: bool, w: int, design: CardBack) -> Group:
    back, shown = cards.back(w, design), min(count, _MOST_FANNED)
    offsets = [index - (shown - 1) / 2 for index in range(shown)]
    placed = [
        Placed(back, each * w * 0.22, each**2 * w * 0.04, angle=each * 12) for each in offsets
    ]
    if has_thrown:
        frame = plate_art(w * 1.25, w * (cards.SHAPE + 0.25), HIGHLIGHT, w * 0.2)
        # With no hand to stand above, it stays low, clear of a class's faces.
        placed += [Placed(each, 0, -w * 1.7 if shown else 0) for each in (frame, back)]
    return group(placed)


@lru_cache(maxsize=128)
def _lettered(parts: Parts, room: float, height: float) -> tuple[Parts, int, float, float]:
    """A tag's lines, the size of their digits, and its width and height."""
    largest, inside = int(height / 1.17 if height > 45 else height * 0.72), room - min(16, room / 7)
    lines: Parts = (tuple(term for part in parts for term in part),)
    if len(parts) > 1 and inside / ems(lines[0]) < _LEAST_ON_ONE_LINE:
        first = parts[0] + parts[1]
        fits = len(parts) > 2 and inside / ems(first) >= _LEAST_ON_TWO_LINES
        lines = (first, *parts[2:]) if fits else parts
        if len(lines) == 3 and len(parts[2]) > 1:
            # The card's line is the shortest, so it takes the equals sign.
            lines = parts[0], parts[1] + parts[2][:1], parts[2][1:]
        largest = min(largest, _LARGEST[len(lines)])
    size = int(min(largest, *(inside / ems(line) for line in lines)))
    w = min(room, max(height * 1.05, max(map(ems, lines)) * size + height * 0.5))
    return lines, size, w, max(height, len(lines) * size * 1.16 + 6)


@lru_cache(maxsize=128)
def _tag(parts: Parts, room: float, height: float, colour: str, is_lit: bool) -> Group:
    """A cream plate about (0, 0)."""
    lines, size, w, h = _lettered(parts, room, height)
    canvas, box, corner = Canvas(w, h), Box.around((0, 0), w, h), height * 0.32
    canvas.placed.append(shadow(w, h, corner))
    if is_lit:
        plate(canvas, box.inset(-4), HIGHLIGHT, corner + 4)
    plate(canvas, box, PAPER, corner, colour, 3)
    for line, row in zip(
        lines, box.inset(2, 0 if len(lines) == 1 else 3).rows(len(lines)), strict=True
    ):
        equation(canvas, line, row, size)
    return group(canvas.placed)

"""Where everything on the table goes, for each shape of screen."""

from functools import lru_cache
from math import ceil, log

from game.maths.cards import Card
from scenes.engine.i18n import sign
from scenes.engine.notation import card_art
from sprites.characters.balloons import RIG_HEIGHT
from sprites.engine.box import Box, Point
from sprites.engine.group import Picture
from sprites.engine.projection import BOARD
from sprites.engine.tween import clamp, lerp
from sprites.maths import cards
from sprites.maths.cards import SHAPE
from sprites.theme import GAP, PANEL

BAR = 62
_SHORT_SCREEN = 470
_HEADER = 50
_LEAST_OPEN_CARD = 20


class Layout:
    """The sky holds the balloons and the thrown cards. The panel holds whatever is asked.

    The panel is below the sky, or beside it on a short screen. A `wide` panel has one row.
    """

    ground = PANEL
    goal_h = 32
    # How wide a score may be written, where that is wider than its balloon.
    score_w = 0.0

    def __init__(self, screen: Box, seats: int) -> None:
        self.seats = seats
        self.beside = screen.w >= screen.h and screen.h < _SHORT_SCREEN
        self.wide = screen.w >= screen.h and not self.beside
        if self.beside:
            self.panel, self.sky = screen.cut_right(round(clamp(screen.w * 0.46, 284, 440)))
        else:
            share, least, most = (0.34, 190, 230) if self.wide else (0.41, 272, 380)
            self.panel, self.sky = screen.cut_bottom(round(clamp(screen.h * share, least, most)))
        edge = GAP if min(self.panel.w, screen.h) < 380 else 12
        self.inside = self.panel.inset(edge).at_most(1000, 400)
        self.header, self.body = self.inside.cut_top(_HEADER, 6)
        self.bar = self.sky.cut_top(BAR)[0].inset(6, 4)
        self.status = self.bar.inset(62, 0)
        self.goal_y = BAR + 17
        self._place_balloons()
        self._place_cards()

    def _place_balloons(self) -> None:
        sky, per_side = self.sky, ceil(self.seats / 2)
        height = sky.bottom - self.goal_y
        self.hill = round(clamp(height * 0.13, 28, 50))
        self.cactus = round(clamp(height * 0.13, 26, 54))
        self.radius = round(min(sky.w * (0.128 if per_side == 1 else 0.078), height * 0.15, 64))
        lane = 2 * self.radius + (6 if self.seats > 2 else 12)
        indent = clamp((sky.w - 2 * per_side * lane - 330) * 0.3, 0, 150)
        self._place_lanes(indent, lane)
        self.ground_y = sky.bottom - self.hill * 0.22
        self._top = self.goal_y + 8 + self.radius
        self._bottom = self.ground_y - self.cactus + 2 - (RIG_HEIGHT - 1) * self.radius
        self.middle = self._between_lanes(lane, self.goal_y + 18, sky.bottom - self.hill)

    def _place_lanes(self, indent: float, lane: float) -> None:
        """Half of the balloons on each side. With three, the left has two."""
        left = [indent + lane * (place + 0.5) for place in range(ceil(self.seats / 2))]
        right = [self.sky.w - x for x in reversed(left[: self.seats // 2])]
        self.lanes = [self.sky.x + x for x in left + right]

    def _between_lanes(self, lane: float, top: float, bottom: float) -> Box:
        left = self.lanes[(self.seats - 1) // 2] + lane / 2
        right = (
            self.lanes[(self.seats + 1) // 2] - lane / 2 if self.seats > 1 else self.sky.w - left
        )
        return Box(left, top, right - left, bottom - top)

    def _place_cards(self) -> None:
        # Each seat has its fan of hidden cards on top, and its thrown card under that.
        if self.seats > 2:
            cells = self.middle.tiles(self.seats, 1.86, max(3, self.middle.w * 0.025), 132)
            fan_at, slot_at = 0.135, 0.635
        else:
            w = min((self.middle.w - 8) / 2, self.middle.h / 2.1, 140)
            cells = Box.around(self.middle.centre, 2 * w + w * 0.1, w * 2.1).columns(2, w * 0.1)
            fan_at, slot_at = 0.14, 0.65
        self.card_w = round(cells[0].w * 0.94)
        self.fans: list[Point] = [
            cell.at(0.72 if self.seats > 2 else 0.5, fan_at) for cell in cells
        ]
        # With more than two, a card no longer lies beside its owner's balloon, so it gets a face.
        self.owners: list[Point] = [cell.at(0.25, fan_at) for cell in cells if self.seats > 2]
        self.slots: list[Point] = [cell.at(0.5, slot_at) for cell in cells]
        self.fan_card_w = round(self.card_w * (0.27 if self.seats > 2 else 0.33))
        self.most_fanned = 3 if self.seats > 2 else 7

    @property
    def purse(self) -> Point:
        """Where the stars earned at this table are counted."""
        return self.middle.centre[0], self.sky.bottom - 14

    def face(self, card: Card, w: float, glowing: bool = False) -> Picture:
        return card_art(card, w, glowing)

    def spread(self, seat: int, full: int) -> list[Box]:
        """Places for a hand laid open where its fan would be. Empty if too small to read."""
        w = min(self.card_w * 0.42, (self.middle.w / 2 - 14) / full - 2)
        if self.seats > 2 or w < _LEAST_OPEN_CARD:
            return []
        across = full * (w + 2) - 2
        x = self.middle.centre[0] + (across / 2 + 14) * (1 if seat else -1)
        return Box.around((x, self.fans[seat][1]), across, w * SHAPE).columns(full, 2)

    def header_with_button(self) -> tuple[Box, Box]:
        """The room for words, and the button's place."""
        place, words = self.header.cut_right(104, 6)
        return words, place

    def balloon(self, seat: int, height: float) -> Point:
        return self.lanes[seat], lerp(self._bottom, self._top, height)

    def hand(self, count: int, full: int) -> list[Box]:
        """Cards keep the size that they have in a full hand."""
        room = self.body.cut_top(4)[1]
        widest = room.tiles(full, SHAPE, GAP, 104)[0].w
        return room.tiles(count, SHAPE, GAP, widest)

    def options(self, count: int) -> list[Box]:
        if self.wide:
            return self.body.at_most(count * 300).columns(count, GAP)
        return self.body.at_most(h=290).grid(count, 2, GAP)


class ProjectorLayout(Layout):
    """For the coarse layout of sprites.projection, with the teacher's tools along the top."""

    ground = BOARD
    goal_h = 26

    def __init__(self, screen: Box, seats: int) -> None:
        self.seats, self.beside, self.wide = seats, False, True
        self.panel, self.sky = screen.cut_bottom(169)
        self.inside = self.panel.inset(5, 3).at_most(820)
        self.header, self.body = self.inside.cut_top(40, 2)
        self.bar = Box(5, 1, screen.w - 10, 44)
        self.status = self.bar.inset(134, 0)
        self.goal_y = 59
        self._place_balloons()
        self._place_cards()

    def _place_balloons(self) -> None:
        sky, per_side = self.sky, ceil(self.seats / 2)
        self.hill, self.cactus, self.radius = 26, 20, 31
        lane = self.score_w = clamp((sky.w - 250) / (2 * per_side), 2 * self.radius + 6, 138)
        indent = max(4, (sky.w - 2 * per_side * lane - 260) * 0.4)
        self._place_lanes(indent, lane)
        self.ground_y = sky.bottom - 3
        self._top = self.goal_y - 2 + self.radius
        self._bottom = self.ground_y - self.cactus + 8 - (RIG_HEIGHT - 1) * self.radius
        self.middle = self._between_lanes(lane, self.goal_y + 15, sky.bottom - 4)

    def face(self, card: Card, w: float, glowing: bool = False) -> Picture:
        return plain_card(card, w, glowing)

    def header_with_button(self) -> tuple[Box, Box]:
        # Clear of the panel's round corner.
        place, words = self.header.cut_right(14)[1].cut_right(120, 6)
        return words, place

    def hand(self, count: int, full: int) -> list[Box]:
        w = min(self.body.h / SHAPE - 4, (self.body.w + 4) / full - 4)
        return self.body.tiles(count, SHAPE, 4, w)

    def options(self, count: int) -> list[Box]:
        return self.body.at_most(count * 260).columns(count, 4)


def plain_card(card: Card, w: float, glowing: bool = False) -> Picture:
    """Without its word, which a back row could not read."""
    return cards.face(card, sign(card.op), w, glowing)


@lru_cache(maxsize=8)
def layout_for(screen: Box, seats: int, projected: bool = False) -> Layout:
    return (ProjectorLayout if projected else Layout)(screen, seats)


def height_of(score: int, goal: int, logarithmic: bool) -> float:
    """From 0 on the cactus to 1 at the star."""
    return clamp(log(score + 1) / log(goal + 1) if logarithmic else score / goal)

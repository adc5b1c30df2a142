"""Where everything on the stage goes, for each shape of screen."""

from copy import copy
from functools import lru_cache
from math import ceil

from sprites.characters.balloons import BASKET_BOTTOM, ENVELOPE_RADIUS, ENVELOPE_Y, RIG_TOP
from sprites.engine.box import Box, Point
from sprites.engine.tween import clamp, lerp, part
from sprites.maths.cards import SHAPE
from sprites.theme import GAP, TARGET

BAR = 62
# From a basket's rim to the middle of its tag, at scale 1.
TAG_Y = 64
# At this height the crown of an envelope is about level with the goal.
SHORT_OF_THE_GOAL = 0.72
# At this one a tag is just above the cactus.
CLEAR_OF_THE_CACTUS = 0.13
_SHORT_SCREEN = 540
# Two lines of a sum that reads from the back row, on a plate.
_PROJECTED_PANEL = 124


class Layout:
    """Balloons rise in lanes. What is asked stands in the `panel`, over the scenery.

    As a rule the panel is low: a `header` for a few words, over a `body` that holds a hand. A
    `raised` one has room for a keypad, and the balloons make way. It stands `beside` them on a
    short screen. On a projector it is `wide` and all body: the header stands between the lanes.
    """

    # From a basket's middle to its rider's hidden cards, at scale 1.
    hand_reach = 62
    # For a teacher's tools, where they are not along the top.
    tool_places: tuple[Box, ...] = ()
    # Whether the `body` is a broad strip, in which a sum and its keypad stand side by side.
    is_strip = False

    def __init__(self, screen: Box, seats: int, raised: bool, projected: bool) -> None:
        self.screen, self.seats, self.raised = screen, seats, raised
        self.upright = screen.h > screen.w
        self.wide = raised and projected
        self.beside = raised and not (projected or self.upright) and screen.h < _SHORT_SCREEN
        self.tag_h = (
            46 if projected else round(clamp(screen.h * (0.062 if self.upright else 0.075), 30, 46))
        )
        self._projected = projected
        self._place_panel()
        self.bar = Box(5, 1, screen.w - 10, 44) if projected else self._bar()
        self.status = self.bar.inset(134 if projected else 62, 0)
        self.goal_y, self.goal_h = (59, 26) if projected else (BAR + 17, 32)
        self._place_lanes()
        self._place_heights()
        if self.wide:
            self.header = self.middle.cut_bottom(46)[0].inset(2, 0)
        self._place_cards()

    def _bar(self) -> Box:
        return self.sky.cut_top(BAR)[0].inset(6, 4)

    @property
    def _is_between_lanes(self) -> bool:
        return not (self.upright or self.wide or self.beside)

    @property
    def _side_lane(self) -> float:
        """A lane's width, where the panel stands between the lanes."""
        w, count = self.screen.w, 2 * ceil(self.seats / 2)
        if self._projected:
            # At 4:3 the middle gives way, so that four teams' long scores can be read.
            return clamp((w - 250) / count, w * 0.15, 190)
        # At the least, a hand of seven fits on one row.
        centre = 440 if self.screen.h >= _SHORT_SCREEN else 372 if count == 2 else max(352, w / 2)
        return clamp((w - centre) / count, 54, 260)

    def _place_panel(self) -> None:
        screen, header = self.screen, TARGET
        hand = clamp(screen.h * (0.19 if self.upright else 0.29), 106, 170)
        height = round(clamp(screen.h * 0.41, 272, 340) if self.raised else hand + header + 8)
        if self.beside:
            self.panel, self.sky = screen.cut_right(round(clamp(screen.w * 0.46, 284, 440)))
        else:
            self.panel, self.sky = screen.cut_bottom(_PROJECTED_PANEL if self.wide else height)
        if self._is_between_lanes:
            self.panel = self.panel.inset(self._side_lane * ceil(self.seats / 2), 0)
        if self.wide:
            self.inside = self.panel.inset(5, 3).at_most(820)
        elif self.raised:
            edge = GAP if min(self.panel.w, screen.h) < 380 else 12
            self.inside = self.panel.inset(edge).at_most(640, 400)
        else:
            self.inside = self.panel.cut_bottom(4)[1].inset(GAP, 0).at_most(720)
        self.header, self.body = self.inside.cut_top(*(0, 0) if self.wide else (header, 4))

    def _place_lanes(self) -> None:
        """Half of the balloons on each side. With three, the left has two."""
        sky, per_side = self.sky, ceil(self.seats / 2)
        is_crowded = self.seats > 2 and self.upright and not self.raised
        if self._is_between_lanes or self.wide:
            lane = self._side_lane
        elif is_crowded:
            lane = sky.w / self.seats
        else:
            lane = sky.w * (0.17 if per_side == 2 else 0.31 if self.raised else 0.38)
        left = [lane * (place + 0.5) for place in range(per_side)]
        right = [sky.w - x for x in reversed(left[: self.seats // 2])]
        self.lanes, self.lane_w = left + right, lane
        self._between = (lane, sky.w - lane) if is_crowded else self._free(left, right, lane)

    def _free(self, left: list[float], right: list[float], lane: float) -> tuple[float, float]:
        start = left[-1] + lane / 2
        return start, right[0] - lane / 2 if right else self.sky.w - start

    def _place_heights(self) -> None:
        screen = self.screen
        self.cactus = round(clamp(screen.h * 0.07, 30, 54))
        if self._is_between_lanes or self.beside:
            lowest = screen.h - self.cactus
        elif self.wide:
            lowest = self.sky.bottom - self.cactus * 0.75
        else:
            lowest = self.sky.bottom - (self.cactus * 0.6 if self.raised else 1)
        # Here the band round the envelope is about level with the goal.
        highest = self.goal_y - (0 if self.wide else 20)
        is_squeezed = self.raised and not (self._is_between_lanes or self.beside)
        travel = screen.h / 12 if is_squeezed else ceil(screen.h / 3)
        by_height = (lowest - self.tag_h / 2 - highest - travel) / (TAG_Y - ENVELOPE_Y)
        by_width = min(self.lane_w - 6, self.sky.w * 0.31) / (2 * ENVELOPE_RADIUS)
        self.scale = int(100 * min(by_height, by_width, 0.85)) / 100
        if self.raised and not self.wide:
            # The same textures serve both, if they fit.
            low = layout_for(screen, self.seats, False, self._projected).scale
            self.scale = low if self.scale > low * 0.93 else self.scale
        self.radius = ENVELOPE_RADIUS * self.scale
        if self.upright and not self.raised:
            # Height to spare lifts the cacti clear of the words, and then the top clear of the bar.
            spare = max(0, (by_height - self.scale) * (TAG_Y - ENVELOPE_Y))
            lift = min(spare, self.cactus)
            lowest, highest = lowest - lift, highest + int(min(spare - lift, self.radius))
        self.ground_y = lowest + self.cactus - 4
        self._top = highest - ENVELOPE_Y * self.scale
        self._bottom = lowest - self.tag_h / 2 - TAG_Y * self.scale
        top, (left, right) = self.goal_y + self.goal_h / 2 + 2, self._between
        self.middle = Box(left, top, right - left, self.sky.bottom - 4 - top)

    def _place_cards(self) -> None:
        """Each seat's thrown card lies in the hand's place, or in the sky over a raised panel."""
        if self.wide:
            cells = self.middle.cut_bottom(86)[1].inset(6, 5).tiles(self.seats, SHAPE, 8)
        elif self.raised:
            cells = self.middle.inset(2, 6).tiles(self.seats, SHAPE, 8, 66)
        else:
            # The faces on the outer cards' corners need a margin.
            row = self.body.inset(GAP, self.body.h * 0.07).at_most(self.seats * self.body.h * 1.25)
            cells = row.columns(self.seats, 4)
        self.card_w = round(min(cells[0].w * 0.94, cells[0].h / SHAPE))
        self.slots: list[Point] = [cell.centre for cell in cells]

    def rim(self, seat: int, height: float) -> Point:
        """The middle of a basket's rim, at a height from 0 on the cactus to 1 at the goal."""
        return self.lanes[seat], lerp(self._bottom, self._top, height)

    def balloon(self, seat: int, height: float) -> Point:
        """The centre of the envelope."""
        x, y = self.rim(seat, height)
        return x, y + ENVELOPE_Y * self.scale

    def climb(self, height: float) -> float:
        """How far the land has fallen away, up to 1. Most games begin at 0, and below it nears."""
        return 2 * part(height, CLEAR_OF_THE_CACTUS, SHORT_OF_THE_GOAL) - 1

    def cactus_at(self, seat: int) -> tuple[Point, int]:
        """The middle of a lane's cactus, and its size. It stands clear of any words below it."""
        if self._is_between_lanes or self.beside:
            return (self.lanes[seat], self.ground_y - self.cactus * 0.75), round(self.cactus * 1.9)
        y = self.ground_y - self.cactus * 0.35
        if self.upright or self.wide:
            y = min(y, self.sky.bottom - self.cactus * 0.2)
        return (self.lanes[seat], y), round(self.cactus * 1.4)

    def landing_place(self, seat: int) -> Point:
        """A basket's rim, once it stands on the ground."""
        return self.lanes[seat], self.ground_y - BASKET_BOTTOM * self.scale

    @property
    def highest_control(self) -> float:
        """How far up the screen a balloon takes taps."""
        return self.middle.y

    @property
    def streak_at(self) -> Point:
        """Where a few big words may pass over the game."""
        return self.sky.at(0.5, 0.45) if self.has_free_middle else self.header.at(0.5, -0.3)

    @property
    def has_free_middle(self) -> bool:
        return not (self.upright and self.seats > 2)

    def news_place(self, seat: int) -> Box:
        """For a room's news, on this seat's screen."""
        return self.status

    def speech_room(self, rim: Point) -> Box:
        """For a rider's words: between the lanes, if no other rider is in the way."""
        if self.has_free_middle and self.middle.inset(-self.lane_w, 0).holds(rim[0], self.middle.y):
            return self.middle.inset(-14 if self.upright else 2, 2)
        return self.own_speech_room(rim)

    def own_speech_room(self, rim: Point) -> Box:
        """Over the rider's head, or under their tag if the bar is in the way."""
        is_crowded = self.seats > 2
        if is_crowded:
            # These envelopes bear names, and on an upright screen the goal hangs over them.
            w, above = max(self.lane_w * 1.4, 112), 30 - RIG_TOP * self.scale
        else:
            w, above = max(self.lane_w, 100), max(180 * self.scale, 120 * self.scale + 34)
        x, y = rim[0], rim[1] - above
        if y < BAR + (70 if is_crowded and self.upright else 32):
            y = rim[1] + TAG_Y * self.scale + self.tag_h / 2 + 40
        return Box(clamp(x - w / 2, 2, self.sky.w - w - 2), min(y - 30, self.screen.h - 62), w, 60)

    def faces_left(self, seat: int) -> bool:
        return self.lanes[seat] > self.sky.w / 2 + 1

    def lane(self, seat: int) -> Box:
        """The strip of sky that is this seat's alone."""
        if self.seats <= 2 and not self._is_between_lanes:
            return self.sky.columns(2)[seat]._replace(h=self.screen.h)
        return Box(self.lanes[seat] - self.lane_w / 2, 0, self.lane_w, self.screen.h)

    def tag_room(self, seat: int, is_sum: bool) -> Box:
        """Where thrown cards lie between the balloons, only a sum may reach in among them."""
        room = self.lane(seat)
        if self.raised and self.has_free_middle and not (self.wide or is_sum):
            room = room._replace(x=self.lanes[seat] - self.lane_w / 2, w=self.lane_w)
        return room.inset(2, 0)

    def between_corners(self) -> "Layout":
        """The same, with a header that leaves room for a round button at each end."""
        narrower = copy(self)
        narrower.header = self.header.inset(TARGET + 4, 0)
        return narrower

    def header_with_button(self) -> tuple[Box, Box]:
        """The room for words, and the button's place."""
        if self.wide:
            place = self.header.cut_bottom(40)[0].at_most(170).moved(0, -2)
            return self.header.moved(0, -44), place
        place, words = self.header.cut_right(104, 6)
        return words, place

    def hand(self, count: int, full: int) -> list[Box]:
        """Places for cards in plain rows. They keep the size that they have in a full hand."""
        room = self.body.cut_top(4)[1]
        return room.tiles(count, SHAPE, GAP, room.tiles(full, SHAPE, GAP, 104)[0].w)

    def options(self, count: int) -> list[Box]:
        if self.wide:
            return self.body.at_most(count * 260).columns(count, 4)
        return self.body.at_most(h=290).grid(count, 2, GAP)


@lru_cache(maxsize=16)
def layout_for(screen: Box, seats: int, raised: bool = False, projected: bool = False) -> Layout:
    return Layout(screen, seats, raised, projected)

"""Where a class's Star Hunt goes: the marks in the middle, and the sums along the bottom."""

from copy import copy
from functools import lru_cache
from math import sqrt

from scenes.starhunt.layout import HuntLayout, Ladder
from scenes.table.stage.layout import TAG_Y
from sprites.characters.balloons import ENVELOPE_RADIUS, RIG_TOP, WIDE_BASKET_WIDTH
from sprites.engine.box import Box, Point
from sprites.engine.projection import SUM_SIZE
from sprites.engine.tween import clamp, lerp
from sprites.maths.cards import SHAPE
from sprites.theme import TARGET

_EDGE, _BUTTON, _POINTS, _CLEAR_OF_POINTS = 5, 40, 46, 45
# A line of a sum, for each unit of its size, and the rest of its plate's height.
_LINE, _FRAME = 1.14, 14
# Faces and letters stand this far above the plates.
_BADGES = 14
_PROMPT, _PHONE_SUM, _KITE_ROOM, _WIDE_TAG = 23, 24, 30, 100
# The share of the screen's height that a balloon may climb.
_CLIMB = 0.24


class ClassLayout(HuntLayout):
    """The `body` holds a line of each sum, or two if it is `raised`, under a one-line `header`."""

    hand_reach, kite_size, is_two_sided = 84, 30, True

    def __init__(self, screen: Box, raised: bool, ladder: Ladder, projected: bool) -> None:
        self.is_projected = projected
        # Off a projector, digits grow with the screen, but give way to keep a sum whole.
        self.least_sum_size = SUM_SIZE if projected else _PHONE_SUM
        grown = round(sqrt(screen.w * screen.h) * 0.052)
        self.sum_size = self.largest_digits = int(clamp(grown, self.least_sum_size, SUM_SIZE))
        super().__init__(screen, raised, ladder)
        side = _BUTTON if projected else TARGET
        top = screen.inset(_EDGE).cut_top(_POINTS if projected else 44)[0]
        row = min(172, top.w / 2 - side / 2 - 3 if self.upright else self.middle.x - 24)
        self.points = top.cut_left(row)[0], top.cut_right(row)[0]
        left, right = (
            [Box(x, top.bottom + 5 + step * (side + 4), side, side) for step in range(3)]
            for x in (top.x, top.right - side)
        )
        # For the buttons that show a sum's picture, and that go on.
        self.picture, self.onward = left[2], right[2]
        self.tool_places = left[0], left[1], right[0], right[1]
        if self.upright:
            self.tool_places = (Box.around(top.centre, side, side),)
            band = Box(top.x, self.header.y, top.w, side)
            self.picture, self.onward = band.cut_left(side)[0], band.cut_right(side)[0]
        elif not projected:
            self.tool_places, self.picture, self.onward = (left[0],), left[1], right[1]
        if self._has_low_flight:
            between_tags = self.lanes[1] - self.lanes[0] - _WIDE_TAG
            self.header = self.header._replace(h=_PROMPT + _BADGES - 2).at_most(between_tags)

    @property
    def _has_low_flight(self) -> bool:
        """Balloons fill a wide board's sky, so a flight finds its room beside the words."""
        return bool(self.ladder.landings) and not self.upright

    def _place_panel(self) -> None:
        self.beside = False
        self.tag_h = max(34, round(self.sum_size * 1.18))
        plate = max(TARGET, round(self.sum_size * _LINE * (1 + self.raised) + _FRAME))
        height = 2 * plate + _BADGES if self.upright else plate
        self.body, above = self.screen.inset(_EDGE, 4).at_most(w=860).cut_bottom(height, _BADGES)
        if self.upright:
            self.header = above.cut_bottom(TARGET)[0].inset(TARGET + 3, 0)
        else:
            self.header = above.cut_bottom(_PROMPT)[0].inset(_EDGE, 0)
        self.sky, self.panel = self.screen.cut_top(self.header.y)
        self.inside = self.body

    def _place_lanes(self) -> None:
        screen = self.screen
        edge = 0 if self.upright else max(TARGET, screen.w * 0.09)
        self.lane_w = min(screen.w * 0.27 if self.upright else screen.w * 0.3 - 42, 170)
        x = max(edge + self.lane_w / 2, screen.w / 2 - 330)
        self.lanes = [x, screen.w - x]

    def _place_heights(self) -> None:
        screen, left = self.screen, self.lanes[0] + self.lane_w / 2
        # A balloon stays under the points, even at the top of its climb.
        below_points = self.sky.bottom - self.tag_h / 2 - _CLEAR_OF_POINTS
        below_points -= 0 if self.raised else self.sum_size * 0.7
        by_height = min(screen.h * 0.6, below_points) / (TAG_Y - RIG_TOP)
        self.scale = int(100 * min(by_height, (self.lane_w - 4) / WIDE_BASKET_WIDTH)) / 100
        self.radius = ENVELOPE_RADIUS * self.scale
        top = 54 if self.upright else 10
        self.middle = Box(left, top, screen.w - 2 * left, self.sky.bottom - top - 2)
        self.mark_size = round(min(self.middle.w * 0.34, clamp(2 * self.sum_size, 48, 62)))
        self.ground_y = self.sky.bottom
        self._place_rungs()

    def _place_rungs(self) -> None:
        rungs, marks = self.ladder.rungs, self.ladder.marks
        span = max(rungs.values(), default=0)
        # A rung with no mark is only a ring, and needs little room beyond it.
        above, below = (
            room if rungs and end(rungs) in marks else 0.2 for end, room in ((max, 0.7), (min, 0.5))
        )
        room = self.middle.h - (0 if self.raised else _KITE_ROOM * 0.6)
        self.pitch = min(
            54 if self.is_projected else self.sum_size * 2.25, room / (span + above + below)
        )
        spare = self.middle.h - self.pitch * (span + above + below)
        self._lowest = self.middle.bottom - below * self.pitch - max(0, spare - _KITE_ROOM) / 2

    def _place_cards(self) -> None:
        self.card_w = round(clamp(self.screen.h * 0.125, 44, 56))
        y = self.body.bottom - self.card_w * SHAPE / 2 - 1
        self.slots = [(self.body.x + self.card_w * each + 2, y) for each in (0.52, 1.46)]

    def beside_cards(self) -> Box:
        """The part of the body that the thrown cards leave free."""
        return self.body.cut_left(self.card_w * 2.1 + 2)[1]

    def with_room(self, header: Box, body: Box) -> "ClassLayout":
        """For a step of the child's table, whose words and cards need other places."""
        other = copy(self)
        other.header, other.body = header, body
        return other

    def rim(self, seat: int, height: float) -> Point:
        """A balloon climbs less than its number does, so that it stays under the points."""
        lowest = self.sky.bottom - self.tag_h / 2 - 1
        under_points = _CLEAR_OF_POINTS + (TAG_Y - RIG_TOP) * self.scale
        highest = min(lowest, max(lowest - self.screen.h * _CLIMB, under_points))
        if self._has_low_flight:
            lowest = self.body.y - self.tag_h / 2 - 2
        y = lerp(lowest, highest, height)
        return self.lanes[seat], y - TAG_Y * self.scale

    def gain_at(self, seat: int) -> Point:
        """Clear of the marks' numbers."""
        return self.lanes[seat], self.points[seat].bottom + self.radius

    def climb(self, height: float) -> float:
        return 0.1 * height

    def lane(self, seat: int) -> Box:
        return super().lane(seat).inset(0 if self.upright else -8, 0)


@lru_cache(maxsize=32)
def class_layout(screen: Box, raised: bool, ladder: Ladder, projected: bool) -> ClassLayout:
    return ClassLayout(screen, raised, ladder, projected)

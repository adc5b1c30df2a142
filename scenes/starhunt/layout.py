"""Where Star Hunt's things go: the balloons, and between them a kite's string with the marks."""

from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from game.maths.numbers import Number
from scenes.table.stage.layout import BAR, TAG_Y, Layout
from sprites.characters.balloons import ENVELOPE_RADIUS, RIG_TOP
from sprites.engine.box import Box, Point
from sprites.engine.tween import clamp
from sprites.maths.cards import SHAPE

# A rung with no mark needs less room, in pitches.
_BARE_GAP = 0.72
# Marks keep the first distance though an envelope must leave the screen, and the second always.
_EASY_PITCH, _LEAST_PITCH = 42, 25
# From a tag to the top of its rider's head, at scale 1.
_RIDER = TAG_Y + 116
_KITE = 44


class Ladder(NamedTuple):
    """The numbers on the string, in order of value. They are evenly spaced, and not to scale."""

    marks: tuple[Number, ...] = ()
    # Where a balloon is, or is about to fly.
    balloons: tuple[Number, ...] = ()
    # Where a ghost lands. It takes the room of a mark.
    ghosts: tuple[Number, ...] = ()

    @property
    def rungs(self) -> dict[Number, float]:
        """How many pitches each number is above the lowest."""
        return _rungs(self)

    def height(self, number: Number) -> float:
        """From 0 at the lowest number to 1 at the highest."""
        return self.rungs[number] / (max(self.rungs.values()) or 1)


@lru_cache(maxsize=32)
def _rungs(ladder: Ladder) -> dict[Number, float]:
    plated = {*ladder.marks, *ladder.ghosts}
    numbers = sorted({*plated, *ladder.balloons})
    gaps = (1 if set(pair) <= plated else _BARE_GAP for pair in pairwise(numbers))
    return dict(zip(numbers, accumulate(gaps, initial=0), strict=False))


class HuntLayout(Layout):
    hand_reach = 50

    def __init__(self, screen: Box, raised: bool, ladder: Ladder) -> None:
        self.ladder = ladder
        super().__init__(screen, 2, raised, projected=False)
        whole = self.sky.cut_top(BAR)[0].inset(5, 6)
        # The pause button stands in the middle, between the points.
        self.bar = Box(whole.centre[0] - whole.h / 2, whole.y, whole.h, whole.h)
        face = clamp(whole.w / 8, 40, whole.h)
        side = min(whole.w / 2 - whole.h / 2 - 4, 250)
        row = whole.at_most(h=face)
        self.points = row.cut_left(side)[0], row.cut_right(side)[0]

    @property
    def has_free_middle(self) -> bool:
        return False

    @property
    def _is_between_lanes(self) -> bool:
        return False

    def _place_panel(self) -> None:
        """On a wide screen the marks need all the height, so the hand stands beside them."""
        self.beside = not self.upright
        super()._place_panel()
        if self.beside and not self.raised:
            self.inside = self.inside.cut_bottom(min(self.inside.h, 214))[0]
            self.inside = self.inside.inset(6, 0).moved(0, -4 - max(0, self.screen.h - 420) * 0.3)
            self.header, self.body = self.inside.cut_top(self.header.h, 4)

    def _place_lanes(self) -> None:
        sky = self.sky.at_most(self.screen.h * 1.35)
        self.lane_w = min(sky.w * 0.32, (sky.w - 112) / 2)
        self.lanes = [sky.x + self.lane_w / 2 + 1, sky.right - self.lane_w / 2 - 1]
        self._between = sky.x + self.lane_w, sky.right - self.lane_w

    def _place_heights(self) -> None:
        by_width = (self.lane_w - 4) / (2 * ENVELOPE_RADIUS)
        by_height = self.screen.h * (0.5 if self.beside else 0.42) / (TAG_Y - RIG_TOP)
        self.scale = int(100 * min(by_width, by_height, 0.85)) / 100
        self.radius = ENVELOPE_RADIUS * self.scale
        left, right = self._between
        self.middle = Box(left, BAR + 2, right - left, self.sky.bottom - BAR - 6)
        self.mark_size = round(clamp(min(self.middle.w * 0.46, self.screen.h * 0.1), 40, 76))
        self.ground_y = self.sky.bottom
        self._place_rungs()

    def _place_rungs(self) -> None:
        floor = self.middle.bottom - self.tag_h / 2 - (10 if self.raised or self.beside else 0)
        rungs, whole_rig = self.ladder.rungs, (TAG_Y - RIG_TOP) * self.scale
        # The highest that a tag may be: with all of its balloon in view, and with only the rider.
        roomy, tight = BAR + whole_rig - 4, BAR + _RIDER * self.scale
        if not rungs:
            self.pitch, self._lowest, self._span = 0.0, floor, max(0.0, floor - roomy)
            return
        top, balloon = max(rungs.values()) or 1, max(map(rungs.__getitem__, self.ladder.balloons))
        ceiling = BAR + self.tag_h / 2 + (4 if floor < 8 * _KITE else _KITE + 14)
        self.pitch = min((floor - ceiling) / top, self.mark_size * 1.35)
        if balloon:
            squeezed = clamp((floor - tight) / balloon, _LEAST_PITCH, _EASY_PITCH)
            self.pitch = min(self.pitch, max((floor - roomy) / balloon, squeezed))
        self._span = top * self.pitch
        spare = min(floor - self._span - ceiling, floor - balloon * self.pitch - roomy)
        self._lowest = floor - max(0, spare) / 2

    def _place_cards(self) -> None:
        cells = self.body.inset(0, self.body.h * 0.07).at_most(2.5 * self.body.h).columns(2, 4)
        self.card_w = round(min(cells[0].w * 0.94, cells[0].h / SHAPE, 104))
        self.slots = [cell.centre for cell in cells]

    def rim(self, seat: int, height: float) -> Point:
        return self.lanes[seat], self._lowest - height * self._span - TAG_Y * self.scale

    def climb(self, height: float) -> float:
        """Only a little, as in many topics the balloons start at the top."""
        return 0.35 * (2 * height - 1)

    def gain_at(self, seat: int) -> Point:
        """For the points just won: under the scorer's row, and clear of their balloon."""
        return self.middle.at(0.75 if seat else 0.25, 0)[0], self.middle.y + 30

    def level(self, number: Number) -> float:
        """How far down the screen a number of the ladder is."""
        return self._lowest - self.ladder.rungs[number] * self.pitch

    def lane(self, seat: int) -> Box:
        return Box.around((self.lanes[seat], self.sky.centre[1]), self.lane_w, self.sky.h)


@lru_cache(maxsize=32)
def hunt_layout(screen: Box, raised: bool, ladder: Ladder) -> HuntLayout:
    return HuntLayout(screen, raised, ladder)

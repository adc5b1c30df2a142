"""Where Star Hunt's things go: the balloons, and between them a kite's string with the marks."""

from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from game.maths.numbers import Number
from scenes.table.stage.layout import BAR, TAG_Y, Layout
from sprites.characters.balloons import ENVELOPE_RADIUS, ENVELOPE_Y, RIG_TOP
from sprites.engine.box import Box, Point
from sprites.engine.tween import clamp, part
from sprites.maths.cards import SHAPE
from sprites.theme import GAP, TARGET

# A rung with no mark needs less room, in pitches.
_BARE_GAP = 0.72
# Marks come no closer than this just to stay level with a high balloon.
_EASY_PITCH = 42
# A wide screen that is lower than this has no height to spare for a hand under the marks.
_LEAST_FOR_A_STRIP = 480
# How far down the screen the string must reach, to spare room for its kite.
_LEAST_FOR_A_KITE = 352
_BANNER_H, _NEWS_H = 48, 51


class Ladder(NamedTuple):
    """The numbers on the string, in order of value. They are evenly spaced, and not to scale.

    So a height gives no answer away.
    """

    marks: tuple[Number, ...] = ()
    balloons: tuple[Number, ...] = ()
    # Where a balloon is about to fly.
    landings: tuple[Number, ...] = ()
    # Where a ghost lands. It takes the room of a mark.
    ghosts: tuple[Number, ...] = ()
    # Those of the marks that are cacti.
    cacti: frozenset[Number] = frozenset()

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
    numbers = sorted({*plated, *ladder.balloons, *ladder.landings})
    gaps = (1 if set(pair) <= plated else _BARE_GAP for pair in pairwise(numbers))
    return dict(zip(numbers, accumulate(gaps, initial=0), strict=False))


class HuntLayout(Layout):
    """The marks come first for room. A hand lies under them, or beside them on a turned phone."""

    hand_reach = 50
    kite_size, largest_digits = 40, 44

    def __init__(self, screen: Box, raised: bool, ladder: Ladder) -> None:
        self.ladder = ladder
        super().__init__(screen, 2, raised, projected=False)
        self._place_bar()

    @property
    def is_two_sided(self) -> bool:
        """Whether the numbers are on the string, with stars to its left and cacti to its right."""
        return self.is_strip

    @property
    def has_free_middle(self) -> bool:
        return False

    @property
    def _is_between_lanes(self) -> bool:
        return False

    def _place_bar(self) -> None:
        whole = self.sky.cut_top(BAR)[0].inset(5, 6)
        if self.is_strip:
            self.bar = whole.cut_left(whole.h)[0]
            row = whole.inset(whole.h + GAP, 0)
            side = min(row.w / 2 - GAP, 236)
        else:
            # The pause button stands in the middle, between the points.
            self.bar = Box.around(whole.centre, whole.h, whole.h)
            row = whole.at_most(h=clamp(whole.w / 8, 40, whole.h))
            side = min(whole.w / 2 - whole.h / 2 - 4, 250)
        self.points = row.cut_left(side)[0], row.cut_right(side)[0]

    def _place_panel(self) -> None:
        screen = self.screen
        self.is_strip = not self.upright and screen.h >= _LEAST_FOR_A_STRIP
        self.beside = not (self.upright or self.is_strip)
        if self.is_strip:
            tall = clamp(screen.h * 0.225, 112, 148)
            self.body = screen.inset(GAP, 6).at_most(760).cut_bottom(tall)[0]
            self.sky, self.panel = screen.cut_top(self.body.y - TARGET - 4)
            return
        super()._place_panel()
        if self.beside and not self.raised:
            self.inside = self.inside.cut_bottom(min(self.inside.h, 214))[0]
            self.inside = self.inside.inset(6, 0).moved(0, -4 - max(0, screen.h - 420) * 0.3)
            self.header, self.body = self.inside.cut_top(self.header.h, 4)

    def _place_lanes(self) -> None:
        sky = self.sky.at_most(max(860, self.screen.h) if self.is_strip else self.screen.h * 1.35)
        share = 0.24 if self.is_strip else 0.32
        self.lane_w = min(sky.w * share, (sky.w - 112) / 2)
        self.lanes = [sky.x + self.lane_w / 2 + 1, sky.right - self.lane_w / 2 - 1]
        self._between = sky.x + self.lane_w, sky.right - self.lane_w
        if self.is_strip:
            # The words keep between the balloons, which can then come down to the hand.
            self.inside = self.panel.cut_bottom(6)[1].at_most(sky.w - 2 * self.lane_w - 4)
            self.header = self.inside.cut_top(TARGET)[0]
            if not self.raised:
                self.body = self.body.at_most(self.inside.w)

    def _place_heights(self) -> None:
        screen, (left, right) = self.screen, self._between
        tall = screen.h * (0.62 if self.is_strip else 0.5 if self.beside else 0.42)
        if self.is_strip:
            tall = min(tall, self._over_the_hand - BAR)
        by_width = (self.lane_w - 4) / (2 * ENVELOPE_RADIUS)
        by_height = tall / (TAG_Y - RIG_TOP)
        self.scale = int(100 * min(by_width, by_height, 1.25 if self.is_strip else 0.85)) / 100
        self.radius = ENVELOPE_RADIUS * self.scale
        # On a broad screen the string rises between the two rows of points.
        top = 6 if self.is_strip and screen.w >= 900 else BAR + 2
        self.middle = Box(left, top, right - left, self.sky.bottom - top - 4)
        if self.is_strip:
            self.mark_size = round(min(self.middle.w * 0.26, screen.h * 0.15, 96))
        else:
            self.mark_size = round(clamp(min(self.middle.w * 0.46, screen.h * 0.1), 40, 76))
        self.ground_y = self.sky.bottom
        self._place_rungs()
        self._place_climb()

    @property
    def _highest_at_rest(self) -> float:
        """Of a tag, with all of its balloon under the bar."""
        return BAR - 4 + (TAG_Y - RIG_TOP) * self.scale

    @property
    def _over_the_hand(self) -> float:
        """Where a low balloon's tag rests, on a screen with a strip."""
        return self.body.y - self.tag_h / 2 - 6

    def _place_rungs(self) -> None:
        floor = self.middle.bottom - self.tag_h / 2 - (10 if self.raised or self.beside else 0)
        if self.is_strip:
            floor = self.middle.bottom - self.mark_size * 0.34
        self.pitch, self._lowest, ladder = 0.0, floor, self.ladder
        if not (rungs := ladder.rungs):
            return
        has_kite = floor >= _LEAST_FOR_A_KITE or (self.is_strip and self.middle.y < BAR)
        ceiling = self.middle.y + self.tag_h / 2 + (self.kite_size + 16 if has_kite else 2)
        top = max(rungs.values()) or 1
        self.pitch = min((floor - ceiling) / top, self.mark_size * 1.35)
        spare = floor - ceiling - top * self.pitch
        if not self.is_strip:
            # If the marks can afford it, they stay level with the balloons' tags.
            reach = max(rungs[each] for each in (*ladder.balloons, *ladder.landings))
            room = floor - self._highest_at_rest
            self.pitch = min(self.pitch, max(room / (reach or 0.01), _EASY_PITCH))
            spare = min(floor - ceiling - top * self.pitch, room - reach * self.pitch)
        self._lowest = floor - max(0, spare) / 2

    def _place_climb(self) -> None:
        """A tag stops short of its place on the string, if its balloon would leave the screen."""
        ladder, y = self.ladder, self._lowest
        if self.is_strip:
            # Balloons fill that sky, so a flight finds its room beside the sum.
            y = self._over_the_hand + bool(ladder.landings) * (self.body.h - _BANNER_H)
        # How far down the screen a tag is, at some heights from 0 to 1.
        self._climb = [(0.0, y)]

        def rise_to(number: Number, highest: float) -> None:
            height, (below, y) = ladder.height(number), self._climb[-1]
            if height > below:
                self._climb.append((height, min(y, max(self.level(number), highest))))

        if self.upright and ladder.landings:
            rise_to(max(ladder.balloons), self._highest_at_rest)
            # For a moment, the crown of the envelope may go.
            rise_to(max(ladder.landings), BAR / 2 + (TAG_Y - ENVELOPE_Y) * self.scale)
        elif ladder.balloons:
            rise_to(max(*ladder.balloons, *ladder.landings), self._highest_at_rest)
        if self._climb[-1][0] < 1:
            self._climb.append((1, min(self._climb[-1][1], self._highest_at_rest)))

    def _place_cards(self) -> None:
        cells = self.body.inset(0, self.body.h * 0.07).at_most(2.5 * self.body.h).columns(2, 4)
        self.card_w = round(min(cells[0].w * 0.94, cells[0].h / SHAPE, 104))
        self.slots = [cell.centre for cell in cells]

    def rim(self, seat: int, height: float) -> Point:
        risen = sum(
            (start - end) * part(height, below, above)
            for (below, start), (above, end) in pairwise(self._climb)
        )
        return self.lanes[seat], self._climb[0][1] - risen - TAG_Y * self.scale

    def climb(self, height: float) -> float:
        """Only a little, as in many topics the balloons start at the top."""
        return 0.35 * (2 * height - 1)

    def gain_at(self, seat: int) -> Point:
        """For the points just won: under the scorer's row, and clear of their balloon."""
        across = 0.05 if self.is_strip else 0.25
        return self.middle.at(1 - across if seat else across, 0)[0], BAR + 32

    @property
    def highest_control(self) -> float:
        """A homework's gauge may hang under the points."""
        return BAR + 42 if self.is_strip else super().highest_control

    def news_place(self, seat: int) -> Box:
        """Over the rival's points, as the marks leave no other room."""
        row = self.points[1 - seat]
        return Box.around(row.centre, row.w, _NEWS_H)

    def banner(self, seat: int) -> Box:
        """For news that stays in view. On a wide screen it is under this seat's balloon."""
        if self.is_strip:
            return Box.around(
                (self.lanes[seat], self.body.bottom - _BANNER_H / 2), self.lane_w - 4, _BANNER_H
            )
        room = self.panel if self.beside else self.sky.cut_top(BAR)[1]
        return room.inset(6, 2).cut_top(26)[0]

    def level(self, number: Number) -> float:
        """How far down the screen a number of the ladder is."""
        return self._lowest - self.ladder.rungs[number] * self.pitch

    def place_at(self, height: float) -> float:
        """How far down the screen the string is, at a height from 0 to 1."""
        return self._lowest - height * max(self.ladder.rungs.values()) * self.pitch

    def lane(self, seat: int) -> Box:
        return Box.around((self.lanes[seat], self.sky.centre[1]), self.lane_w, self.sky.h)


@lru_cache(maxsize=32)
def hunt_layout(screen: Box, raised: bool, ladder: Ladder) -> HuntLayout:
    return HuntLayout(screen, raised, ladder)

"""Star Hunt on the stage: the balloons' numbers, the marks and the points."""

from functools import lru_cache
from typing import NamedTuple

from game.catalog import Kind
from game.maths.exact import AnyCard, ExactCard, ExactSum
from game.maths.numbers import Number
from game.starhunt.rules import CACTUS, SEATS, Twist, hand_size
from game.starhunt.state import Game, Sky, SkyMark
from scenes.engine.i18n import ngettext, number
from scenes.starhunt.kite import draw_string, draw_tether, string_in
from scenes.starhunt.layout import HuntLayout, Ladder, hunt_layout
from scenes.table.scene import keep_if
from scenes.table.stage.aloft import Parts
from scenes.table.stage.cards import why_it_beats
from scenes.table.stage.layout import TAG_Y
from scenes.table.stage.step import StageStep
from scenes.table.stage.table import Table
from sprites.characters.faces import Mood
from sprites.engine.box import Box
from sprites.engine.ui import Ui
from sprites.maths.equation import Term
from sprites.starhunt.points import draw_points
from sprites.widgets.captions import caption

# Where the balloons wait for a sky.
_RESTING_HEIGHT = 0.4


class HuntBoard(NamedTuple):
    game: Game
    # Numbers besides the balloons' own that get a place on the string, as a move lands there.
    landings: tuple[Number, ...] = ()
    ghosts: tuple[Number, ...] = ()
    out: frozenset[int] = frozenset()

    @property
    def kind(self) -> Kind:
        return Kind.STARHUNT

    @property
    def seats(self) -> range:
        return SEATS

    @property
    def hand_size(self) -> int:
        return hand_size(self.game.sums)

    @property
    def marks(self) -> tuple[SkyMark, ...]:
        return self.game.sky.marks if self.game.sky else ()

    @property
    def ladder(self) -> Ladder:
        sky = self.game.sky
        return _ladder(sky, self.landings, self.ghosts) if sky else Ladder()

    def layout(self, screen: Box, raised: bool, projected: bool = False) -> HuntLayout:
        return hunt_layout(screen, raised, self.ladder)

    def height_of(self, seat: int) -> float:
        sky = self.game.sky
        return self.ladder.height(sky.balloons[seat]) if sky else _RESTING_HEIGHT

    def mood(self, seat: int) -> Mood:
        return Mood.CALM

    def tag(self, seat: int) -> Parts:
        return ((Term(number(self.game.sky.balloons[seat])),),) if self.game.sky else ()

    def sum_on(self, seat: int, card: AnyCard) -> ExactSum:
        assert self.game.sky and isinstance(card, ExactCard)
        return ExactSum(self.game.sky.balloons[seat], card)

    def label(self, table: Table, seat: int) -> str:
        return table.balloon_label(seat)

    def why_it_won(self) -> str:
        throws, winner = self.game.thrown[-1], self.game.trick_winner
        is_low = Twist.LOW_WINS in self.game.rules.twists
        return why_it_beats(throws[winner], throws[1 - winner], is_low)

    def corner(self, table: Table) -> None:
        return None

    def draw_marks(self, ui: Ui, step: StageStep, lifted: Number | None = None) -> None:
        if self.game.sky is None:
            return
        layout, earlier = step.layout(ui), step.earlier_layout(ui)
        assert isinstance(layout, HuntLayout)
        for seat in SEATS:
            x, y = step.rim(ui, layout, seat)
            place = string_in(layout).x, layout.place_at(step.shown_height(seat))
            is_still = earlier is None and step.height(seat) == self.height_of(seat)
            keep_if(is_still, ui, draw_tether, place, (x, y + TAG_Y * layout.scale))
            whose = step.table.balloon_label(seat)
            ui.descriptions.append(f"{whose}: {number(self.game.sky.balloons[seat])}")
        if isinstance(earlier, HuntLayout) and earlier is not layout:
            draw_string(ui, layout, self.marks, earlier, step.settled, lifted)
        else:
            ui.keep(draw_string, layout, self.marks, None, 1, lifted)

    def draw_bar(self, ui: Ui, step: StageStep, points: tuple[int, int] | None = None) -> None:
        moods = tuple(
            Mood.HAPPY if step.mood(seat) is Mood.GRABBING else Mood.CALM for seat in SEATS
        )
        ui.keep(self._draw_bar, step.table, step.layout(ui), points or self.game.points, moods)

    def _draw_bar(
        self,
        ui: Ui,
        table: Table,
        layout: HuntLayout,
        points: tuple[int, int],
        moods: tuple[Mood, ...],
    ) -> None:
        goal = self.game.rules.goal
        for seat, rider in enumerate(table.riders):
            draw_points(ui, layout.points[seat], rider, moods[seat], points[seat], goal, seat > 0)
            ui.descriptions.append(points_words(rider.name, points[seat], goal))
        if table.banner and not layout.raised:
            caption(ui, table.banner, layout.banner(table.me or 0), 14)


def points_words(name: str, points: int, goal: int) -> str:
    words = ngettext("{name}: {count} point of {goal}", "{name}: {count} points of {goal}", points)
    return words.format(name=name, count=points, goal=goal)


@lru_cache(maxsize=16)
def _ladder(sky: Sky, landings: tuple[Number, ...], ghosts: tuple[Number, ...]) -> Ladder:
    marks = tuple(each.number for each in sky.marks)
    cacti = frozenset(each.number for each in sky.marks if each.worth == CACTUS)
    return Ladder(marks, sky.balloons, landings, ghosts, cacti)


class HuntStep(StageStep):
    board: HuntBoard

    def layout(self, ui: Ui) -> HuntLayout:
        return self.board.layout(ui.box, self.is_raised)

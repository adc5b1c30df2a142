"""A move happens: the card flies to its balloon, the sum is acted out, and the number rolls."""

from typing import NamedTuple

from game.maths.cards import DIVIDE, MULTIPLY, SUBTRACT
from game.maths.sums import Sum
from game.pushpop.state import Move
from scenes.engine.i18n import _, number
from scenes.engine.notation import card_art, remainder_mark, sum_text
from scenes.pushpop.board import Board, BoardStep, purse_at
from scenes.table.banter import Occasion
from scenes.table.stage.aloft import Parts
from scenes.table.stage.applying import OP_CUES, draw_solved, draw_streak, result_at
from scenes.table.stage.layout import Layout
from scenes.table.stage.table import Table
from sounds.cues import Cue, right_answer
from sprites.characters.balloons import ENVELOPE_Y
from sprites.characters.faces import Mood
from sprites.engine.box import Box, Point
from sprites.engine.tween import between, lerp, overshoot, part, smooth, staggered, there_and_back
from sprites.engine.ui import Ui
from sprites.maths.equation import Term
from sprites.props import coin
from sprites.stage.operations import ACTS, Act, puffs_passed, swell
from sprites.theme import OP_COLOURS


class _Timing(NamedTuple):
    """When the card arrives, the operation has been acted out, and the balloon has flown."""

    arrived: float
    acted: float
    flown: float
    seconds: float


_EXPLAINED = _Timing(0.4, 2.0, 2.7, 3.0)
# It ends with the balloon still on its way, which settles while the next hand is live.
_BRISK = _Timing(0.3, 0.5, 1.4, 1.2)
_BANKED = 1.1
_ROLL_STEPS = 10


class Applying(BoardStep):
    name = "apply"

    def __init__(
        self,
        table: Table,
        board: Board,
        move: Move,
        coins: int = 0,
        streak: int = 0,
        is_brisk: bool = False,
        is_right: bool = False,
    ) -> None:
        """`board` is from before the move. `coins` were earned by working it out, though a
        sum that `is_right` may earn none.

        `streak` counts the right answers in a row. A brisk move does not act its operation out.
        """
        super().__init__(table, board)
        self.move, self._coins, self._streak, self.is_brisk = move, coins, streak, is_brisk
        self._before, self._timing = board.scores[move.target], _BRISK if is_brisk else _EXPLAINED
        self.seconds = self._timing.seconds
        self.cues = [(self._timing.arrived, OP_CUES[move.card.op])]
        if move.result > self._before:
            self.cues.append((self._timing.acted, Cue.BURNER))
        self._is_right = is_right or coins > 0
        if self._is_right:
            self.cues.append((0, right_answer(streak)))
        if coins:
            self.cues.append((_BANKED, Cue.CHIME))

    def remark(self) -> str:
        card, before = self.move.card, self._before
        if Sum(before, card).goes_below_zero:
            return _("{take} is more than {have}. Pop!").format(
                take=card.number, have=number(before)
            )
        if self.move.pops:
            return _("Down to zero. Pop!")
        if self.board.ceiling and self.move.result == self.board.goal:
            return _("Solved!")
        if card.remainder(before):
            return _("The remainder floats away.")
        return _("No change!") if self.move.result == before else ""

    def narration(self) -> str:
        sum_ = sum_text(self._before, self.move.card, True)
        praise = _("That’s right!") if self._is_right else ""
        whose = self.table.score_label(self.move.target)
        return f"{praise} {whose}: {sum_}. {self.remark()}".strip()

    @property
    def _acted(self) -> float:
        return self.at(self._timing.arrived, self._timing.acted)

    @property
    def _flown(self) -> float:
        return self.at(self._timing.acted, self._timing.flown)

    def mood(self, seat: int) -> Mood:
        change = self.move.result - self._before
        if seat != self.move.target or not change:
            return Mood.HAPPY if self._is_right and seat == self.table.me else super().mood(seat)
        if self._acted < 1:
            return Mood.SURPRISED
        return Mood.HAPPY if change > 0 else Mood.WORRIED

    def chat(self) -> tuple[int, Occasion] | None:
        game, (_card, target, result) = self.board.game, self.move
        is_due = game is not None and game.trick % 3 != 1 and self._acted == 1
        return (target, Occasion.PUSHED_DOWN) if is_due and 0 < result < self._before else None

    def draw_bar(self, ui: Ui) -> None:
        self.board.draw_bar(ui, self, unbanked=self._coins if self.at(0, _BANKED) < 1 else 0)

    def height(self, seat: int) -> float:
        if seat != self.move.target:
            return super().height(seat)
        return lerp(super().height(seat), self.board.height(self.move.result), smooth(self._flown))

    def tag(self, seat: int) -> Parts:
        return ((Term(number(self._shown())),),) if seat == self.move.target else super().tag(seat)

    def _shown(self) -> int:
        """The number on the tag, which counts on or back with each puff."""
        (card, _target, result), before = self.move, self._before
        if self.is_brisk or card.op is DIVIDE:
            return result if self._acted == 1 else before
        if card.op is MULTIPLY:
            return round(lerp(before, result, int(smooth(self._flown) * _ROLL_STEPS) / _ROLL_STEPS))
        passed = puffs_passed(card.op, abs(result - before), self._acted)
        return before - passed if card.op is SUBTRACT else before + passed

    def draw_balloon(self, ui: Ui, layout: Layout, seat: int) -> None:
        if seat != self.move.target:
            super().draw_balloon(ui, layout, seat)
            return
        rises = self.move.result > self._before
        self.draw_trail(
            ui, layout, seat, self.board.height(self._before), part(self._flown, 0, 0.8)
        )
        bump = (0.14 if rises else -0.1) * there_and_back(self._acted)
        size = 1 + bump if self.is_brisk else swell(self.move.card.op, self._acted)
        self.draw_rig(ui, layout, seat, size)

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        card, target, result = self.move
        x, y = self.rim(ui, layout, target)
        centre = x, y + ENVELOPE_Y * layout.scale
        if not self.is_brisk and 0 < (acted := self._acted) < 1:
            left_over = card.remainder(self._before)
            act = Act(
                self.table.riders[target],
                centre,
                layout.radius,
                self._free_sky(layout),
                OP_COLOURS[card.op],
                min(card.number, self._before) if card.op is SUBTRACT else card.number,
                number(self._before if card.op is MULTIPLY else result),
                f"{remainder_mark()} {left_over}" if left_over else "",
            )
            ACTS[card.op](ui, act, acted)
        if self._is_right:
            draw_streak(ui, layout, self._streak, self.at(0, _BRISK.seconds))
        ui.keep(self.draw_sum, layout)
        self._draw_card(ui, layout, centre)
        if self._coins:
            self._draw_reward(ui, layout)

    def _free_sky(self, layout: Layout) -> Box:
        """Beside the balloon. On a narrow screen, a large number needs the other lanes too."""
        if not layout.upright or (self.move.card.number <= 4 and layout.seats <= 2):
            return layout.middle
        x, reach = layout.lanes[self.move.target], layout.radius + 4
        left, right = (
            (4, x - reach) if layout.faces_left(self.move.target) else (x + reach, layout.sky.w - 4)
        )
        return layout.middle._replace(x=left, w=right - left).at_most(h=right - left + 60)

    def _draw_card(self, ui: Ui, layout: Layout, balloon_at: Point) -> None:
        flown, card, game = (
            smooth(self.at(0, self._timing.arrived)),
            self.move.card,
            self.board.game,
        )
        start = layout.slots[game.thrown[-1].index(card)] if game else layout.body.centre
        if flown < 1:
            place = between(start, balloon_at, flown, layout.radius)
            ui.put(card_art(card, layout.card_w), place, lerp(1, 0.3, flown), angle=200 * flown)

    def draw_sum(self, ui: Ui, layout: Layout) -> None:
        target, sum_ = self.move.target, Sum(self._before, self.move.card)
        remark = self.remark() or self.table.score_label(target)
        draw_solved(ui, layout, self.table.riders[target], sum_, remark)

    def _draw_reward(self, ui: Ui, layout: Layout) -> None:
        """Coins leap from the sum to the purse."""
        start = result_at(layout)
        for index in range(self._coins if self.table.coins else 0):
            t = staggered(self.at(0, _BANKED), index, self._coins, 0.85)
            way = smooth(part(t, 0.25, 1))
            if 0 < t < 1:
                place = between((start[0] - 30 * index, start[1] - 20), purse_at(layout), way)
                zoom = overshoot(part(t, 0, 0.25)) * lerp(1, 0.6, way)
                ui.put(coin(48), place, zoom, angle=360 * way)

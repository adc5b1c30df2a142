"""A move happens: the balloon flies to its result, and grabs a star, pops, or just misses."""

from math import sin, tau

from game.maths.exact import ExactSum
from game.maths.numbers import Number
from game.starhunt.rules import CACTUS, GOLDEN, SEATS
from game.starhunt.state import Game, Move, SkyMark
from scenes.engine.i18n import _, number
from scenes.engine.notation import card_art, sum_text
from scenes.starhunt.board import HuntBoard, HuntStep, points_words
from scenes.starhunt.kite import string_in
from scenes.starhunt.layout import HuntLayout
from scenes.table.stage.aloft import Parts
from scenes.table.stage.applying import OP_CUES, draw_solved, draw_streak
from scenes.table.stage.layout import Layout
from scenes.table.stage.table import Table
from sounds.cues import Cue, right_answer
from sprites.characters.balloons import (
    ENVELOPE_Y,
    GRAB_AT,
    parachute,
    skin_of,
)
from sprites.characters.faces import Mood
from sprites.engine.box import Point
from sprites.engine.effects import big_words, burst, gold_star, sparkles, starburst, whizz
from sprites.engine.tween import between, lerp, overshoot, part, smooth, staggered, there_and_back
from sprites.engine.ui import Ui
from sprites.maths.equation import Term
from sprites.stage.operations import ACTS, Act, swell
from sprites.starhunt.marks import mark, prop
from sprites.starhunt.points import slots
from sprites.theme import OP_COLOURS

# In seconds: the card's flight, the operation acted out in full, and the balloon's flight.
_CARD, _ACTING, _FLIGHT = 0.25, 1.5, 0.5
# From the landing: a mark reaches the balloon, and the points reach their row.
_MET, _COUNTED = 0.2, 0.7
_AFTER_STAR, _AFTER_POP, _AFTER_NEAR_MISS, _AFTER_MISS = 0.8, 1.05, 0.55, 0.35
# An operation is acted out with so many puffs, copies or shares at most.
_MOST_PIECES = 12


def near_mark(game: Game, move: Move) -> SkyMark | None:
    """The mark that the next card of the deck, up or down, would have landed on."""
    assert game.sky
    start = game.sky.balloons[move.target]
    results = sorted(card.apply(start) for card in game.sums.deck)
    at = results.index(move.result)
    near = [each for each in game.sky.marks if each.number in results[max(0, at - 1) : at + 2]]
    return min(near, key=lambda each: (abs(each.number - move.result), -each.worth), default=None)


def can_be_acted(sum_: ExactSum) -> bool:
    return (whole := sum_.whole) is not None and 0 < whole.card.number <= _MOST_PIECES


class Flying(HuntStep):
    name = "fly"

    def __init__(
        self, table: Table, game: Game, move: Move, streak: int = 0, is_acted: bool = False
    ) -> None:
        """`game` is from before the move. `streak` counts right answers in a row, with this one."""
        super().__init__(table, HuntBoard(game, (move.result,)))
        assert game.sky
        self.move, self._game, self._streak = move, game, streak
        self._sum, self._worth = game.sum_of(move), game.sky.worth_at(move.result)
        self._scorer = max(SEATS, key=lambda seat: game.gain(move, seat))
        self._near = None if self._worth else near_mark(game, move)
        self._is_acted = is_acted and can_be_acted(self._sum)
        self._leaves = _CARD + (_ACTING if self._is_acted else 0)
        self._lands = lands = self._leaves + _FLIGHT
        self.cues = [(_CARD, OP_CUES[move.card.op])]
        if streak:
            self.cues.append((0, right_answer(streak)))
        if move.result > self._sum.score:
            self.cues.append((self._leaves, Cue.BURNER))
        if self._worth == CACTUS:
            self.seconds = lands + _AFTER_POP
            self.cues += [(lands + _MET, Cue.POP), (lands + _MET + 0.1, Cue.WHIZZ)]
        elif self._worth:
            self.seconds = lands + _AFTER_STAR
            self.cues += [(lands, Cue.GRAB), (lands + _COUNTED, Cue.CHIME)]
        else:
            self.seconds = lands + (_AFTER_NEAR_MISS if self._near else _AFTER_MISS)
            self.cues += [(lands, Cue.POKE)] if self._near else []

    def remark(self) -> str:
        if self._near:
            return _("Phew, just missed!") if self._near.worth == CACTUS else _("So close!")
        if not self._worth:
            return _("Nothing hangs there.")
        name, is_me = self.table.riders[self._scorer].name, self._scorer == self.table.me
        if self._worth == CACTUS:
            words = _("Pop! A point for you.") if is_me else _("Pop! A point for {name}.")
        elif self._worth == GOLDEN:
            words = _("A golden star for you!") if is_me else _("A golden star for {name}!")
        else:
            words = _("A star for you!") if is_me else _("A star for {name}!")
        return words.format(name=name)

    def narration(self) -> str:
        praise = _("That’s right!") if self._streak else ""
        said = f"{praise} {sum_text(*self._sum, True)}. {self.remark()}".strip()
        if not self._worth:
            return said
        points, goal = self._game.points[self._scorer] + abs(self._worth), self._game.rules.goal
        name = self.table.riders[self._scorer].name
        return f"{said} {points_words(name, min(points, goal), goal)}."

    def _since_landing(self, start: float, end: float) -> float:
        return self.at(self._lands + start, self._lands + end)

    @property
    def _flown(self) -> float:
        return self.at(self._leaves, self._lands)

    @property
    def _has_popped(self) -> bool:
        return self._worth == CACTUS and self._since_landing(0, _MET) == 1

    def mood(self, seat: int) -> Mood:
        if self._flown < 1:
            return Mood.SURPRISED if seat == self.move.target else Mood.CALM
        if not self._worth:
            return Mood.SURPRISED if self._near and seat == self.move.target else Mood.CALM
        if seat != self._scorer:
            return Mood.WORRIED
        return Mood.GRABBING if seat == self.move.target else Mood.HAPPY

    def height(self, seat: int) -> float:
        if seat != self.move.target:
            return super().height(seat)
        landing = self.board.ladder.height(self.move.result)
        return lerp(super().height(seat), landing, smooth(self._flown))

    def tag(self, seat: int) -> Parts:
        has_left = seat == self.move.target and self._flown > 0.3
        return ((Term(number(self.move.result)),),) if has_left else super().tag(seat)

    def draw_marks(self, ui: Ui) -> None:
        if self._worth > 0:
            layout, t = self.layout(ui), self._since_landing(0, _AFTER_STAR)
            starburst(ui, self._star_at(ui), layout.mark_size * 0.55, t)
            self.draw_pop_effect(ui, layout, self._scorer, self._star_at(ui), t)
        lifted: Number | None = self._near.number if self._near else self.move.result
        start = len(ui.placed)
        self.board.draw_marks(ui, self, lifted if self._flown == 1 else None)
        if self._is_acted and (
            acting := self.at(0, _CARD) - self.at(self._leaves - 0.3, self._leaves)
        ):
            # The marks make way for the operation.
            ui.placed[start:] = [
                each._replace(alpha=1 - 0.85 * acting) for each in ui.placed[start:]
            ]
            ui.hide_words(self.layout(ui).middle)

    def draw_bar(self, ui: Ui) -> None:
        points = list(self._game.points)
        if self._since_landing(0, _COUNTED) == 1:
            points[self._scorer] += abs(self._worth)
        self.board.draw_bar(ui, self, (points[0], points[1]))

    def draw_balloon(self, ui: Ui, layout: Layout, seat: int) -> None:
        if seat != self.move.target:
            super().draw_balloon(ui, layout, seat)
            return
        trailed = self.at(self._leaves, self._lands + 0.6)
        self.draw_trail(ui, layout, seat, self.board.height_of(seat), trailed)
        if self._has_popped:
            opened = overshoot(self._since_landing(_MET + 0.1, _MET + 0.4))
            canopy = parachute(self.table.riders[seat].colour, layout.scale)
            ui.put(canopy, self.rim(ui, layout, seat), opened)
            self.draw_rig(ui, layout, seat, swell=0)
        elif self._is_acted and self._flown == 0:
            self.draw_rig(ui, layout, seat, swell(self.move.card.op, self.at(_CARD, self._leaves)))
        else:
            strain = 0.2 * self._since_landing(0, _MET) if self._worth == CACTUS else 0
            self.draw_rig(ui, layout, seat, 1 + strain + 0.1 * there_and_back(self._flown))

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        assert isinstance(layout, HuntLayout)
        card, target, _result = self.move
        x, y = self.rim(ui, layout, target)
        centre = x, y + ENVELOPE_Y * layout.scale
        remark = self.remark() if self._flown == 1 else self.table.balloon_label(target)
        if self._streak:
            draw_streak(ui, layout, self._streak, self.at(0, 1))
        self.draw_sum(ui, layout, remark)
        if (flown := smooth(self.at(0, _CARD))) < 1:
            start = layout.slots[self._game.thrown[-1].index(card)]
            place = between(start, centre, flown, layout.radius)
            ui.put(card_art(card, layout.card_w), place, lerp(1, 0.3, flown), angle=200 * flown)
        if self._is_acted:
            self._draw_act(ui, layout, centre)
        if self._flown < 1:
            return
        if self._near:
            self._draw_near_miss(ui, layout, self._near)
        elif self._worth == CACTUS:
            self._draw_pop(ui, layout, centre)
        elif self._worth:
            self._draw_grab(ui, layout)

    def draw_sum(self, ui: Ui, layout: HuntLayout, remark: str) -> None:
        ui.keep(draw_solved, layout, self.table.riders[self.move.target], self._sum, remark)

    def _draw_act(self, ui: Ui, layout: HuntLayout, centre: Point) -> None:
        whole, acted = self._sum.whole, self.at(_CARD, self._leaves)
        if whole and 0 < acted < 1:
            count, op = whole.card
            label = number(whole.score if op.raises else whole.result)
            rider = self.table.riders[self.move.target]
            room = layout.middle.inset(-layout.lane_w * 0.1, 0)
            ACTS[op](
                ui, Act(rider, centre, layout.radius, room, OP_COLOURS[op], count, label), acted
            )

    def _draw_near_miss(self, ui: Ui, layout: HuntLayout, near: SkyMark) -> None:
        """The mark leans after the balloon, and is left shaking."""
        string, t = string_in(layout), self._since_landing(0, _AFTER_NEAR_MISS)
        x, y = string.mark_at(near.number)
        place = x, lerp(y, layout.level(self.move.result), 0.45 * there_and_back(t))
        zoom, shake = string.zoom * (1 + 0.3 * there_and_back(t)), 24 * sin(3 * tau * t) * (1 - t)
        ui.put(mark(near.worth, layout.mark_size), place, zoom, angle=shake)

    def _star_at(self, ui: Ui) -> Point:
        """It leaves the string for the rider's hand."""
        layout, inward = self.layout(ui), -1 if self.move.target else 1
        x, y = self.rim(ui, layout, self.move.target)
        reach = GRAB_AT[0] * layout.scale + layout.mark_size * 0.25
        hand = x + inward * reach, y + GRAB_AT[1] * layout.scale
        met = smooth(self._since_landing(0, _MET))
        return between(string_in(layout).mark_at(self.move.result), hand, met)

    def _draw_grab(self, ui: Ui, layout: HuntLayout) -> None:
        place, met = self._star_at(ui), smooth(self._since_landing(0, _MET))
        swelling = 0.3 * there_and_back(self._since_landing(_MET, 0.5))
        zoom = lerp(string_in(layout).zoom, 1.3, met) + swelling
        ui.put(prop(self._worth, layout.mark_size), place, zoom, angle=360 * met)
        self._draw_points(ui, layout, place)

    def _draw_pop(self, ui: Ui, layout: HuntLayout, centre: Point) -> None:
        string, rider = string_in(layout), self.table.riders[self.move.target]
        lunge = self._since_landing(0, _MET) ** 2 - smooth(self._since_landing(_MET, _MET + 0.4))
        place = between(string.mark_at(self.move.result), centre, 0.85 * lunge)
        ui.put(prop(CACTUS, layout.mark_size), place, lerp(string.zoom, 1.3, lunge))
        if 0 < (t := self._since_landing(_MET, _AFTER_POP)) < 1:
            place, angle, zoom = whizz(centre, layout.sky, t)
            ui.put(skin_of(rider, layout.radius), place, zoom, angle=angle)
        self.draw_pop_effect(ui, layout, self._scorer, centre, t)
        banged = self._since_landing(_MET, _MET + 0.6)
        burst(ui, centre, layout.radius, rider.colour, _("Pop!"), banged)
        self._draw_points(ui, layout, centre)

    def _draw_points(self, ui: Ui, layout: HuntLayout, start: Point) -> None:
        """They fly to their owner's row."""
        seat, gained = self._scorer, abs(self._worth)
        places, size = slots(layout.points[seat], self._game.rules.goal, seat > 0)
        for index, place in enumerate(places[self._game.points[seat] :][:gained]):
            t = staggered(self._since_landing(_MET, _COUNTED), index, gained, 0.8)
            if 0 < t < 1:
                zoom = overshoot(part(t, 0, 0.25)) * lerp(1, size / 44, t)
                ui.put(gold_star(44), between(start, place, smooth(t)), zoom, angle=360 * t)
            sparkles(ui, place, 26, self._since_landing(_COUNTED - 0.1, _COUNTED + 0.3), 5)
        big_words(ui, f"+{gained}", layout.gain_at(seat), 56, self._since_landing(0, _AFTER_POP))

"""A move happens: the card flies to its balloon, the sum is acted out, and the number rolls."""

from game.maths.cards import DIVIDE, MULTIPLY, SUBTRACT
from game.maths.sums import Sum
from game.pushpop.state import Move
from scenes.engine.i18n import _, number
from scenes.engine.notation import remainder_mark, sum_terms, sum_text
from scenes.pushpop.board import Board, BoardStep, Table
from scenes.pushpop.cards import thrown_face
from scenes.pushpop.choosing import draw_owner
from scenes.pushpop.layout import Layout
from sounds.cues import Cue
from sprites.characters.faces import Mood
from sprites.engine.box import Box
from sprites.engine.effects import sparkles
from sprites.engine.group import Picture
from sprites.engine.shapes import plate, star
from sprites.engine.tween import between, lerp, overshoot, part, smooth, staggered
from sprites.engine.ui import Ui
from sprites.maths.equation import equation
from sprites.pushpop.operations import ACTS, Act, puffs_passed, swell
from sprites.theme import INK, OP_COLOURS, PAPER

_ARRIVED, _ACTED, _ROLLED = 0.5, 2.1, 2.8
_BANKED = 1.5
_CUES = (Cue.ADD, Cue.SUBTRACT, Cue.MULTIPLY, Cue.DIVIDE)
_ROLL_STEPS = 10


class Applying(BoardStep):
    name = "apply"
    seconds = 3.4

    def __init__(self, table: Table, board: Board, move: Move, stars: int = 0) -> None:
        """`board` is from before the move. `stars` were earned by working it out."""
        super().__init__(table, board)
        self.move, self._stars = move, stars
        self._before = board.scores[move.target]
        self.cues = [(_ARRIVED, _CUES[move.card.op])]
        if stars:
            self.cues += [(0, Cue.RIGHT), (_BANKED, Cue.STAR)]

    def remark(self) -> str:
        card, before = self.move.card, self._before
        if Sum(before, card).goes_below_zero:
            return _("{take} is more than {have}. Pop!").format(
                take=card.number, have=number(before)
            )
        if self.move.pops:
            return _("Down to zero. Pop!")
        if card.remainder(before):
            return _("The remainder floats away.")
        return _("No change!") if self.move.result == before else ""

    def narration(self) -> str:
        sum_ = sum_text(self._before, self.move.card, True)
        praise = _("That’s right!") if self._stars else ""
        whose = self.table.score_label(self.move.target)
        return f"{praise} {whose}: {sum_}. {self.remark()}".strip()

    def mood(self, seat: int) -> Mood:
        change = self.move.result - self._before
        if seat != self.move.target or not change:
            return super().mood(seat)
        if self.at(0, _ACTED) < 1:
            return Mood.SURPRISED
        return Mood.HAPPY if change > 0 else Mood.WORRIED

    def stars_in_purse(self) -> int | None:
        """Those just earned count once they have flown there."""
        stars = self.table.stars
        return max(0, stars - self._stars) if stars and self.at(0, _BANKED) < 1 else stars

    def draw_balloon(self, ui: Ui, layout: Layout, seat: int) -> None:
        card, target, result = self.move
        if seat != target:
            super().draw_balloon(ui, layout, seat)
            return
        acted, rolled = self.at(_ARRIVED, _ACTED), smooth(self.at(_ACTED, _ROLLED))
        height = lerp(self.board.height(self._before), self.board.height(result), rolled)
        self.draw_rig(ui, layout, seat, self._shown(acted, rolled), height, swell(card.op, acted))

    def _shown(self, acted: float, rolled: float) -> int:
        """The number on the balloon, which counts on or back with each puff."""
        (card, _target, result), before = self.move, self._before
        if card.op is MULTIPLY:
            return round(lerp(before, result, int(rolled * _ROLL_STEPS) / _ROLL_STEPS))
        if card.op is DIVIDE:
            return result if acted == 1 else before
        passed = puffs_passed(card.op, abs(result - before), acted)
        return before - passed if card.op is SUBTRACT else before + passed

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        card, target, result = self.move
        centre = layout.balloon(target, self.board.height(self._before))
        self._draw_cards(ui, layout, centre)
        if 0 < (acted := self.at(_ARRIVED, _ACTED)) < 1:
            left_over = card.remainder(self._before)
            act = Act(
                self.table.riders[target],
                centre,
                layout.radius,
                layout.middle,
                OP_COLOURS[card.op],
                min(card.number, self._before) if card.op is SUBTRACT else card.number,
                number(self._before if card.op is MULTIPLY else result),
                f"{remainder_mark()} {left_over}" if left_over else "",
            )
            ACTS[card.op](ui, act, acted)
        if self._stars:
            arrival = layout.balloon(target, self.board.height(result))
            sparkles(
                ui,
                arrival,
                layout.radius * 2,
                self.at(_ACTED + 0.2, _ROLLED + 0.5),
                6 * self._stars,
            )
        self.draw_sum(ui, layout)

    def _draw_cards(self, ui: Ui, layout: Layout, balloon_at: tuple[float, float]) -> None:
        flown, card = smooth(self.at(0, _ARRIVED)), self.move.card
        if flown == 1:
            return
        art: Picture = layout.face(card, layout.card_w)
        start, game = layout.middle.centre, self.board.game
        for seat, thrown in enumerate(game.thrown[-1] if game else ()):
            if game and thrown:
                face = thrown_face(layout, seat, thrown, seat == game.trick_winner)
                if thrown == card:
                    art, start = face, layout.slots[seat]
                else:
                    ui.put(face, layout.slots[seat], 1 - part(flown, 0, 0.5))
        ui.put(art, between(start, balloon_at, flown, layout.radius), lerp(1, 0.25, flown))

    def draw_sum(self, ui: Ui, layout: Layout) -> None:
        paper = layout.inside.at_most(700, 230)
        plate(ui, paper, PAPER, 20)
        owner, rest = paper.inset(10).cut_top(34, 2)
        draw_owner(ui, self.table, self.move.target, owner.at_most(220))
        remark = self.remark()
        footer, line = rest.cut_bottom(46 if remark or self._stars else 10)
        equation(ui, sum_terms(self._before, self.move.card, True), line, 64)
        if self._stars:
            stars, footer = footer.cut_left(44 * self._stars) if remark else (footer, footer)
            self._draw_stars(ui, layout, stars)
        if remark:
            ui.text(remark, footer, 22, INK)

    def _draw_stars(self, ui: Ui, layout: Layout, box: Box) -> None:
        for index, place in enumerate(box.tiles(self._stars, 1, 4, 40)):
            grown = staggered(self.at(0, 0.7), index, self._stars, 0.7)
            ui.put(star(40), place.centre, overshoot(grown) if grown < 1 else 1)
            flown = staggered(self.at(0.8, _BANKED), index, self._stars, 0.8)
            if 0 < flown < 1 and self.table.stars:
                way = smooth(flown)
                ui.put(star(40), between(place.centre, layout.purse, way), lerp(1, 0.5, way))

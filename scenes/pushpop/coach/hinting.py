"""Picking a card and choosing a move, with a hint on request."""

from ai.pushpop.coach.hints import move_hint, throw_hint
from game.maths.exact import AnyCard
from game.pushpop.view import view_of
from scenes.pushpop.choosing import ChooseMove
from scenes.pushpop.coach.words import move_hint_text, throw_hint_text
from scenes.pushpop.picking import RacePick
from scenes.table.banter import Occasion
from scenes.table.stage.hint_button import hint_button
from scenes.table.stage.layout import Layout
from scenes.table.stage.step import StageStep
from sprites.engine.box import Box
from sprites.engine.effects import pointer
from sprites.engine.shapes import plate
from sprites.engine.ui import Ui
from sprites.theme import HIGHLIGHT, PAPER, TARGET

_HEIGHT = 76


class _Hinted(StageStep):
    # What the hint says, and the id of the control that it points at.
    hint: tuple[str, str] | None = None

    def advice(self) -> tuple[str, str]:
        raise NotImplementedError

    def _toggle_hint(self) -> None:
        self.hint = None if self.hint else self.advice()
        if self.hint:
            self.app.say(self.hint[0])
            self.app.stack.top.focus = self.hint[1]

    def chat(self) -> tuple[int, Occasion] | None:
        return None if self.hint else super().chat()

    def hurry(self) -> None:
        self.hint = None

    def headline(self, ui: Ui, layout: Layout, text: str, lift: float = 0) -> None:
        if not self.hint:
            super().headline(ui, layout, text, lift)

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        super().draw_action(ui, layout.between_corners())
        hint_button(ui, layout, self._toggle_hint)
        if self.hint:
            text, advised = self.hint
            self._draw_advice(ui, layout, text)
            # A hint can change the controls, and the keyboard's ring follows a new default.
            ui.controls[:] = [each._replace(default=each.id == advised) for each in ui.controls]
            if control := ui.control(advised):
                plate(ui, control.box.inset(-6), None, 18, HIGHLIGHT, 5)
                pointer(ui, self.pointed_at(control.box))

    def pointed_at(self, advised: Box) -> Box:
        return advised

    def _draw_advice(self, ui: Ui, layout: Layout, text: str) -> None:
        """In the prompt's place, where it hides neither the goal nor a score."""
        room = layout.header.cut_right(TARGET, 4)[1].cut_bottom(6)[1]
        top = room.bottom - _HEIGHT
        if layout.upright:
            aloft = (seat for seat in self.seats if seat not in self.board.out)
            lowest = max(self.tag_place(ui, layout, seat).bottom for seat in aloft)
            # Over the whole of the cacti, whose heads would else peep out.
            (_x, y), size = layout.cactus_at(0)
            top = max(y - size / 2, lowest + 2)
        box = Box(room.x, top, room.w, room.bottom - top)
        plate(ui, box, PAPER, 18, HIGHLIGHT, 3)
        ui.text(text, box.inset(9, 3), 20)


class HintedPick(_Hinted, RacePick):
    def advice(self) -> tuple[str, str]:
        hint = throw_hint(view_of(self.game, self.seat))
        solved = not self.app.player.preferences.does_maths
        # Only one card at a time has a gold frame.
        if self.picked != hint.card:
            self.picked = None
        return throw_hint_text(hint, solved), f"{'throw' if self.picked else 'card'}{hint.card}"

    def _pick(self, card: AnyCard) -> None:
        super()._pick(card)
        self.hint = None


class HintedChoice(_Hinted, ChooseMove):
    def advice(self) -> tuple[str, str]:
        best = move_hint(view_of(self.game, self.mover)).best
        card, target, _result = best.move
        self._use(card)
        return move_hint_text(self.table, self.mover, best, self.solved), f"move{card}>{target}"

    def pointed_at(self, advised: Box) -> Box:
        """The envelope, as the hand would hide the sum on the tag."""
        return advised.at_most(90).cut_top(advised.h * 0.35)[0]

    def _use(self, card: AnyCard | None) -> None:
        super()._use(card)
        self.hint = None

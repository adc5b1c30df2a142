"""The winner of a trick makes a move, by bringing a card to a balloon."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from game.maths.exact import AnyCard
from scenes.engine.i18n import _
from scenes.engine.notation import card_art, card_text, sum_text
from scenes.engine.steps import Question
from scenes.table.stage.aloft import Parts, sum_tag
from scenes.table.stage.cards import card_box, draw_trick, thrown_face, tilt
from scenes.table.stage.layout import Layout
from scenes.table.stage.step import Board, StageStep, TrickStep
from scenes.table.stage.table import Table
from scenes.table.stage.tricks import AnyMove, rank
from sounds.cues import Cue
from sprites.characters.balloons import RIG_TOP
from sprites.characters.faces import Mood
from sprites.engine.box import Box, Point
from sprites.engine.effects import pointer
from sprites.engine.group import Placed
from sprites.engine.tween import lerp, part
from sprites.engine.ui import Control, Ui
from sprites.maths.cards import SHAPE
from sprites.theme import GAP, TARGET

M = TypeVar("M", bound=AnyMove)

_LIFT = 10
# What the keyboard's ring needs between a balloon's control and the edge of the screen.
_RING = 6


class MoveStep(TrickStep):
    def __init__(self, table: Table, board: Board, solved: bool) -> None:
        super().__init__(table, board)
        self.solved = solved
        self.mover = self.game.trick_winner

    def mood(self, seat: int) -> Mood:
        return Mood.THINKING if seat == self.mover else super().mood(seat)


class PickMove(StageStep, Question[M]):
    """A card is dragged to a balloon, or each is tapped. Meanwhile the tags show the sums."""

    name = "choose"
    moves: Sequence[M]
    solved: bool
    # Shown, but not to be picked.
    spent: Sequence[M] = ()
    # The card that has been tapped, and the one that is in use, which may be under a finger.
    _card: AnyCard | None = None
    _in_use: AnyCard | None = None

    def _use(self, card: AnyCard | None) -> None:
        self._card = card

    def ring_on(self, shown: Sequence[M]) -> M | None:
        """Where the keyboard's focus starts."""
        return next((move for move in shown if move not in self.spent), None)

    def lay_cards(self, layout: Layout) -> dict[AnyCard, Placed]:
        """The cards that can be used, where they lie."""
        places = layout.body.inset(0, 6).tiles(len(self._cards), SHAPE, 2 * GAP, layout.card_w)
        return {
            card: Placed(card_art(card, place.w, card == self._in_use), *place.centre)
            for card, place in zip(self._cards, places, strict=True)
        }

    @property
    def _cards(self) -> list[AnyCard]:
        return sorted({move.card for move in self.moves}, key=rank, reverse=True)

    def _move_on(self, seat: int, card: AnyCard | None) -> M | None:
        return next((move for move in self.moves if (move.card, move.target) == (card, seat)), None)

    def tag(self, seat: int) -> Parts:
        if move := self._move_on(seat, self._in_use):
            return sum_tag(self.board.sum_on(seat, move.card), self.solved or move in self.spent)
        return super().tag(seat)

    def is_lit(self, seat: int) -> bool:
        move = self._move_on(seat, self._in_use)
        return move is not None and move not in self.spent

    def prompt(self) -> str:
        return self.which_target() if self._in_use else _("Drag a card to a balloon")

    def which_target(self) -> str:
        return _("On whose score?")

    def draw(self, ui: Ui) -> None:
        held, _hovered, _focused, dragged = ui.attention
        moved = [card for card in self._cards if dragged and held == f"use{card}"]
        self._in_use = moved[0] if moved else self._card
        super().draw(ui)

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        self.headline(ui, layout, self.prompt())
        targets = {seat: self._target(ui, layout, seat) for seat in range(layout.seats)}
        self._offer_cards(ui, layout, targets)
        moves = [move for move in self.moves if move.card == self._card]
        first = self.ring_on(moves) if moves else None
        for move in moves:
            spent, name = move in self.spent, f"move{move.card}>{move.target}"
            sum_, pick = self.board.sum_on(move.target, move.card), partial(self.answer, move)
            whose = self.board.label(self.table, move.target)
            label = f"{whose}: {sum_text(sum_.score, sum_.card, self.solved or spent)}"
            ui.add(
                Control(name, targets[move.target], label, pick, not spent, default=move == first)
            )

    def _target(self, ui: Ui, layout: Layout, seat: int) -> Box:
        """The balloon from its crown to its tag, but clear of the goal and the top bar."""
        x, y = self.rim(ui, layout, seat)
        top = max(y + RIG_TOP * layout.scale, layout.highest_control)
        lane, tag = layout.lane(seat), self.tag_place(ui, layout, seat)
        reach = min(x - lane.x, lane.right - x)
        left = max(min(x - reach, tag.x), _RING)
        right = min(max(x + reach, tag.right), layout.screen.right - _RING)
        return Box(left, top, right - left, tag.bottom - top)

    def _offer_cards(self, ui: Ui, layout: Layout, targets: dict[int, Box]) -> None:
        best_first = sorted(self.moves, key=lambda move: rank(move.card), reverse=True)
        start = None if self._card else self.ring_on(best_first)
        cards = self.lay_cards(layout)
        pitch = layout.body.w / len(cards)
        for card, placed in cards.items():
            box = card_box(layout, (placed.x, placed.y)).at_most(pitch)
            ui.add(
                Control(
                    f"use{card}",
                    Box.around(box.centre, max(TARGET, box.w), box.h),
                    _("Use {card}").format(card=card_text(card)),
                    partial(self._use, card),
                    chosen=card == self._card,
                    default=start is not None and card == start.card,
                    drop=partial(self._drop, card, targets),
                )
            )
        ui.placed += [placed for card, placed in cards.items() if card != self._in_use]
        if self._in_use:
            dx, dy = ui.attention.dragged or (0, -_LIFT)
            placed = cards[self._in_use]
            # It shrinks on its way up, so as not to hide the sum that it is brought to.
            zoom = lerp(1, 0.45, part(-dy, _LIFT, layout.card_w))
            ui.put(placed.art, (placed.x + dx, placed.y + dy), zoom, angle=placed.angle)

    def _drop(self, card: AnyCard, targets: dict[int, Box], _start: Point, end: Point) -> None:
        self._use(card)
        for seat, box in targets.items():
            move = self._move_on(seat, card)
            if move and move not in self.spent and box.holds(*end):
                self.answer(move)


class WinnersChoice(MoveStep, PickMove[M]):
    """The move is made with one of the trick's cards."""

    @property
    def advised(self) -> M | None:
        """Where the hand points, for a child who is being shown what to tap."""
        return None

    def narration(self) -> str:
        if self.table.me is None:
            return _("{name}, choose your move!").format(name=self.table.riders[self.mover].name)
        return _("Choose your move!")

    def prompt(self) -> str:
        is_plain = self._in_use or (self.table.me is not None and not self.table.guided)
        return super().prompt() if is_plain else self.narration()

    def lay_cards(self, layout: Layout) -> dict[AnyCard, Placed]:
        return {
            card: Placed(
                thrown_face(
                    self.table, layout, seat, card, seat == self.mover, card == self._in_use
                ),
                *layout.slots[seat],
                angle=tilt(layout, seat),
            )
            for seat, card in enumerate(self.game.thrown[-1])
            if card
        }

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        super().draw_action(ui, layout)
        if move := self.advised:
            advised = ui.control(f"move{move.card}>{move.target}") or ui.control(f"use{move.card}")
            if advised and not ui.attention.dragged:
                pointer(ui, advised.box)


class ShowChoice(MoveStep):
    """Someone else's choice: a moment's thought, and then the card and the balloon light up."""

    name = "their-choice"
    _DECIDED = 0.3
    cues = ((_DECIDED, Cue.PICK),)

    def __init__(
        self, table: Table, board: Board, move: AnyMove, solved: bool, is_brisk: bool = False
    ) -> None:
        super().__init__(table, board, solved)
        self._move = move
        self.seconds = 0.6 if is_brisk and not table.guided else 1.8

    def is_lit(self, seat: int) -> bool:
        return seat == self._move.target and self.at(0, self._DECIDED) == 1

    def tag(self, seat: int) -> Parts:
        if self.is_lit(seat):
            return sum_tag(self.board.sum_on(seat, self._move.card), self.solved)
        return super().tag(seat)

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        decided = self.is_lit(self._move.target)
        used = self._move.card if decided else None
        draw_trick(ui, self.table, layout, self.game, used)
        words = _("{name} chooses this move")
        self.headline(ui, layout, words.format(name=self.table.riders[self.mover].name))

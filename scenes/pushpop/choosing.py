"""The winner of a trick makes a move, by bringing a card to a balloon."""

from collections.abc import Sequence
from functools import partial

from ai.pushpop.tactics import priority_move
from game.maths.cards import Card
from game.pushpop.state import Game, Move
from game.pushpop.view import view_of
from scenes.engine.i18n import _
from scenes.engine.notation import card_art, card_text
from scenes.engine.steps import Question
from scenes.pushpop.board import BoardStep, GameStep
from scenes.pushpop.cards import card_box, draw_trick, thrown_face, tilt
from scenes.pushpop.move_words import draw_move, move_label, sum_tag
from scenes.pushpop.table import Table
from scenes.table.stage.aloft import Parts
from scenes.table.stage.layout import TAG_Y, Layout
from sounds.cues import Cue
from sprites.characters.balloons import RIG_TOP
from sprites.characters.faces import Mood, portrait
from sprites.engine.box import Box, Point
from sprites.engine.effects import pointer
from sprites.engine.group import Placed
from sprites.engine.shapes import plate
from sprites.engine.ui import Control, Ui
from sprites.maths.cards import SHAPE
from sprites.props import cactus, goal_star
from sprites.theme import GAP, HIGHLIGHT, PAPER, TARGET
from sprites.widgets import icons
from sprites.widgets.buttons import MAIN, PLAIN, button
from sprites.widgets.icons import Icon, icon_art

_LIFT = 10


class MoveStep(GameStep):
    def __init__(self, table: Table, game: Game, solved: bool) -> None:
        super().__init__(table, game)
        self.solved = solved
        self.mover = game.trick_winner

    def mood(self, seat: int) -> Mood:
        return Mood.THINKING if seat == self.mover else super().mood(seat)


class PickMove(BoardStep, Question[Move]):
    """A card is dragged to a balloon, or each is tapped. Meanwhile the tags show the sums."""

    name = "choose"
    moves: Sequence[Move]
    solved: bool
    # Shown, but not to be picked.
    spent: Sequence[Move] = ()
    # The card that has been tapped, and the one that is in use, which may be under a finger.
    _card: Card | None = None
    _in_use: Card | None = None

    def _use(self, card: Card | None) -> None:
        self._card = card

    def ring_on(self, shown: Sequence[Move]) -> Move | None:
        """Where the keyboard's focus starts."""
        return next((move for move in shown if move not in self.spent), None)

    def lay_cards(self, layout: Layout) -> dict[Card, Placed]:
        """The cards that can be used, where they lie."""
        places = layout.body.inset(0, 6).tiles(len(self._cards), SHAPE, 2 * GAP, layout.card_w)
        return {
            card: Placed(card_art(card, place.w, card == self._in_use), *place.centre)
            for card, place in zip(self._cards, places, strict=True)
        }

    @property
    def _cards(self) -> list[Card]:
        return sorted({move.card for move in self.moves}, reverse=True)

    def _move_on(self, seat: int, card: Card | None) -> Move | None:
        return next((move for move in self.moves if (move.card, move.target) == (card, seat)), None)

    def tag(self, seat: int) -> Parts:
        if move := self._move_on(seat, self._in_use):
            return sum_tag(self.board.scores[seat], move.card, self.solved or move in self.spent)
        return super().tag(seat)

    def is_lit(self, seat: int) -> bool:
        move = self._move_on(seat, self._in_use)
        return move is not None and move not in self.spent

    def prompt(self) -> str:
        return _("On whose score?") if self._in_use else _("Drag a card to a balloon")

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
            score, pick = self.board.scores[move.target], partial(self.answer, move)
            label = move_label(self.table, score, move, self.solved or spent)
            ui.add(
                Control(name, targets[move.target], label, pick, not spent, default=move == first)
            )

    def _target(self, ui: Ui, layout: Layout, seat: int) -> Box:
        """The balloon from its crown to its tag, but clear of the goal and the top bar."""
        x, y = self.rim(ui, layout, seat)
        top = max(y + RIG_TOP * layout.scale, layout.middle.y)
        bottom = y + TAG_Y * layout.scale + layout.tag_h / 2
        lane = layout.lane(seat)
        w = min(lane.w, 2 * (x - lane.x), 2 * (lane.right - x))
        return Box(x - w / 2, top, w, bottom - top)

    def _offer_cards(self, ui: Ui, layout: Layout, targets: dict[int, Box]) -> None:
        best_first = sorted(self.moves, key=lambda move: move.card, reverse=True)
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
            ui.placed.append(placed._replace(x=placed.x + dx, y=placed.y + dy))

    def _drop(self, card: Card, targets: dict[int, Box], _start: Point, end: Point) -> None:
        self._use(card)
        for seat, box in targets.items():
            move = self._move_on(seat, card)
            if move and move not in self.spent and box.holds(*end):
                self.answer(move)


class ChooseMove(MoveStep, PickMove):
    def __init__(self, table: Table, game: Game, solved: bool) -> None:
        super().__init__(table, game, solved)
        self.moves = game.moves

    def _advised(self) -> Move | None:
        return priority_move(view_of(self.game, self.mover)) if self.table.guided else None

    def ring_on(self, shown: Sequence[Move]) -> Move | None:
        """Where the hand points. Else the first that does no harm, which need not be the best."""
        if (advised := self._advised()) in shown:
            return advised
        return next((move for move in shown if self.game.favours(self.mover, move) >= 0), shown[0])

    def narration(self) -> str:
        if self.table.guided:
            return _("Push yours up, or pull theirs down!")
        if self.table.me is None:
            return _("{name}, choose your move!").format(name=self.table.riders[self.mover].name)
        return _("Choose your move!")

    def prompt(self) -> str:
        is_plain = self._in_use or (self.table.me is not None and not self.table.guided)
        return super().prompt() if is_plain else self.narration()

    def lay_cards(self, layout: Layout) -> dict[Card, Placed]:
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
        if move := self._advised():
            advised = ui.control(f"move{move.card}>{move.target}") or ui.control(f"use{move.card}")
            if advised and not ui.attention.dragged:
                pointer(ui, advised.box)


class ShowChoice(MoveStep):
    """Someone else's choice: a moment's thought, and then the card and the balloon light up."""

    name = "their-choice"
    _DECIDED = 0.3
    cues = ((_DECIDED, Cue.PICK),)

    def __init__(
        self, table: Table, game: Game, move: Move, solved: bool, is_brisk: bool = False
    ) -> None:
        super().__init__(table, game, solved)
        self._move = move
        self.seconds = 0.6 if is_brisk and not table.guided else 1.8

    def is_lit(self, seat: int) -> bool:
        return seat == self._move.target and self.at(0, self._DECIDED) == 1

    def tag(self, seat: int) -> Parts:
        if self.is_lit(seat):
            return sum_tag(self.game.scores[seat], self._move.card, self.solved)
        return super().tag(seat)

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        decided = self.is_lit(self._move.target)
        used = self._move.card if decided else None
        draw_trick(ui, self.table, layout, self.game, used)
        words = _("{name} chooses this move")
        self.headline(ui, layout, words.format(name=self.table.riders[self.mover].name))


class AreYouSure(MoveStep, Question[bool]):
    name = "sure"
    is_raised = True

    def __init__(self, table: Table, game: Game, move: Move) -> None:
        super().__init__(table, game, False)
        self._move = move

    def narration(self) -> str:
        target = self._move.target
        name = self.table.riders[target].name
        if target == self.mover and self._move.pops:
            why = _("That pops your own balloon!")
        elif self._move.result >= self.board.goal:
            why = _("That makes {name} win!").format(name=name)
        elif target == self.mover:
            why = _("That pulls your own balloon down.")
        elif self.game.teams[target] == self.game.teams[self.mover]:
            why = _("That pulls your teammate down.")
        else:
            why = _("That pushes {name} up.").format(name=name)
        return f"{why} {_('Are you sure?')}"

    def mood(self, seat: int) -> Mood:
        return Mood.WORRIED if seat == self.mover else Mood.SURPRISED

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        move = self._move
        draw_trick(ui, self.table, layout, self.game, move.card)
        buttons, above = layout.inside.at_most(480, 300).cut_bottom(58, GAP)
        plate(ui, above, PAPER, 22, HIGHLIGHT, 4)
        words, shown = above.inset(8, 4).rows(2, 4)
        ui.text(self.narration(), words, 23)
        paper, score = shown.at_most(330), self.game.scores[move.target]
        harm, sum_ = paper.cut_right(min(96, paper.w * 0.3))
        draw_move(ui, self.table, score, move, sum_, False)
        rising = move.result > score
        arrow = icons.upward if rising else icons.downward
        self._draw_harm(ui, harm.inset(6), rising, arrow)
        again, sure = buttons.columns(2, GAP)
        no = Control(
            "choose-again", again, _("Choose again"), partial(self.answer, False), default=True
        )
        button(ui, no, MAIN, icons.back, 20)
        # Not a tick, which would mark the harmful choice as the right one.
        yes = Control("sure", sure, _("Yes, do it"), partial(self.answer, True))
        button(ui, yes, PLAIN, arrow, 20)

    def _draw_harm(self, ui: Ui, box: Box, rising: bool, arrow: Icon) -> None:
        """For a child who can't read: who goes up to the star, or down to the cactus."""
        rider = self.table.riders[self._move.target]
        way, trip = box.at_most(box.w, 110).cut_left(box.w * 0.4)
        above, below = trip.rows(2)
        size = round(min(above.w, above.h))
        face = portrait(rider.head, size, Mood.HAPPY if rising else Mood.WORRIED)
        ui.put(goal_star(size) if rising else face, above.centre)
        ui.put(face if rising else cactus(size), below.centre)
        ui.put(icon_art(arrow, way.w, rider.colour), way.centre)

"""The winner of a trick chooses a move."""

from collections.abc import Sequence
from functools import partial

from ai.pushpop.tactics import priority_move
from game.maths.cards import Card
from game.maths.sums import Sum
from game.pushpop.state import Game, Move
from game.pushpop.view import view_of
from scenes.engine.i18n import _
from scenes.engine.notation import card_art, card_text, result_terms, sum_terms, sum_text
from scenes.engine.steps import Question
from scenes.pushpop.board import BoardStep, GameStep, Table
from scenes.pushpop.cards import draw_trick
from scenes.pushpop.layout import Layout
from sounds.cues import Cue
from sprites.characters.faces import Mood, portrait
from sprites.engine.box import Box
from sprites.engine.effects import pointer
from sprites.engine.lettering import fit
from sprites.engine.shapes import plate
from sprites.engine.ui import Control, Ui
from sprites.maths.cards import SHAPE
from sprites.maths.equation import Term, equation
from sprites.props import cactus, goal_star
from sprites.theme import GAP, HIGHLIGHT, PAPER, WHITE
from sprites.widgets import icons
from sprites.widgets.buttons import MAIN, PLAIN, button, tile
from sprites.widgets.icons import Icon, icon_art

_MOST_AT_ONCE = 4


def draw_owner(ui: Ui, table: Table, seat: int, box: Box) -> None:
    """Whose score it is: in their colour, by name and by face."""
    rider = table.riders[seat]
    plate(ui, box, rider.colour, box.h / 2)
    face, words = box.cut_left(box.h * 1.1)
    ui.put(portrait(rider.head, box.h * 1.16), face.moved(2, -1).centre)
    words, size, label = words.inset(4, 0), min(20, box.h * 0.62), table.score_label(seat)
    if fit(label, words.w, words.h, size).clipped:
        label = rider.name
    ui.text(label, words, size, WHITE)


def draw_move(ui: Ui, table: Table, score: int, move: Move, face: Box, solved: bool) -> None:
    label, room = face.inset(7, 6).cut_top(min(30, max(22, face.h * 0.24)), 2)
    draw_owner(ui, table, move.target, label)
    if not solved:
        equation(ui, sum_terms(score, move.card, False), room, 40)
        return
    first, second = room.rows(2)
    equation(ui, sum_terms(score, move.card, False), first, 30)
    below = Sum(score, move.card).goes_below_zero
    equation(ui, [Term(_("Pop!"))] if below else result_terms(score, move.card), second, 28)


def move_label(table: Table, score: int, move: Move, solved: bool) -> str:
    return f"{table.score_label(move.target)}: {sum_text(score, move.card, solved)}"


def in_view(moves: Sequence[Move], card: Card | None) -> list[Move]:
    """Four moves fit the panel. With more, they are those of one card."""
    shown = [move for move in moves if len(moves) <= _MOST_AT_ONCE or move.card == card]
    return sorted(shown, key=lambda move: move.card, reverse=True)


class MoveStep(GameStep):
    def __init__(self, table: Table, game: Game, solved: bool) -> None:
        super().__init__(table, game)
        self.solved = solved
        self.mover = game.trick_winner

    def mood(self, seat: int) -> Mood:
        return Mood.THINKING if seat == self.mover else super().mood(seat)


class PickMove(BoardStep, Question[Move]):
    """Up to four moves at once. With more, first the card and then the score."""

    name = "choose"
    moves: Sequence[Move]
    solved: bool
    # Shown, but not to be picked.
    spent: Sequence[Move] = ()
    _card: Card | None = None

    def _use(self, card: Card | None) -> None:
        self._card = card

    def ring_on(self, shown: Sequence[Move]) -> Move | None:
        """Where the keyboard's focus starts."""
        return next((move for move in shown if move not in self.spent), None)

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        moves = in_view(self.moves, self._card)
        if not moves:
            self.headline(ui, layout, _("Which card will you use?"))
            self._offer_cards(ui, layout)
            return
        if self._card:
            place, words = layout.header.cut_left(60, 6)
            back = Control("other-card", place, _("Back"), partial(self._use, None))
            button(ui, back, icon=icons.back)
            ui.text(_("On whose score?"), words, 23, WHITE)
        else:
            self.headline(ui, layout, self.narration())
        first = self.ring_on(moves)
        for move, box in zip(moves, layout.options(len(moves)), strict=True):
            score, spent = self.board.scores[move.target], move in self.spent
            label = move_label(self.table, score, move, self.solved or spent)
            pick = partial(self.answer, move)
            name = f"move{move.card}>{move.target}"
            face = tile(ui, Control(name, box, label, pick, not spent, default=move == first))
            draw_move(ui, self.table, score, move, face, self.solved or spent)

    def _offer_cards(self, ui: Ui, layout: Layout) -> None:
        cards = sorted({move.card for move in self.moves}, reverse=True)
        for card, box in zip(cards, layout.body.tiles(len(cards), SHAPE, GAP, 104), strict=True):
            label = _("Use {card}").format(card=card_text(card))
            use = partial(self._use, card)
            ui.add(Control(f"use{card}", box, label, use, default=card == cards[0]))
            ui.put(card_art(card, box.w), box.centre)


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

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        draw_trick(ui, self.table, layout, self.game, self._card)
        super().draw_action(ui, layout)
        if (move := self._advised()) and (advised := ui.control(f"move{move.card}>{move.target}")):
            pointer(ui, advised.box)


class ShowChoice(MoveStep):
    """Someone else's choice, among the same moves that a child would be offered."""

    name = "their-choice"
    seconds = 2.3
    _DECIDED = 1.1
    cues = ((0.2, Cue.TAP), (0.5, Cue.TAP), (0.8, Cue.TAP), (_DECIDED, Cue.PICK))

    def __init__(self, table: Table, game: Game, move: Move, solved: bool) -> None:
        super().__init__(table, game, solved)
        self._move = move

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        game, name = self.game, self.table.riders[self.mover].name
        pondered = self.at(0, self._DECIDED)
        decided = pondered == 1
        draw_trick(ui, self.table, layout, game, self._move.card if decided else None)
        words = _("{name} chooses this move") if decided else _("{name} is thinking…")
        self.headline(ui, layout, words.format(name=name))
        moves = in_view(game.moves, self._move.card)
        looking_at = (moves.index(self._move) + int(pondered * 3) - 3) % len(moves)
        for index, box in enumerate(layout.options(len(moves))):
            move = moves[index]
            plate(ui, box, PAPER, 18, HIGHLIGHT if index == looking_at else PAPER, 5)
            draw_move(ui, self.table, game.scores[move.target], move, box.inset(2), self.solved)
            if decided and move != self._move:
                plate(ui, box.inset(-1), layout.ground + "C8", 18)
                ui.hide_words(box)


class AreYouSure(MoveStep, Question[bool]):
    name = "sure"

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
        buttons, above = layout.inside.at_most(640).cut_bottom(58, GAP)
        words, shown = above.columns(2, GAP) if layout.wide else above.rows(2, 4)
        ui.text(self.narration(), words, 23, WHITE)
        paper, score = shown.at_most(330), self.game.scores[move.target]
        plate(ui, paper, PAPER, 18)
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

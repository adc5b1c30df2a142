"""The steps in which a child works out a total. The hand lies large on the mat."""

from game.maths.attempt import Attempt
from game.rummy21.cards import worths
from game.rummy21.counting import exercise_for, last_sum
from game.rummy21.view import Sight
from scenes.engine.i18n import _
from scenes.engine.notation import sum_terms, sum_text
from scenes.engine.steps import Question, Step
from scenes.rummy21.endings import onward
from scenes.rummy21.layout import Ground, ground_for
from scenes.rummy21.mat import MatStep, under_tools
from scenes.rummy21.onlookers import draw_watched
from scenes.rummy21.places import NEUTRAL, Fan
from scenes.rummy21.table import Table
from scenes.rummy21.words import hand_words
from scenes.table.characters import Sitter
from scenes.table.maths.answering import Answering
from scenes.table.maths.helping import draw_help, help_text
from scenes.table.maths.slip_words import slip_sentence
from sounds.cues import Cue, right_answer
from sprites.characters.faces import Mood
from sprites.engine.box import Box
from sprites.engine.effects import streak_sparkles
from sprites.engine.shapes import plate
from sprites.engine.tween import clamp, overshoot, staggered
from sprites.engine.ui import Ui
from sprites.maths.equation import equation
from sprites.props import coin
from sprites.rummy21.cards import SHAPE
from sprites.rummy21.colours import GOLD
from sprites.theme import GAP, HIGHLIGHT, PAPER, lighter
from sprites.widgets.buttons import MAIN
from sprites.widgets.surfaces import raised

_PICTURE_SECONDS = 1.6


class HandStep(MatStep):
    def __init__(self, table: Table, sight: Sight) -> None:
        super().__init__(table, sight)
        assert sight.seat is not None
        self.hand = sight.known(sight.seat)
        self.sum = last_sum(self.hand)

    def ground(self, ui: Ui) -> Ground:
        w, h = clamp(ui.box.w * 0.4, 290, 420), clamp(ui.box.h * 0.42, 256, 350)
        return under_tools(ui, ground_for(ui.box, w, h, 330))

    def labels(self) -> list[str]:
        """What each card is worth."""
        return [str(worth) for worth in worths(self.hand)]

    def marked(self) -> int:
        return len(self.hand) - 1

    def _watching(self) -> list[tuple[Sitter, Mood]]:
        mood = Mood.HAPPY if self.pleased() else Mood.THINKING
        return [(self.table.sitters[self.sight.seat or 0], mood)]

    def pleased(self) -> bool:
        return False

    def draw(self, ui: Ui) -> None:
        ground = self.ground(ui)
        draw_watched(ui, ground, self._watching(), ground.bar.y + 30)
        ui.keep(self.draw_deal_number, ground)
        ui.descriptions.append(hand_words(self.hand))
        self.draw_mat(ui, ground.mat)
        self.draw_panel(ui, ground.panel.at_most(h=400))

    def draw_panel(self, ui: Ui, room: Box) -> None:
        raise NotImplementedError

    def draw_mat(self, ui: Ui, mat: Box) -> None:
        words, room = mat.inset(GAP).at_most(640, 330).cut_top(clamp(mat.h * 0.2, 46, 64), GAP)
        ui.put(raised(words.w, words.h, PAPER, 16, 4), words.centre)
        ui.text(self.headline(), words.inset(GAP, 3).moved(0, -2), 24)
        ui.keep(self.draw_hand, room)

    def draw_hand(self, ui: Ui, room: Box) -> None:
        count, label_h = len(self.hand), clamp(room.h * 0.2, 22, 36)
        w = round(min((room.h - label_h - 6) / SHAPE, room.w / (1 + 0.55 * (count - 1)), 130))
        labels, cards = room.at_most(h=w * SHAPE + label_h + 6).cut_bottom(label_h, 6)
        fan = Fan(cards, w)
        fan.draw(ui, self.hand)
        for index, label in enumerate(self.labels()):
            box = Box.around(
                (fan.place(index, count)[0], labels.centre[1]), label_h * 1.05, label_h
            )
            style = MAIN if index == self.marked() else NEUTRAL
            ui.put(raised(box.w, box.h, style.fill, 10, 2), box.centre)
            ui.text(label, box.inset(2, 1).moved(0, -1), 24, style.ink)


class SumStep(HandStep):
    """Shows the hand, and the picture once there is reason to."""

    solved = False

    def __init__(self, table: Table, sight: Sight, attempt: Attempt, pictured: bool) -> None:
        super().__init__(table, sight)
        self.attempt, self._pictured = attempt, pictured
        if pictured:
            self.moves_for = _PICTURE_SECONDS

    def narration(self) -> str:
        worked = self.attempt.is_spent
        hint = help_text(self.sum, worked) if self._pictured else ""
        return " ".join(filter(None, (self.headline(), hint, sum_text(*self.sum, self.solved))))

    def draw_mat(self, ui: Ui, mat: Box) -> None:
        if not self._pictured:
            super().draw_mat(ui, mat)
            return
        paper = mat.inset(2 if mat.w < 330 else GAP, 3).at_most(700, 520)
        if paper.h > 370:
            hand, paper = paper.cut_top(paper.h * 0.3, 4)
            ui.keep(self.draw_hand, hand.inset(4))
        plate(ui, paper, PAPER, 16, GOLD, 2)
        banner, room = paper.inset(2 if paper.w < 330 else 10, 5).cut_top(40, 2)
        plate(ui, banner, lighter(HIGHLIGHT, 0.6), 12)
        ui.text(self.headline(), banner.inset(6, 2), 22)
        draw_help(ui, room, self.sum, self.attempt.is_spent, self.at(0, _PICTURE_SECONDS))


class Typing(SumStep, Answering):
    name = "add"

    def __init__(self, table: Table, sight: Sight, attempt: Attempt, before: Step | None) -> None:
        super().__init__(table, sight, attempt, not attempt.is_fresh)
        self.start_typing(exercise_for(self.hand), attempt, before)
        self.cues = ((0, Cue.AGAIN),) if attempt.wrong else ()

    def headline(self) -> str:
        if self.typed.complaint:
            return self.typed.complaint
        if self.attempt.wrong:
            return slip_sentence(self.sum, exercise_for(self.hand).slip(self.attempt.wrong[-1]))
        if len(self.hand) == 2:
            return _("Add up your cards.")
        return _("Add your new card to the rest.")

    def draw_panel(self, ui: Ui, room: Box) -> None:
        paper, keys = room.cut_top(clamp(room.h * 0.24, 54, 84), 6)
        plate(ui, paper, PAPER, 16)
        self.typed.draw(ui, paper.inset(GAP, 5))
        self.draw_keypad(ui, keys, self.table.guided)


class Solved(SumStep, Question[None]):
    """The whole sum, with its coins. After two misses, the working waits to be read."""

    name = "added"
    solved = True

    def __init__(
        self, table: Table, sight: Sight, attempt: Attempt, coins: int, streak: int
    ) -> None:
        super().__init__(table, sight, attempt, attempt.is_spent)
        self._coins, self._streak, self._is_right = coins, streak, not attempt.is_spent
        if self._is_right:
            self.seconds, self.cues = 1.2, ((0, right_answer(streak)),)

    def pleased(self) -> bool:
        return self._is_right

    def headline(self) -> str:
        if self._is_right:
            return _("Yes! You have {total}.").format(total=self.sum.result)
        return _("That’s a tricky one. Here is how it works.")

    def draw_panel(self, ui: Ui, room: Box) -> None:
        below, paper = room.at_most(h=190).cut_bottom(64, 12)
        plate(ui, paper, PAPER, 16)
        equation(ui, sum_terms(*self.sum, True), paper.inset(GAP), 56)
        if not self._is_right:
            onward(ui, below, _("Got it"), self)
        if self._is_right:
            streak_sparkles(ui, below.centre, self.at(0, 0.9), self._streak)
        for index, place in enumerate(below.tiles(self._coins, 1, GAP)):
            zoom = overshoot(staggered(self.at(0, 0.5), index, self._coins, 0.6))
            ui.put(coin(56), place.centre, zoom)

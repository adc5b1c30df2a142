"""The steps in which a child works out a total. The hand lies large on the mat."""

from functools import partial

from game.maths.attempt import Attempt
from game.maths.slips import diagnose
from game.maths.sums import Answer
from game.pushpop.cards import ADD, SUBTRACT
from game.rummy21.cards import ACE_BONUS, worths
from game.rummy21.counting import last_sum
from game.rummy21.view import Sight
from scenes.i18n import _
from scenes.maths.helping import draw_help, help_text
from scenes.maths.keypad import KeypadActions, keypad
from scenes.maths.slip_words import slip_sentence
from scenes.notation import sum_terms, sum_text
from scenes.rummy21.moments import onward
from scenes.rummy21.pieces import NEUTRAL, Fan
from scenes.rummy21.stage import Ground, ground_for
from scenes.rummy21.table import Table, TableStep, under_tools
from scenes.rummy21.words import hand_words
from scenes.steps import Question
from sounds.cues import Cue
from sprites.box import Box
from sprites.effects import pointer
from sprites.equation import Term, equation
from sprites.rummy21.cards import SHAPE
from sprites.rummy21.colours import GOLD, TEAK
from sprites.shapes import plate, star
from sprites.theme import GAP, HIGHLIGHT, INK, PAPER, PLAYER, WHITE, lighter
from sprites.tween import clamp, overshoot, staggered
from sprites.ui import Control, Ui
from sprites.widgets import MAIN, button

# The operations that a slip may be blamed on.
OPERATIONS = (ADD, SUBTRACT)
_PICTURE_SECONDS = 1.6
_LONGEST_TYPED = 2


class HandStep(TableStep):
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

    def draw(self, ui: Ui) -> None:
        ground = self.ground(ui)
        self.draw_ground(ui, ground)
        ui.descriptions.append(hand_words(self.hand))
        self.draw_mat(ui, ground.mat)
        self.draw_panel(ui, ground.panel.at_most(999, 400))

    def draw_panel(self, ui: Ui, room: Box) -> None:
        raise NotImplementedError

    def draw_mat(self, ui: Ui, mat: Box) -> None:
        words, room = mat.inset(GAP).at_most(640, 330).cut_top(clamp(mat.h * 0.2, 46, 64), GAP)
        plate(ui, words, PAPER, 14, TEAK, 2)
        ui.text(self.headline(), words.inset(GAP, 3), 24)
        self.draw_hand(ui, room)

    def draw_hand(self, ui: Ui, room: Box) -> None:
        count, label_h = len(self.hand), clamp(room.h * 0.2, 22, 36)
        w = round(min((room.h - label_h - 6) / SHAPE, room.w / (1 + 0.55 * (count - 1)), 130))
        labels, cards = room.at_most(999, w * SHAPE + label_h + 6).cut_bottom(label_h, 6)
        fan = Fan(cards, w)
        fan.draw(ui, self.hand)
        for index, label in enumerate(self.labels()):
            box = Box.around(
                (fan.place(index, count)[0], labels.centre[1]), label_h * 1.05, label_h
            )
            style = MAIN if index == self.marked() else NEUTRAL
            plate(ui, box, style.fill, 9, NEUTRAL.fill, 2)
            ui.text(label, box.inset(2, 1), 24, style.ink)


class AceStep(HandStep):
    def __init__(self, table: Table, sight: Sight, ace: int) -> None:
        super().__init__(table, sight)
        self.ace = ace

    def marked(self) -> int:
        return self.ace


class AceQuestion(AceStep, Question[int]):
    name = "ace"

    def headline(self) -> str:
        return _("What is this ace worth now?")

    def narration(self) -> str:
        return f"{hand_words(self.hand)}. {self.headline()} {self._rule()}"

    def labels(self) -> list[str]:
        return ["?" if index == self.ace else each for index, each in enumerate(super().labels())]

    def _rule(self) -> str:
        return _("An ace is 11 if that keeps you at 21 or less. If not, it is 1.")

    def draw_panel(self, ui: Ui, room: Box) -> None:
        buttons, words = room.cut_bottom(min(110, room.h * 0.42), GAP)
        ui.text(self._rule(), words, 26, WHITE)
        for worth, box in zip((1, 1 + ACE_BONUS), buttons.columns(2, GAP), strict=True):
            choose = partial(self.answer, worth)
            button(ui, Control(f"ace{worth}", box, str(worth), choose, default=worth == 1), size=52)


class AceExplained(AceStep, Question[None]):
    name = "ace-explained"
    cues = ((0, Cue.AGAIN),)

    def headline(self) -> str:
        return _("This ace is worth {worth}.").format(worth=worths(self.hand)[self.ace])

    def _reason(self) -> str:
        if worths(self.hand)[self.ace] > 1:
            return _("There is room for 11 without going over 21.")
        return _("As 11, it would take you over 21.")

    def narration(self) -> str:
        return f"{self.headline()} {self._reason()}"

    def draw_panel(self, ui: Ui, room: Box) -> None:
        place, words = room.cut_bottom(60, GAP)
        ui.text(self._reason(), words, 26, WHITE)
        onward(ui, place, _("Got it"), self)


class SumStep(HandStep):
    """Shows the hand, and the picture once there is reason to."""

    def __init__(self, table: Table, sight: Sight, attempt: Attempt, pictured: bool) -> None:
        super().__init__(table, sight)
        self.attempt, self._pictured = attempt, pictured
        if pictured:
            self.moves_for = _PICTURE_SECONDS

    def narration(self) -> str:
        worked = self.attempt.is_spent
        hint = help_text(self.sum, worked) if self._pictured else ""
        return " ".join(filter(None, (self.headline(), hint, sum_text(*self.sum, self.solved))))

    solved = False

    def draw_mat(self, ui: Ui, mat: Box) -> None:
        if not self._pictured:
            super().draw_mat(ui, mat)
            return
        paper = mat.inset(2 if mat.w < 330 else GAP, 3).at_most(700, 520)
        if paper.h > 370:
            hand, paper = paper.cut_top(paper.h * 0.3, 4)
            self.draw_hand(ui, hand.inset(4))
        plate(ui, paper, PAPER, 16, GOLD, 2)
        banner, room = paper.inset(2 if paper.w < 330 else 10, 5).cut_top(40, 2)
        plate(ui, banner, lighter(HIGHLIGHT, 0.6), 12)
        ui.text(self.headline(), banner.inset(6, 2), 22)
        draw_help(ui, room, self.sum, self.attempt.is_spent, self.at(0, _PICTURE_SECONDS))


class Typing(SumStep, Question[Answer | None]):
    """None asks for help."""

    name = "add"

    def __init__(self, table: Table, sight: Sight, attempt: Attempt) -> None:
        super().__init__(table, sight, attempt, not attempt.is_fresh)
        self._typed = ""
        self.cues = ((0, Cue.AGAIN),) if attempt.wrong else ()

    def headline(self) -> str:
        if self.attempt.wrong:
            return slip_sentence(self.sum, diagnose(self.sum, self.attempt.wrong[-1], OPERATIONS))
        if len(self.hand) == 2:
            return _("Add up your cards.")
        return _("Add your new card to the rest.")

    def _digit(self, digit: str) -> None:
        if len(typed := self._typed.lstrip("0")) < _LONGEST_TYPED:
            self._typed = typed + digit

    def _erase(self) -> None:
        self._typed = self._typed[:-1]

    def _ok(self) -> None:
        if self._typed:
            self.answer(Answer(int(self._typed)))

    def draw_panel(self, ui: Ui, room: Box) -> None:
        paper, keys = room.cut_top(clamp(room.h * 0.24, 54, 84), 6)
        plate(ui, paper, PAPER, 16)
        terms = [*sum_terms(*self.sum, False), Term("="), Term("", room=2)]
        field = equation(ui, terms, paper.inset(GAP, 5), 46)[-1]
        plate(ui, field, WHITE, 10, INK, 3)
        written = ui.text(self._typed, field, round(field.h / 1.25))
        plate(ui, Box(written.right + 1, field.y + field.h * 0.2, 3, field.h * 0.6), PLAYER, 1)
        help_ = partial(self.answer, None) if self.attempt.is_fresh else None
        ok = keypad(ui, keys, KeypadActions(self._digit, self._erase, self._ok, help_))
        if self.table.guided and len(self._typed) >= len(str(self.sum.result)):
            pointer(ui, ok)


class Solved(SumStep, Question[None]):
    """The whole sum, with its stars. After two misses, the working waits to be read."""

    name = "added"
    solved = True

    def __init__(self, table: Table, sight: Sight, attempt: Attempt, stars: int) -> None:
        super().__init__(table, sight, attempt, attempt.is_spent)
        self._stars = stars
        if stars:
            self.seconds, self.cues = 1.2, ((0, Cue.RIGHT),)

    def headline(self) -> str:
        if self._stars:
            return _("Yes! You have {total}.").format(total=self.sum.result)
        return _("That’s a tricky one. Here is how it works.")

    def draw_panel(self, ui: Ui, room: Box) -> None:
        below, paper = room.at_most(999, 190).cut_bottom(64, 12)
        plate(ui, paper, PAPER, 16)
        equation(ui, sum_terms(*self.sum, True), paper.inset(GAP), 56)
        if not self._stars:
            onward(ui, below, _("Got it"), self)
        for index, place in enumerate(below.tiles(self._stars, 1, GAP)):
            zoom = overshoot(staggered(self.at(0, 0.5), index, self._stars, 0.6))
            ui.put(star(60), place.centre, zoom)

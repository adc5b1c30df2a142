"""The quick sums before a round. Each level has a picture, and no name or rank."""

from collections.abc import Collection, Sequence
from functools import partial

from game.classroom.quick_sums import PER_LEVEL, Blank, QuickSum
from game.maths.exact import CardKind, ExactSum
from scenes.classroom.hunt.asking import Aside, draw_pictures_button
from scenes.classroom.sums import PITCH, close_ems, draw_line
from scenes.classroom.teacher import ClassStep, whole_screen
from scenes.engine.app import App
from scenes.engine.i18n import _, number
from scenes.engine.notation import sum_terms
from scenes.engine.projected import SPACE
from scenes.engine.steps import Question
from sounds.cues import Cue
from sprites.characters.balloons import envelope
from sprites.engine.box import Box
from sprites.engine.projection import SUM_SIZE, is_projected, least_target
from sprites.engine.shapes import disc, plate
from sprites.engine.ui import Control, Ui
from sprites.maths.equation import Term
from sprites.props import goal_star, kite
from sprites.theme import DEEP_GOLD, HIGHLIGHT, INK, PAPER, PLAYER, WHITE
from sprites.widgets import icons
from sprites.widgets.boards import board
from sprites.widgets.buttons import MAIN, PLAIN, button, tile
from sprites.widgets.captions import caption

_ROW_COLOURS = "#0B5FC0", "#00795C", "#7433C9"
_LARGEST, _EMBLEM = 50, 44
# In ems: the gap's box is this much wider than its answer. While empty, it gives no length away.
_GAP_PAD, _GAP_EMS = 0.12, 0.9


def _terms(quick: QuickSum) -> tuple[list[Term], list[Term], Term]:
    """The sum, its result, and the one term of them that is to be found."""
    asked, result = sum_terms(*quick.sum, False), [Term("="), Term(number(quick.sum.result))]
    gap = Term(number(quick.answer), pad=_GAP_PAD)
    if quick.blank is Blank.RESULT:
        result[-1] = gap
    elif quick.blank is Blank.CARD:
        asked[0 if quick.sum.card.kind is CardKind.SHARE else -1] = gap
    else:
        asked[asked.index(Term(gap.text))] = gap
    return asked, result, gap


def _reading(quick: QuickSum, is_solved: bool) -> str:
    asked, result, gap = _terms(quick)
    return " ".join("?" if term is gap and not is_solved else term.text for term in asked + result)


class QuickSums(ClassStep, Question[int | Aside]):
    """Its answer is the place of a sum to reveal, unless it is an `Aside`."""

    name = "class-quick"

    def __init__(
        self, app: App, sums: Sequence[QuickSum], shown: Collection[ExactSum], onward: str
    ) -> None:
        """`onward` labels the button that goes on."""
        super().__init__(app)
        self.sums, self._onward = sums, onward
        self._hidden = [index for index, each in enumerate(sums) if each.sum not in shown]
        self.thinking = len(self._hidden) == len(sums)
        self.cues = [(0, Cue.CHIME)] if self.thinking else []

    def _prompt(self) -> str:
        return _("Start with any row.")

    def narration(self) -> str:
        if self.thinking:
            return f"{_('Quick sums')}. {self._prompt()}"
        solved = (each for index, each in enumerate(self.sums) if index not in self._hidden)
        return ". ".join(_reading(each, True) for each in solved)

    def draw(self, ui: Ui) -> None:
        side = least_target(ui)
        bar, room = whole_screen(ui, _("Quick sums")).inset(0, -2).cut_bottom(side, 3)
        if ui.portrait:
            words, room = room.cut_top(44, SPACE)
        places = self._draw_rows(ui, room)
        measures = [self._measure(each, places[0], is_projected(ui)) for each in self.sums]
        # They share one size, but a very long one does not drag the others down.
        shared = max(min(map(max, measures)), SUM_SIZE if is_projected(ui) else 0)
        for index, place in enumerate(places):
            size = min(shared, max(measures[index]))
            self._draw_sum(ui, index, place, size, measures[index][0] >= size)
        picture, bar = bar.cut_left(side, SPACE)
        onward, rest = bar.cut_right(130, SPACE)
        caption(ui, self._prompt(), words if ui.portrait else rest, 17)
        go_on, is_due = partial(self.answer, Aside.ONWARD), not self._hidden
        control = Control("onward", onward, self._onward, go_on, default=is_due)
        button(ui, control, MAIN if is_due else PLAIN, icons.play, 18)
        if not self.thinking:
            draw_pictures_button(ui, picture, partial(self.answer, Aside.PICTURES))

    def _draw_rows(self, ui: Ui, room: Box) -> list[Box]:
        """Draws each level's band, and returns the places of the sums."""
        places = []
        emblems = goal_star(32), kite(28), envelope(12, PLAYER)
        rows = room.rows(len(emblems), 2)
        for row, colour, emblem in zip(rows, _ROW_COLOURS, emblems, strict=True):
            plate(ui, row, colour, 18, WHITE, 1.5)
            mark, rest = row.inset(2).cut_left(_EMBLEM)
            ui.put(disc(_EMBLEM - 5, WHITE), mark.centre)
            ui.put(emblem, mark.moved(0, -2).centre)
            places += rest.grid(PER_LEVEL, 1 if ui.portrait else PER_LEVEL, 3)
        return places

    def _measure(self, quick: QuickSum, box: Box, is_tight: bool) -> tuple[int, int]:
        """The size at which it fits on one line, and on two."""
        asked, result, _gap = _terms(quick)
        w, h = box.w - (6 if is_tight else 14), box.h
        on_one = min(_LARGEST, w / close_ems(asked + result), (h - 6) / PITCH)
        on_two = min(_LARGEST, w / max(close_ems(asked), close_ems(result)), h / 2 / PITCH)
        return int(on_one), int(on_two)

    def _draw_sum(self, ui: Ui, index: int, box: Box, size: int, is_one_line: bool) -> None:
        quick, is_solved = self.sums[index], index not in self._hidden
        words = _reading(quick, is_solved)
        if is_solved:
            board(ui, box, 16)
        else:
            reveal, is_next = partial(self.answer, index), index == self._hidden[0]
            keys = (str(index + 1),)
            tile(ui, Control(f"reveal{index}", box, words, reveal, default=is_next, keys=keys))
        asked, result, gap = _terms(quick)
        lines = [asked + result] if is_one_line else [asked, result]
        for terms, row in zip(lines, box.rows(len(lines)), strict=True):
            room = Term("", room=gap.ems if is_solved else _GAP_EMS)
            blanked = [room if term is gap else term for term in terms]
            for term, place in zip(terms, draw_line(ui, blanked, row.centre, size), strict=True):
                if term is gap:
                    frame = place.at_most(h=size * 1.06)
                    plate(ui, frame, HIGHLIGHT if is_solved else PAPER, 9, DEEP_GOLD, 2)
                    ui.text(gap.text if is_solved else "?", place, size, INK)
        ui.descriptions.append(words)

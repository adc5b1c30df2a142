"""After a game: the chance to win, and the moments that mattered."""

from dataclasses import replace
from functools import partial
from itertools import islice

from ai.pushpop.coach.chance import Form
from ai.pushpop.coach.options import Option
from ai.pushpop.coach.review import Kind, Review, TurningPoint, reviewing
from game.pushpop.state import Game
from scenes.engine.i18n import _
from scenes.engine.page import margin, page
from scenes.engine.scene import Animated
from scenes.pushpop.coach.chance_graph import chance_graph
from scenes.pushpop.coach.replaying import TrickReplay
from scenes.pushpop.coach.words import turning_point_text, turning_point_title
from scenes.pushpop.move_words import draw_move, move_label
from scenes.table.stage.table import Table
from sprites.characters.balloons import Rider
from sprites.characters.creatures import owl
from sprites.characters.faces import Mood, portrait
from sprites.engine.box import Box
from sprites.engine.shapes import plate
from sprites.engine.tween import clamp
from sprites.engine.ui import Control, Ui
from sprites.theme import GAP, LEAF, PANEL, PANEL_LIGHT
from sprites.widgets import icons
from sprites.widgets.buttons import DARK, MAIN, button, tile
from sprites.widgets.captions import speech_bubble
from sprites.widgets.fleet import in_basket
from sprites.widgets.icons import icon_art
from sprites.widgets.ribbon import ribbon

# A duel's trick takes the networks this many times less work than a table of four's.
_DUEL_TRICKS_A_FRAME = 2
_COACH = Rider("", owl, PANEL)
_BANNERS = dict.fromkeys(Kind, PANEL_LIGHT) | {Kind.GOOD_MOVE: LEAF}


class LookBack(Animated):
    name, seconds = "look-back", 0.9

    def __init__(self, table: Table, game: Game, seat: int, form: Form) -> None:
        super().__init__(table.app)
        self._table, self._game, self._seat = replace(table, me=seat), game, seat
        self._work = reviewing(game, seat, form)
        self.review: Review | None = None
        self.shown = 0

    @property
    def busy(self) -> bool:
        return self.review is None or super().busy

    def update(self, seconds: float) -> None:
        if self.review:
            super().update(seconds)
            return
        tricks = _DUEL_TRICKS_A_FRAME if len(self._game.scores) == 2 else 1
        *_waiting, self.review = islice(self._work, tricks)
        if self.review:
            self._show(0)

    def _show(self, index: int) -> None:
        self.shown = index
        if self.review and self.review.turning_points:
            turning = self.review.turning_points[index]
            text = turning_point_text(self._table, self._game, turning)
            self.app.say(f"{turning_point_title(self._game, turning)}\n{text}")
        else:
            self.app.say(self._no_moments())

    def _replay(self, turning: TurningPoint, what_if: bool) -> None:
        self.app.stack.push(TrickReplay(self._table, self._game, turning, what_if))

    def draw(self, ui: Ui) -> None:
        room, gap = page(self, ui, _("Look back")), margin(ui)
        rider, review = self._table.riders[self._seat], self.review
        if review is None:
            ui.put(portrait(rider.head, 120, Mood.THINKING), room.centre)
            return
        room = room.at_most(h=800 if ui.portrait else 470)
        if ui.portrait:
            chart, story = room.cut_top(room.h * 0.42, GAP)
        else:
            chart, story = room.cut_left(room.w * 0.44, gap)
        if len(review.turning_points) > 1:
            tabs, chart = chart.cut_bottom(50, GAP)
            for index, place in enumerate(tabs.columns(len(review.turning_points), 6)):
                label, chosen = _("Moment {number}").format(number=index + 1), index == self.shown
                tab = Control(
                    f"moment{index}", place, label, partial(self._show, index), chosen=chosen
                )
                button(ui, tab, size=24, caption=str(index + 1))
        chance_graph(ui, chart, review, rider, self.shown, self.progress)
        if review.turning_points:
            self._draw_moment(ui, story, review.turning_points[self.shown])
            return
        close, above = story.cut_bottom(54, GAP)
        _coach_says(ui, above, self._no_moments(), Mood.HAPPY)
        button(ui, Control("close", close.at_most(260), _("OK"), self.back, default=True), MAIN)

    def _draw_moment(self, ui: Ui, box: Box, turning: TurningPoint) -> None:
        title, room = box.cut_top(clamp(box.h * 0.15, 40, 58), 4)
        ribbon(ui, turning_point_title(self._game, turning), title, _BANNERS[turning.kind])
        moves, words = room.cut_bottom(min(170, room.h * 0.52), 6)
        mood = Mood.HAPPY if turning.kind is Kind.GOOD_MOVE else Mood.THINKING
        _coach_says(ui, words, turning_point_text(self._table, self._game, turning), mood)
        if turning.other is None:
            self._draw_option(ui, moves.at_most(240), turning, turning.chosen, False)
            return
        made, other = moves.columns(2, GAP)
        self._draw_option(ui, made, turning, turning.chosen, False)
        self._draw_option(ui, other, turning, turning.other, True)

    def _draw_option(
        self, ui: Ui, box: Box, turning: TurningPoint, option: Option, what_if: bool
    ) -> None:
        """A move, which is replayed when pressed."""
        caption = _("What if…") if what_if else _("What happened")
        label = f"{caption}: {move_label(self._table, option.before, option.move, True)}"
        best = what_if != (turning.kind in (Kind.GOOD_MOVE, Kind.SWING))
        name, replay = "what-if" if what_if else "replay", partial(self._replay, turning, what_if)
        face = tile(ui, Control(name, box, label, replay, default=best))
        foot, above = face.cut_bottom(min(40, face.h * 0.27))
        draw_move(ui, self._table, option.before, option.move, above, True)
        strip = foot.inset(6, 0).cut_bottom(5)[1]
        style = MAIN if best else DARK
        plate(ui, strip, style.fill, strip.h / 2)
        mark, words = strip.inset(8, 0).cut_left(14, 2)
        ui.put(icon_art(icons.play, 14, style.ink), mark.centre)
        ui.text(caption, words, 17, style.ink)

    def _no_moments(self) -> str:
        if self._game.has_won(self._seat):
            return _("No single move decided this game.")
        return _("None of your moves lost this game. Well played!")


def _coach_says(ui: Ui, box: Box, text: str, mood: Mood) -> None:
    """The words come first for room: on a narrow screen only the owl's face shows."""
    perch, words = box.cut_left(clamp(box.w - 270, 44, box.w * 0.27), 10)
    if perch.w < 70:
        ui.put(portrait(_COACH.head, round(perch.w), mood), perch.centre)
    else:
        in_basket(ui, _COACH, perch, mood)
    speech_bubble(ui, text, words, perch.centre, 21, lines=6)

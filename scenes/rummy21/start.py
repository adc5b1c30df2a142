"""The way into Rummy 21."""

from game.rummy21.cards import parse_card
from game.rummy21.rulebook import RummySession
from scenes.engine import routes
from scenes.engine.app import App
from scenes.engine.dialog import Choice
from scenes.engine.i18n import _
from scenes.rummy21.frame import RummyMenu
from scenes.rummy21.layout import ground_for
from scenes.rummy21.matches import (
    first_deal,
    last_table,
    play_match,
    saved_match,
    start_match,
)
from scenes.rummy21.pages import Origin, Rules
from scenes.rummy21.places import one_line
from scenes.rummy21.seating import Seating
from sprites.engine.ambient import bob
from sprites.engine.box import Box
from sprites.engine.group import moving
from sprites.engine.tween import clamp
from sprites.engine.ui import Control, Ui
from sprites.rummy21 import animals, marks
from sprites.rummy21.cards import card_art
from sprites.rummy21.flowers import sprig
from sprites.rummy21.weaves import signboard
from sprites.theme import GAP, HIGHLIGHT, WHITE
from sprites.widgets import icons
from sprites.widgets.buttons import DARK, MAIN, PLAIN, button

_FAN = (("7C", 24), ("JD", 12), ("QS", 0), ("KH", -12), ("AS", -24))
_HOSTS = animals.macaque, animals.starling, animals.deer, animals.turtle, animals.gecko


def open_front_page(app: App) -> None:
    app.stack.push(Porch(app))


class Porch(RummyMenu):
    """Offers to resume, teaches with a first deal, or sets a table."""

    name = "rummy"

    def entered(self) -> None:
        self._last = last_table(self.app)
        self._under_way = saved_match(self.app)

    def _open(self, session: RummySession) -> None:
        self.app.stack.reset(self, play_match(self.app, session, self._set_table))

    def _start(self, new: RummySession) -> None:
        start_match(self.app, self._open, new)

    def _resume(self) -> None:
        # Another window may have played on since this screen was drawn.
        self.entered()
        if self._under_way:
            self._open(self._under_way)

    def _teach(self) -> None:
        self._start(first_deal(self.app))

    def _set_table(self) -> None:
        """A player with no name is first asked for one, and for a face."""
        app = self.app

        def seating(_named: object = None) -> None:
            app.stack.reset(self, Seating(app, last_table(app), self._start))

        if app.player.name:
            seating()
        else:
            app.stack.reset(self)
            app.go(routes.EditPlayer(app.player, seating))

    def _choices(self) -> tuple[Choice, Choice]:
        table = Choice("new", _("New table"), self._set_table, icons.people)
        if self._last is None:
            return Choice("play", _("Play"), self._teach, icons.play), table
        if not self._under_way:
            guided = Choice("lesson", _("A first deal"), self._teach, icons.cards)
            return Choice("play", _("Play"), self._set_table, icons.play), guided
        return Choice("resume", _("Keep playing"), self._resume, icons.play), table

    def draw(self, ui: Ui) -> None:
        app, box = self.app, ui.box
        ground = ground_for(box, clamp(box.w * 0.36, 244, 400), clamp(box.h * 0.3, 206, 270), 200)
        self.draw_frame(ui, ground, watching=_HOSTS)
        self._draw_picture(ui, ground.mat.inset(GAP).at_most(560, 420))
        first, second = self._choices()
        rules = Choice("how", _("How to play"), lambda: app.stack.push(Rules(app)), icons.question)
        origin = Choice("origin", _("From Bali"), lambda: app.stack.push(Origin(app)), marks.island)
        top, middle, bottom = ground.panel.at_most(h=250).rows(3, 6)
        left, right = bottom.columns(2, 6)
        for choice, place, style, size in (
            (first, top, MAIN, 32),
            (second, middle, PLAIN, 22),
            (rules, left, DARK, 18),
            (origin, right, DARK, 18),
        ):
            control = Control(
                choice.id, place, choice.label, choice.action, default=choice is first
            )
            button(ui, control, style, choice.icon, size)

    def _draw_picture(self, ui: Ui, box: Box) -> None:
        board, room = box.cut_top(10)[1].cut_top(clamp(box.h * 0.32, 78, 120), 4)
        board = board.at_most(min(box.w * 0.86, board.h * 3.8))
        signboard(ui, board, board.h)
        name, line = board.inset(board.w * 0.1, 9).moved(0, -3).cut_top(board.h * 0.52)
        ui.text(_("Rummy 21"), name, one_line(name, 60), HIGHLIGHT)
        ui.text(_("A card game from Bali"), line, 20, WHITE)
        for side in (0, 1):
            ui.put(sprig(board.w * 0.24, bool(side)), board.at(0.03 + 0.94 * side, 0.06))
        w = round(min(room.w * 0.25, room.h * 0.54))
        for index, (card, angle) in enumerate(_FAN):
            place = (
                room.centre[0] + (index - 2) * w * 0.56,
                room.centre[1] + (angle**2 - 260) * w / 2600,
            )
            floating = moving(card_art(parse_card(card), w), bob(2, 3.3, -index / 8))
            ui.put(floating, place, angle=-angle)

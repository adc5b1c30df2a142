"""Keeps children from wandering into the adults' pages. It is no password.

It asks for a year of birth, because any sum would invite the very children who play this game.
"""

from collections.abc import Callable
from weakref import WeakSet

from scenes.engine.app import App
from scenes.engine.base_scene import BaseScene
from scenes.engine.i18n import N_, _
from scenes.engine.menu import Menu
from scenes.engine.page import page
from scenes.table.maths.keypad import KeypadActions, keypad
from sprites.engine.box import Box
from sprites.engine.shapes import disc, plate
from sprites.engine.ui import Ui
from sprites.theme import DEEP_GOLD, GAP, INK, QUIET, SEAT_COLOURS, WHITE
from sprites.widgets import icons
from sprites.widgets.boards import board, icon_disc, tray

_ADULT_AGE, _EARLIEST_BIRTH = 18, 1910
# A device's clock may be wrong, but it can't truly be earlier than this.
_EARLIEST_TODAY = 2026
_DIGITS = 4
_QUESTION = N_("In which year were you born?")
# The gate is open while one of these is on the stack. Going back to the title removes it.
_admitted: WeakSet[BaseScene] = WeakSet()


def behind_gate(app: App, then: Callable[[], None]) -> None:
    """Calls `then` once an adult has answered, or at once if one has since the title screen."""
    if any(scene in _admitted for scene in app.stack.scenes):
        then()
    else:
        app.stack.push(Gate(app, then))


class Gate(Menu):
    name = "gate"

    def __init__(self, app: App, then: Callable[[], None]) -> None:
        super().__init__(app)
        self._then, self._typed = then, ""
        self._note = _("Your answer is not kept.")
        app.say(f"{_('For adults')}. {_(_QUESTION)}")

    def _type(self, character: str) -> None:
        if character.isdecimal():
            self._typed = (self._typed + character)[:_DIGITS]

    def _erase(self) -> None:
        self._typed = self._typed[:-1]

    def _check(self) -> None:
        stack, this_year = self.app.stack, max(self.app.today().year, _EARLIEST_TODAY)
        if len(self._typed) < _DIGITS:
            self._note = _("A year has four digits.")
        elif _EARLIEST_BIRTH <= int(self._typed) <= this_year - _ADULT_AGE:
            stack.pop()
            self._then()
            _admitted.update(stack.scenes[1:2])
            return
        else:
            self._typed, self._note = "", _("Please ask an adult to help you.")
        self.app.say(self._note)

    def draw(self, ui: Ui) -> None:
        room = page(self, ui, _("For adults")).at_most(820, 600 if ui.portrait else 330)
        if ui.portrait:
            keys, top = room.cut_bottom(room.h * 0.52, GAP)
        else:
            keys, top = room.cut_right(room.w * 0.5, GAP)
        board(ui, top, 24)
        top = top.inset(10, 6)
        note, top = top.cut_bottom(44, 4)
        year, top = top.cut_bottom(54, 4)
        question, lock = top.cut_bottom(top.h * 0.55)
        icon_disc(ui, icons.lock, SEAT_COLOURS[3], lock.centre, min(lock.h * 0.9, 68))
        ui.text(_(_QUESTION), question, 24)
        self._draw_year(ui, year.at_most(230))
        ui.text(self._note, note, 17, QUIET)
        tray(ui, keys)
        keypad(ui, keys.inset(GAP), KeypadActions(self._type, self._erase, self._check))

    def _draw_year(self, ui: Ui, box: Box) -> None:
        """Draws the typed year as dots, since a class may be watching."""
        ui.descriptions.append(f"{len(self._typed)} / {_DIGITS}")
        for index, slot in enumerate(box.columns(_DIGITS, GAP)):
            next_up = index == len(self._typed)
            plate(ui, slot, WHITE, 12, DEEP_GOLD if next_up else QUIET, 4 if next_up else 2)
            if index < len(self._typed):
                ui.put(disc(18, INK), slot.centre)

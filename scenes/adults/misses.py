"""The sums that a child has lately missed, the latest first, each with what was typed."""

from functools import partial

from game.progress.misses import Miss
from game.progress.player import Player
from game.progress.report import latest_misses
from game.progress.weeks import is_misdated
from scenes.adults.how_to_help import (
    Finding,
    advice_on,
    answers_text,
    asked_text,
    first_slip,
    miss_line,
    open_finding,
)
from scenes.adults.panels import CARD_W, nothing_yet
from scenes.engine.app import App
from scenes.engine.i18n import _, number
from scenes.engine.pager import Pager
from scenes.table.maths.slip_words import slip_title
from sprites.engine.box import Box
from sprites.engine.canvas import LEFT, RIGHT
from sprites.engine.ui import Control, Ui
from sprites.theme import DEEP_GOLD, PANEL, PLAYER, QUIET
from sprites.widgets import icons
from sprites.widgets.boards import icon_disc
from sprites.widgets.buttons import tile
from sprites.widgets.captions import caption

_ROW_H = 76


def draw_misses(app: App, player: Player, pager: Pager, ui: Ui, box: Box) -> None:
    misses = latest_misses(player, app.today())
    if not misses:
        nothing_yet(ui, box, _("Each missed sum will show here, with what was typed."))
        return
    wrong = sum(bool(miss.typed) for miss in misses)
    words = _("Lately: {wrong} wrong, and {helped} with help")
    headline, box = box.cut_top(26, 4)
    caption(ui, words.format(wrong=number(wrong), helped=number(len(misses) - wrong)), headline)
    for (index, miss), place in pager.cells(ui, box, list(enumerate(misses)), CARD_W, _ROW_H):
        day = _("Date unknown") if is_misdated(miss.day, app.today()) else str(miss.day)
        asked, (typed, ending) = asked_text(miss.sum, solved=True), _story(miss)
        label = f"{asked}. {typed}. {ending} {day}"
        control = Control(f"miss{index}", place, label, partial(_open, app, player, miss))
        room = tile(ui, control).inset(10, 4)
        icon, colour = (icons.cross, PLAYER) if miss.typed else (icons.bulb, DEEP_GOLD)
        top, room = room.cut_top(room.h * 0.38)
        when, title = top.cut_right(72, 2)
        middle, bottom = room.cut_top(room.h * 0.54)
        # Beside what was typed: beside the sum, a cross would call the right answer wrong.
        badge, middle = middle.cut_left(20, 5)
        icon_disc(ui, icon, colour, badge.centre, 20)
        ui.text(asked, title, 20, PANEL, LEFT)
        ui.text(day, when, 13, QUIET, RIGHT)
        ui.text(typed, middle, 17, align=LEFT)
        ui.text(ending, bottom, 15, QUIET, LEFT)


def _story(miss: Miss) -> tuple[str, str]:
    """What the child did, and how it ended."""
    ending = _("Then got it right.") if miss.solved else _("Did not get there.")
    if not miss.typed:
        return _("Asked for help"), ending
    typed = _("Typed {given}").format(given=answers_text(*miss.typed))
    if miss.helped:
        ending = _("Asked for help, and got it.") if miss.solved else _("Asked for help too.")
    return typed, ending


def _open(app: App, player: Player, miss: Miss) -> None:
    title = asked_text(miss.sum, solved=True)
    advice = _("Talk through the picture together, and then ask the sum again.")
    if found := first_slip(player, miss):
        title, advice = slip_title(found[0]), advice_on(*found)
    open_finding(app, player, Finding("miss", title, "", [miss_line(miss)], advice, miss.sum))

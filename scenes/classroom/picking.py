"""Calls on a pupil: by name from the class list, or else by number."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from game.classroom.plan import CLASS_SIZES
from host.saves.classbook import ClassBook
from host.saves.planner import Planner
from scenes.classroom.projected import class_sheet
from scenes.classroom.roster_words import short_name
from scenes.engine.app import App
from scenes.engine.i18n import _, ngettext
from scenes.engine.projected import SPACE, Projected
from scenes.engine.scene import Animated
from sounds.cues import Cue
from sprites.engine.box import Box
from sprites.engine.effects import sparkles
from sprites.engine.shapes import plate
from sprites.engine.ui import Control, Ui
from sprites.engine.writing_systems import is_blank
from sprites.props import goal_star
from sprites.theme import PAPER, WHITE
from sprites.widgets import icons
from sprites.widgets.buttons import DARK, MAIN, button, icon_button


class PickPupil(Projected, Animated):
    name = "class-picker"
    overlay, seconds = True, 0.7

    def __init__(self, app: App, planner: Planner) -> None:
        super().__init__(app)
        self._planner = planner
        self._book = ClassBook(app.host.storage)
        pupils = self._book.pupils()
        names = call_names([pupil.name for pupil in pupils])
        self._listed = {pupil.id: name for pupil, name in zip(pupils, names, strict=True)}
        self._call()

    @property
    def _pupils(self) -> dict[str, str]:
        numbers = range(1, self._planner.plan.class_size + 1)
        return self._listed or {str(each): _by_number(each) for each in numbers}

    def _call(self) -> None:
        pupils = self._pupils
        self._picker = self._book.details().picker.call(list(pupils), self.app.rng)
        self._book.change_details(picker=self._picker)
        self.called = pupils[self._picker.called[-1]]
        self.animate_again()
        self.app.speaker.play(Cue.CHIME)
        self.app.say(self.called)

    def project(self, ui: Ui) -> None:
        buttons, room = class_sheet(ui, 480, 300).cut_bottom(52, SPACE)
        close, another = buttons.columns(2, SPACE)
        button(ui, Control("close", close, _("Close"), self.back, default=True), MAIN)
        button(ui, Control("another", another, _("Someone else"), self._call, keys=("n",)))
        if not self._listed:
            size, room = room.cut_bottom(48, SPACE)
            self._draw_class_size(ui, size)
        count, card = room.cut_bottom(26, 2)
        waiting = len(self._picker.waiting(list(self._pupils)))
        words = ngettext("{count} still to be called", "{count} still to be called", waiting)
        ui.text(words.format(count=waiting), count, 16, WHITE)
        plate(ui, card, PAPER, 16)
        star, name = card.inset(10, 4).cut_left(min(card.w * 0.24, card.h * 0.8), SPACE)
        ui.put(goal_star(round(star.w)), star.centre)
        ui.text(self.called, name, 60)
        sparkles(ui, card.centre, card.w * 0.5, self.progress, 10)

    def _draw_class_size(self, ui: Ui, box: Box) -> None:
        size, box = self._planner.plan.class_size, box.at_most(300)
        for name, place, label, icon, to in (
            ("fewer", box.cut_left(56)[0], _("Smaller class"), icons.minus, size - 1),
            ("more", box.cut_right(56)[0], _("Bigger class"), icons.plus, size + 1),
        ):
            change = partial(self._planner.change, class_size=to)
            control = Control(name, place, label, change, to in CLASS_SIZES, repeats=True)
            icon_button(ui, control, icon, DARK)
        ui.text(_("Class of {count}").format(count=size), box.inset(60, 0), 20, WHITE)


def _by_number(number: int) -> str:
    return _("Number {number}").format(number=number)


def call_names(names: Sequence[str]) -> list[str]:
    """Names to call out. A place in the list marks namesakes, and stands for a blank name."""
    counts, shown = Counter(names), []
    for place, name in enumerate(names, 1):
        if is_blank(name):
            shown.append(_by_number(place))
        elif counts[name] > 1:
            shown.append(f"{short_name(name, 20)} ({place})")
        else:
            shown.append(short_name(name, 20))
    return shown

"""Settings: for the device, and for the way that the current player does sums.

Opened from the title, it is also the way to class mode and to the adults' pages.
"""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from game.maths.cards import Op
from game.settings import DIVIDE_SIGNS, TIMES_SIGNS, Speed
from scenes.engine import routes
from scenes.engine.cycling import after
from scenes.engine.i18n import N_, _, languages, own_name
from scenes.engine.menu import Menu
from scenes.engine.page import margin, page
from scenes.menus.volume import STEPS, Volume, draw_volume, reading
from scenes.table.characters import bot_rider, own_rider
from sounds.cues import Cue
from sprites.engine.box import Box
from sprites.engine.ui import Control, Ui
from sprites.theme import GAP, OP_COLOURS, QUIET, SEAT_COLOURS, TARGET, WHITE
from sprites.widgets import class_icons, file_icons, icons, playback_icons
from sprites.widgets.boards import Mark, tray
from sprites.widgets.buttons import (
    DARK,
    Style,
    button,
    link_row,
    pill,
    switch,
    tabs,
    tile,
    value_row,
)
from sprites.widgets.fleet import fleet

Row = Callable[[Ui, Box], None]

_SPEEDS = {Speed.SLOW: N_("Slow"), Speed.NORMAL: N_("Normal"), Speed.FAST: N_("Fast")}
_DOORS_W, _DOORS_H, _ROOM_FOR_DOORS_BELOW = 76, 52, 300
_LEAST_SKY, _ROOM_FOR_ONE_COLUMN = 130, 400
# The most height of a row in each tab.
_ROW_H = {"sound": 116, "screen": 70, "maths": 104}
_PINK, _BLUE, _GREEN, _VIOLET = SEAT_COLOURS
_MARKS = {
    "effects_volume": Mark(class_icons.bell, _PINK),
    "music_volume": Mark(icons.note, _VIOLET),
    "read_aloud": Mark(icons.speaker, _GREEN),
    "language": Mark(icons.globe, _BLUE),
    "speed": Mark(playback_icons.faster, _PINK),
    "reduced_motion": Mark(icons.pause, _GREEN),
    "fullscreen": Mark(class_icons.screen, _VIOLET),
    "does_maths": Mark(file_icons.pencil, _PINK),
    "keeps_score": Mark(icons.balloon, _BLUE),
    "asks_sure": Mark(icons.question, _GREEN),
}
_NOTES = {
    "does_maths": N_("Type the answers in the Race and Rummy 21, as on the journey."),
    "keeps_score": N_("In the Race, work out the computer’s moves as well."),
    "asks_sure": N_("The Race asks before a move that helps the other side."),
}
_TAB_ICONS = {"sound": icons.note, "screen": class_icons.screen, "maths": icons.plus}


def _full_screen(action: Callable[[], None], ui: Ui, box: Box) -> None:
    link_row(ui, Control("fullscreen", box, _("Full screen"), action), _MARKS["fullscreen"])


def _switch(
    name: str, label: str, values: object, change: Callable[..., None], applies: bool = True
) -> Row:
    """One that does not apply is grey and off, but keeps its value for when it does."""
    on = applies and getattr(values, name)
    toggle = partial(change, **{name: not on})
    mark = _MARKS[name] if applies else _MARKS[name]._replace(colour=QUIET)
    note = _(_NOTES[name]) if name in _NOTES else ""
    return lambda ui, box: switch(
        ui, Control(name, box, label, toggle, enabled=applies, chosen=on), mark, note
    )


class SettingsScene(Menu):
    name = "settings"
    _tab = "sound"

    def _open(self, tab: str) -> None:
        self._tab = tab

    def draw(self, ui: Ui) -> None:
        room, sky = page(self, ui, _("Settings")), None
        doors, is_low = None, room.h < _ROOM_FOR_DOORS_BELOW
        if self.app.stack.scenes[1:] == [self]:
            doors, room = (
                room.cut_right(_DOORS_W, GAP) if is_low else room.cut_bottom(_DOORS_H, GAP)
            )
        if not ui.portrait and room.h > _ROOM_FOR_ONE_COLUMN:
            sky, room = room.at_most(860).cut_left(room.w * 0.4, GAP)
        bar, room = room.cut_top(TARGET + 2, margin(ui))
        names = {"sound": _("Sound"), "screen": _("Screen"), "maths": _("Maths")}
        tabs(ui, bar.at_most(560), names, self._tab, self._open, pictures=_TAB_ICONS)
        rows = {"sound": self._sound, "screen": self._screen, "maths": self._maths}[self._tab]()
        across = 1 if ui.portrait or sky else 2
        block, below = room.cut_top(min(room.h, ceil(len(rows) / across) * _ROW_H[self._tab]), GAP)
        sky = sky or below
        if sky.h > _LEAST_SKY:
            riders = own_rider(self.app.player), bot_rider("buddy")
            fleet(ui, riders, sky.cut_top(sky.h * 0.88)[0].at_most(340))
        tray(ui, block.inset(-4), 24)
        for row, box in zip(rows, block.inset(2).grid(len(rows), across, GAP), strict=True):
            row(ui, box)
        if doors:
            self._draw_doors(
                ui,
                doors.at_most(h=170).rows(2, GAP) if is_low else doors.at_most(560).columns(2, GAP),
            )

    def _draw_doors(self, ui: Ui, places: Sequence[Box]) -> None:
        doors = (
            ("class", _("Class"), routes.Classroom(), icons.board),
            ("adults", _("For adults"), routes.Adults(), icons.lock),
        )
        for (name, label, route, icon), place in zip(doors, places, strict=True):
            button(ui, Control(name, place, label, partial(self._leave_for, route)), DARK, icon, 20)

    def _leave_for(self, route: routes.Route) -> None:
        """Both count on standing straight on the title: going back there shuts the gate."""
        self.back()
        self.app.go(route)

    def _sound(self) -> list[Row]:
        rows: list[Row] = [
            partial(self._volume, "effects_volume", _("Sounds")),
            partial(self._volume, "music_volume", _("Music")),
        ]
        if self.app.host.has_voice(self.app.language):
            rows.append(self._setting("read_aloud", _("Read aloud")))
        return rows

    def _screen(self) -> list[Row]:
        app = self.app
        speed, next_language = app.settings.speed, after(app.language, languages())
        return [
            self._cycle("language", _("Language"), own_name(app.language), next_language),
            self._cycle("speed", _("Speed"), _(_SPEEDS[speed]), after(speed, list(Speed))),
            self._setting("reduced_motion", _("Less motion")),
            partial(_full_screen, app.toggle_fullscreen),
        ]

    def _maths(self) -> list[Row]:
        does_maths = self.app.player.preferences.does_maths
        return [
            self._preference("does_maths", _("I do the maths")),
            self._preference("keeps_score", _("The computer’s sums too"), does_maths),
            self._preference("asks_sure", _("Warn me of a bad move")),
            self._signs,
        ]

    def _signs(self, ui: Ui, box: Box) -> None:
        signs = (
            ("times_sign", _("Times sign"), TIMES_SIGNS, Op.MULTIPLY),
            ("divide_sign", _("Division sign"), DIVIDE_SIGNS, Op.DIVIDE),
        )
        for (name, label, choices, op), place in zip(signs, box.columns(2, GAP), strict=True):
            sign = getattr(self.app.settings, name)
            shown = f"6 {sign} 2"
            step = partial(self.app.change_settings, **{name: after(sign, choices)})
            face = tile(ui, Control(name, place, f"{label}: {shown}", step))
            example, words = face.inset(6, 5).cut_bottom(30)
            ui.text(label, words, 17)
            pill(ui, shown, example, Style(OP_COLOURS[op], WHITE), 20)

    def _cycle(self, name: str, label: str, shown: str, following: object) -> Row:
        step = partial(self.app.change_settings, **{name: following})
        return lambda ui, box: value_row(ui, name, box, label, shown, step, _MARKS[name])

    def _setting(self, name: str, label: str) -> Row:
        return _switch(name, label, self.app.settings, self.app.change_settings)

    def _preference(self, name: str, label: str, applies: bool = True) -> Row:
        app = self.app
        return _switch(name, label, app.player.preferences, app.change_preferences, applies)

    def _volume(self, name: str, label: str, ui: Ui, box: Box) -> None:
        level = round(getattr(self.app.settings, name) * STEPS)
        change = partial(self._set_volume, name, label)
        draw_volume(ui, box, Volume(name, label, _MARKS[name], level), change)

    def _set_volume(self, name: str, label: str, level: int) -> None:
        self.app.change_settings(**{name: level / STEPS})
        self.app.host.announce(reading(label, level))
        if name == "effects_volume":
            self.app.speaker.play(Cue.CHIME)

"""Settings: for the device, and for the way that the current player does sums."""

from collections.abc import Callable
from functools import partial

from game.settings import DIVIDE_SIGNS, TIMES_SIGNS, Speed
from scenes.engine.cycling import after
from scenes.engine.i18n import N_, _, languages, own_name
from scenes.engine.page import margin, page
from scenes.engine.scene import Scene
from sounds.cues import Cue
from sprites.engine.box import Box
from sprites.engine.shapes import plate
from sprites.engine.ui import Control, Ui
from sprites.theme import FAINT, GAP, PANEL, PAPER
from sprites.widgets import icons
from sprites.widgets.buttons import DARK, button, switch, tabs, value_row

Row = Callable[[Ui, Box], None]

_SPEEDS = {Speed.SLOW: N_("Slow"), Speed.NORMAL: N_("Normal"), Speed.FAST: N_("Fast")}
_VOLUME_STEPS = 5
_MOST_ROWS = 6


class SettingsScene(Scene):
    name = "settings"
    _tab = "sound"

    def _open(self, tab: str) -> None:
        self._tab = tab

    def draw(self, ui: Ui) -> None:
        bar, room = page(self, ui, _("Settings")).cut_top(52, margin(ui))
        names = {"sound": _("Sound"), "screen": _("Screen"), "maths": _("Maths")}
        tabs(ui, bar.at_most(560), names, self._tab, self._open)
        rows = {"sound": self._sound, "screen": self._screen, "maths": self._maths}[self._tab]()
        across = 1 if ui.portrait else 2
        grid = room.cut_top(min(room.h, _MOST_ROWS / across * 78))[0].grid(_MOST_ROWS, across, GAP)
        for row, box in zip(rows, grid, strict=False):
            row(ui, box)

    def _sound(self) -> list[Row]:
        rows: list[Row] = [
            partial(self._volume, "effects_volume", _("Sounds")),
            partial(self._volume, "music_volume", _("Music")),
        ]
        if self.app.host.has_voice(self.app.language):
            rows.append(partial(self._setting, "read_aloud", _("Read aloud")))
        return rows

    def _screen(self) -> list[Row]:
        app = self.app
        speed = app.settings.speed
        return [
            partial(
                self._cycle,
                "language",
                _("Language"),
                own_name(app.language),
                after(app.language, languages()),
            ),
            partial(self._cycle, "speed", _("Speed"), _(_SPEEDS[speed]), after(speed, list(Speed))),
            partial(self._setting, "reduced_motion", _("Less motion")),
            lambda ui, box: button(
                ui, Control("fullscreen", box, _("Full screen"), app.toggle_fullscreen), size=18
            ),
        ]

    def _maths(self) -> list[Row]:
        times, divide = self.app.settings.times_sign, self.app.settings.divide_sign
        return [
            partial(self._preference, "does_maths", _("I do the maths")),
            partial(self._preference, "keeps_score", _("I keep the computer’s score too")),
            partial(self._preference, "asks_sure", _("Ask “Are you sure?”")),
            partial(
                self._cycle,
                "times_sign",
                _("Times sign"),
                f"6 {times} 2",
                after(times, TIMES_SIGNS),
            ),
            partial(
                self._cycle,
                "divide_sign",
                _("Division sign"),
                f"6 {divide} 2",
                after(divide, DIVIDE_SIGNS),
            ),
        ]

    def _cycle(
        self, name: str, label: str, shown: str, following: object, ui: Ui, box: Box
    ) -> None:
        value_row(
            ui, name, box, label, shown, partial(self.app.change_settings, **{name: following})
        )

    def _setting(self, name: str, label: str, ui: Ui, box: Box) -> None:
        on = getattr(self.app.settings, name)
        switch(
            ui,
            Control(
                name, box, label, partial(self.app.change_settings, **{name: not on}), chosen=on
            ),
        )

    def _preference(self, name: str, label: str, ui: Ui, box: Box) -> None:
        on = getattr(self.app.player.preferences, name)
        toggle = partial(self.app.change_preferences, **{name: not on})
        switch(ui, Control(name, box, label, toggle, chosen=on))

    def _set_volume(self, name: str, level: int) -> None:
        self.app.change_settings(**{name: min(max(level, 0), _VOLUME_STEPS) / _VOLUME_STEPS})
        if name == "effects_volume":
            self.app.speaker.play(Cue.STAR)

    def _volume(self, name: str, label: str, ui: Ui, box: Box) -> None:
        level = round(getattr(self.app.settings, name) * _VOLUME_STEPS)
        down, rest = box.cut_left(64, 5)
        up, middle = rest.cut_right(64, 5)
        plate(ui, middle, PAPER, 14)
        words, meter = middle.inset(10, 5).cut_top(middle.h * 0.48)
        ui.text(label, words, 18)
        ui.descriptions.append(f"{label}: {level} / {_VOLUME_STEPS}")
        for index, bar in enumerate(meter.at_most(200, 14).columns(_VOLUME_STEPS, 4)):
            plate(
                ui,
                bar if index < level else bar.at_most(999, 4),
                PANEL if index < level else FAINT,
                4,
            )
        for place, change, word, icon in (
            (down, -1, _("Softer"), icons.minus),
            (up, 1, _("Louder"), icons.plus),
        ):
            control = Control(
                f"{name}{change:+}",
                place,
                f"{label}: {word}",
                partial(self._set_volume, name, level + change),
                repeats=True,
            )
            button(ui, control, DARK, icon, caption=word)

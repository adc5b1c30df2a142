"""Choose paper for the Race, and have the desktop save it as a PDF."""

from functools import partial

from game.pushpop.rules import PRESETS
from host.pdfs import MakesPdfs
from scenes.adults.teacher.paper_job import EMBLEMS, REPORT, PdfPage
from scenes.adults.teacher.paper_words import CLASS_PROGRESS, KINDS
from scenes.classroom.preset_tile import preset_tile
from scenes.classroom.projected import open_planner
from scenes.engine.app import App
from scenes.engine.i18n import _
from scenes.engine.page import page
from scenes.pushpop.presets import preset_name, start_to_goal
from sprites.engine.box import Box
from sprites.engine.ui import Control, Ui
from sprites.theme import GAP
from sprites.widgets import file_icons
from sprites.widgets.boards import icon_disc, tray
from sprites.widgets.buttons import MAIN, button, chosen_mark, tile

_LABELS = {**KINDS, REPORT: CLASS_PROGRESS}


class Paper(PdfPage):
    name = "paper"

    def __init__(self, app: App, maker: MakesPdfs) -> None:
        super().__init__(app)
        self._maker = maker
        preset = open_planner(app).plan.rules.preset or "classic"
        self._chosen = {"kind": "cards", "preset": preset}

    def _save(self) -> None:
        app, kind, preset = self.app, self._chosen["kind"], self._chosen["preset"]
        if kind == REPORT:
            name, command = f"pushpop-{app.today()}.pdf", [REPORT]
        else:
            name, command = f"{kind}-{preset}.pdf", ["print", kind, "--preset", preset]
        self.make_pdf(self._maker, name, command)

    def _choice(self, what: str, value: str, box: Box, label: str) -> Control:
        choose = partial(self._chosen.update, {what: value})
        return Control(value, box, label, choose, chosen=self._chosen[what] == value)

    def draw(self, ui: Ui) -> None:
        room = page(self, ui, _("Paper")).at_most(760, 640 if ui.portrait else 420)
        bottom, room = room.cut_bottom(116 if ui.portrait else max(54, room.h * 0.17), GAP)
        kinds, presets = room.cut_top(room.h * (0.45 if ui.portrait else 0.4), GAP)
        places = kinds.grid(len(_LABELS), 2 if ui.portrait else 4, 5)
        for (kind, label), place in zip(_LABELS.items(), places, strict=True):
            control = self._choice("kind", kind, place, _(label))
            words, above = tile(ui, control).inset(5, 3).cut_bottom(max(40, place.h * 0.42))
            icon_disc(ui, *EMBLEMS[kind], above.at(0.5, 0.55), min(72, above.h - 2))
            ui.text(control.label, words, 18)
            if control.chosen:
                chosen_mark(ui, place)
        if self._chosen["kind"] != REPORT:
            self._draw_presets(ui, presets)
        sizes, place = bottom.grid(2, 1 if ui.portrait else 2, GAP)
        self.draw_sizes(ui, sizes)
        label = _("Making it…") if self.busy else _("Save as PDF")
        save = Control("save", place, label, self._save, not self.busy, default=True)
        button(ui, save, MAIN, file_icons.send_out)

    def _draw_presets(self, ui: Ui, box: Box) -> None:
        tray(ui, box.inset(-3))
        places = box.grid(len(PRESETS), 3 if ui.portrait else 4, 4)
        for (preset, rules), place in zip(PRESETS.items(), places, strict=True):
            label = f"{preset_name(preset)}: {start_to_goal(rules)}"
            preset_tile(ui, self._choice("preset", preset, place, label), preset)

"""What the menus of Rummy 21 share."""

from collections.abc import Sequence

from scenes.engine.i18n import _
from scenes.engine.page import CORNER_W
from scenes.engine.scene import Scene
from scenes.rummy21.layout import Ground
from scenes.rummy21.onlookers import draw_watched
from scenes.table.characters import Sitter
from sounds.cues import Music
from sprites.characters.faces import Head, Mood
from sprites.engine.ui import Control, Ui
from sprites.widgets import icons
from sprites.widgets.buttons import PLAIN, button, pill


class RummyMenu(Scene):
    music = Music.GAMELAN

    def draw_frame(
        self, ui: Ui, ground: Ground, title: str = "", watching: Sequence[Head] = ()
    ) -> None:
        draw_watched(
            ui, ground, [(Sitter("", head), Mood.CALM) for head in watching], ground.bar.bottom - 8
        )
        place, rest = ground.bar.cut_left(CORNER_W, 6)
        button(ui, Control("back", place, _("Back"), self.back), icon=icons.back)
        if title:
            room = rest if rest.w < 290 else ground.bar.inset(CORNER_W + 6, 0)
            pill(ui, title, room.cut_top(32)[0], PLAIN, 20)

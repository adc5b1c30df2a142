"""What the menus of Rummy 21 share."""

from collections.abc import Sequence

from scenes.engine.i18n import _
from scenes.engine.scene import Scene
from scenes.rummy21.layout import Ground
from scenes.rummy21.onlookers import draw_watched
from scenes.table.characters import Sitter
from sounds.cues import Music
from sprites.characters.faces import Head, Mood
from sprites.engine.ui import Control, Ui
from sprites.widgets import icons
from sprites.widgets.buttons import PLAIN, pill, round_button


class RummyMenu(Scene):
    music = Music.GAMELAN

    def draw_frame(
        self, ui: Ui, ground: Ground, title: str = "", watching: Sequence[Head] = ()
    ) -> None:
        draw_watched(
            ui, ground, [(Sitter("", head), Mood.CALM) for head in watching], ground.bar.bottom - 8
        )
        place, rest = ground.bar.cut_left(ground.bar.h, 6)
        round_button(ui, Control("back", place, _("Back"), self.back), icons.back)
        if title:
            room = rest if rest.w < 290 else ground.bar.inset(ground.bar.h + 6, 0)
            pill(ui, title, room.cut_top(32)[0], PLAIN, 20)

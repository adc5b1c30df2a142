"""The current child's progress code, for their teacher to type."""

from game.classroom.roster.code import progress_code
from game.classroom.roster.standing import standing_of
from scenes.engine.app import App
from scenes.engine.i18n import _
from scenes.engine.menu import Menu
from scenes.engine.page import page
from scenes.table.characters import player_rider
from sprites.characters.faces import Mood
from sprites.engine.shapes import plate
from sprites.engine.ui import Control, Ui
from sprites.theme import GAP, HIGHLIGHT, WHITE
from sprites.widgets import icons
from sprites.widgets.boards import board
from sprites.widgets.buttons import MAIN, button
from sprites.widgets.fleet import aloft


class ProgressCode(Menu):
    name = "progress-code"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.code = progress_code(standing_of(app.player))
        app.say(_("Show this code to your teacher."))

    def draw(self, ui: Ui) -> None:
        room, player = page(self, ui, _("Progress code")), self.app.player
        if ui.portrait:
            card, sky = room.cut_bottom(min(380, room.h * 0.62), GAP)
        else:
            card, sky = room.at_most(800, 380).cut_right(min(800, room.w) * 0.7, GAP)
        aloft(ui, player_rider(player), sky, Mood.HAPPY)
        board(ui, card, 24)
        words, inside = card.inset(12).cut_top(card.h * 0.17, 4)
        ui.text(_("Show this code to your teacher."), words, 24)
        done, inside = inside.cut_bottom(54, GAP)
        groups = self.code.split()
        ui.descriptions.append(", ".join(map(" ".join, groups)))
        across = 2 if len(groups) == 4 else 3
        rows = inside.at_most(h=78 * -(-len(groups) // across))
        for group, box in zip(groups, rows.grid(len(groups), across, 6), strict=True):
            plate(ui, box, WHITE, 12, HIGHLIGHT, 3)
            ui.text(group, box.inset(5, 2), min(44, int((box.w - 10) / 3.2)))
        control = Control("done", done.at_most(300), _("OK"), self.back, default=True)
        button(ui, control, MAIN, icons.tick)

"""A child's homeworks: the receipt of each that is done, and the way back into the others."""

from functools import partial

from game.classroom.homework_diary import Assignment
from game.journey.stops import world_of
from scenes.engine import routes
from scenes.engine.app import App
from scenes.engine.i18n import _
from scenes.engine.menu import Menu
from scenes.engine.page import page
from scenes.engine.pager import Pager
from scenes.homework.diary import diary_of
from scenes.homework.gauge import sums_to_go
from scenes.homework.opening import go_on_with
from scenes.table.characters import own_rider
from scenes.table.topic_words import topic_name
from sprites.characters.faces import Mood
from sprites.engine.box import Box
from sprites.engine.canvas import LEFT
from sprites.engine.ui import Control, Ui
from sprites.journey.maps.drawing import postcard
from sprites.theme import GAP, LEAF, PLAYER, QUIET
from sprites.widgets import class_icons, icons
from sprites.widgets.boards import icon_disc
from sprites.widgets.buttons import DARK, button, tile
from sprites.widgets.fleet import aloft

_ROOM_FOR_BALLOON = 480


def send_to_teacher(app: App) -> None:
    if assignments := diary_of(app).assignments:
        app.stack.push(MyHomework(app, assignments))
    else:
        app.go(routes.ProgressCode())


class MyHomework(Menu):
    name = "my-homework"

    def __init__(self, app: App, assignments: tuple[Assignment, ...]) -> None:
        super().__init__(app)
        self._assignments, self._pager = list(enumerate(assignments)), Pager()

    def draw(self, ui: Ui) -> None:
        bar, room = page(self, ui, _("My homework")).cut_bottom(54, GAP)
        if room.h > _ROOM_FOR_BALLOON and ui.portrait:
            sky, room = room.cut_top(room.h * 0.36, GAP)
            aloft(ui, own_rider(self.app.player), sky, Mood.HAPPY)
        elif room.w > _ROOM_FOR_BALLOON:
            sky, room = room.cut_left(room.w * 0.3, GAP)
            aloft(ui, own_rider(self.app.player), sky.inset(GAP), Mood.HAPPY)
        for (index, assignment), box in self._pager.cells(ui, room, self._assignments, 296, 72):
            self._draw_one(ui, box, index, assignment)
        go = partial(self.app.go, routes.ProgressCode())
        code = Control("progress", bar.at_most(320), _("Progress code"), go)
        button(ui, code, DARK, class_icons.code, 18)

    def _draw_one(self, ui: Ui, box: Box, index: int, assignment: Assignment) -> None:
        homework, left = assignment.homework, assignment.left
        topic = topic_name(homework.topic)
        state = f"{sums_to_go(left) if left else _('Receipt')} · {assignment.results.day}"
        go = partial(go_on_with, self.app, homework)
        face = tile(
            ui, Control(f"homework{index}", box, f"{topic}: {state}", go, default=not index)
        )
        picture, words = face.inset(5).cut_left(min(88, face.w * 0.24), GAP)
        ui.put(postcard(world_of(homework.topic), picture.w, picture.h), picture.centre)
        icon, colour = (icons.play, PLAYER) if left else (icons.tick, LEAF)
        icon_disc(ui, icon, colour, (picture.right - 14, picture.bottom - 14), 28)
        upper, lower = words.cut_top(words.h * 0.6)
        ui.text(topic, upper, 19, align=LEFT)
        ui.text(state, lower, 15, QUIET, LEFT)

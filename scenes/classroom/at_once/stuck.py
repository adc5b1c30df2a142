"""Who needs help. It names children, so it warns first, and a reload does not bring it back."""

from functools import partial

from game.rooms.news import Member
from scenes.classroom.phones.feed import child_name
from scenes.classroom.projected import Ask, write_name
from scenes.engine.dialog import Choice
from scenes.engine.i18n import _
from scenes.engine.notation import sum_text
from scenes.engine.page import between_corners
from scenes.engine.pager import Pager
from scenes.engine.projected import Projected, class_page, top_bar
from scenes.table.room.connection import Connection
from sprites.characters.avatars import AVATARS
from sprites.characters.faces import Mood, portrait
from sprites.engine.ui import Ui
from sprites.theme import INK, QUIET
from sprites.widgets import icons
from sprites.widgets.boards import board
from sprites.widgets.captions import caption


def warn_of_names(connection: Connection) -> None:
    app = connection.app
    show = partial(app.stack.push, StuckList(connection))
    choices = [
        Choice("no", _("Back"), icon=icons.back),
        Choice("show-names", _("Only I can see"), show, icons.eye),
    ]
    app.stack.push(
        Ask(app, _("This list names children. Freeze or turn off the projector first."), choices)
    )


class StuckList(Projected):
    name = "class-stuck"

    def __init__(self, connection: Connection) -> None:
        super().__init__(connection.app)
        self._connection, self._pager = connection, Pager()

    def _rows(self) -> list[tuple[Member, str]]:
        play, rows = self._connection.client.play, []
        stuck = dict(play.lesson.stuck if play and play.lesson else ())
        for child in sorted(self._connection.room.members, key=lambda each: each.name.casefold()):
            if not child.present:
                rows.append((child, _("Away")))
            elif sum_ := stuck.get(child.id):
                rows.append((child, _("Missed {sum}").format(sum=sum_text(*sum_, True))))
            elif child.id in stuck:
                rows.append((child, _("Not answering")))
        return rows

    def project(self, ui: Ui) -> None:
        box, rows = class_page(self, ui, _("Who is stuck?")), self._rows()
        if not rows:
            caption(ui, _("Nobody is stuck."), box, 22)
        for (child, why), cell in self._pager.cells(ui, box, rows, 190, 54):
            cell = cell.at_most(300, 70)
            board(ui, cell, 12)
            face, words = cell.inset(6, 3).cut_left(38, 3)
            ui.put(portrait(AVATARS[child.avatar], 38, Mood.THINKING), face.centre)
            above, below = words.cut_top(words.h * 0.55)
            write_name(ui, child_name(child, above.w / 13), above, 19, INK)
            ui.text(why, below, 15, QUIET)
        self._connection.draw_status(ui, between_corners(top_bar(ui)))

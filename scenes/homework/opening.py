"""The way into a homework: straight to play, unless the device is shared."""

from collections.abc import Callable
from functools import partial

from game.classroom.homework import Homework
from game.classroom.homework_diary import Assignment
from game.classroom.receipt import results_for
from game.progress.player import Player
from host.saves import MAX_PLAYERS
from scenes.engine import routes
from scenes.engine.app import App
from scenes.engine.dialog import Choice, sheet
from scenes.engine.i18n import _
from scenes.engine.pager import Pager
from scenes.engine.scene import Scene
from scenes.homework.diary import diary_of, getting_up
from scenes.homework.playing import HomeworkTable
from scenes.homework.receipt_page import show_receipt
from scenes.menus.players.face_grid import player_faces
from sprites.engine.ui import Control, Ui
from sprites.theme import GAP, WHITE
from sprites.widgets import icons
from sprites.widgets.buttons import button

_FEW = 4


def open_homework(app: App, code: str | None) -> None:
    """Without a code, the current player's latest."""
    known = [each.homework for each in diary_of(app).assignments]
    if code is None and not known:
        app.change_player(getting_up)
        app.notices.append(_("The saved homework can’t be read. Open its link again."))
    elif code is None:
        go_on_with(app, known[0])
    else:
        homework = Homework.from_json(code)
        # A homework from another class than all before it may be a brother's or a sister's.
        is_foreign = known and homework.class_tag not in [each.class_tag for each in known]
        if is_foreign or app.saves.players()[1:]:
            _ask_whose(app, homework)
        else:
            go_on_with(app, homework)


def go_on_with(app: App, homework: Homework) -> None:
    """For the current player."""
    new = Assignment(homework, results_for(homework, app.player.id, app.today()))
    assignment, before = diary_of(app).find(homework) or new, app.player
    swap = Choice(
        "swap", _("Someone else’s turn"), partial(_ask_whose, app, homework), icons.people
    )
    if assignment.left:
        finish = partial(show_receipt, app, homework, swap, before)
        app.stack.reset(HomeworkTable(app, assignment, finish, swap))
    else:
        show_receipt(app, homework, swap)


def _ask_whose(app: App, homework: Homework) -> None:
    app.stack.push(WhoseTurn(app, partial(go_on_with, app, homework)))


class WhoseTurn(Scene):
    """Makes the chosen child the current player."""

    name = "homework-whose"
    overlay = True

    def __init__(self, app: App, then: Callable[[], None]) -> None:
        super().__init__(app)
        self._then, self._players, self._pager = then, app.saves.players(), Pager()
        app.say(_("Whose homework is it?"))

    def _choose(self, player: Player) -> None:
        self.app.player = self.app.saves.choose_player(player.id)
        self._then()

    def draw(self, ui: Ui) -> None:
        h = 320 if len(self._players) <= _FEW else 540
        words, room = sheet(ui, 560, h).cut_top(36, GAP)
        ui.text(_("Whose homework is it?"), words, 24, WHITE)
        bar, room = room.cut_bottom(54, GAP)
        player_faces(ui, room, self._pager, self._players, self._choose)
        back, new = bar.columns(2, GAP)
        button(ui, Control("back", back, _("Back"), self.back), icon=icons.back, size=18)
        advice = _("Type your first and last name, for your teacher.")
        add = partial(self.app.go, routes.EditPlayer(None, self._choose, advice))
        has_room = len(self._players) < MAX_PLAYERS
        button(ui, Control("add", new, _("New player"), add, has_room), icon=icons.plus, size=18)

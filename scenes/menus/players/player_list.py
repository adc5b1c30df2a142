"""Who is playing: choose, add, rename, delete, export and import."""

from functools import partial

from game.hangar.shop import balance
from game.progress.player import Player
from host.saves import MAX_PLAYERS
from scenes.engine.app import App
from scenes.engine.dialog import Choice, Dialog
from scenes.engine.i18n import _, number
from scenes.engine.menu import Menu
from scenes.engine.page import page
from scenes.engine.pager import Pager
from scenes.engine.pick_file import TakesFiles
from scenes.menus.gate import behind_gate
from scenes.menus.players.editing import EditPlayer, no_room
from scenes.menus.players.face_grid import player_faces
from scenes.menus.players.transfer import export_player, import_player
from scenes.menus.players.unused import is_unused
from scenes.table.characters import drawable_name, own_rider
from sprites.characters.avatars import AVATARS
from sprites.characters.faces import Mood, medallion, portrait
from sprites.engine.box import Box
from sprites.engine.canvas import LEFT
from sprites.engine.lettering import width
from sprites.engine.ui import Control, Ui
from sprites.theme import GAP, INK, PANEL, PLAYER, WHITE
from sprites.widgets import file_icons, icons
from sprites.widgets.boards import board, coin_count
from sprites.widgets.buttons import DARK, MAIN, PLAIN, button
from sprites.widgets.fleet import aloft

# So few leave room for a balloon.
_FEW = 3


class PlayersScene(TakesFiles, Menu):
    name = "players"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._players: list[Player] = []
        self._pager = Pager()
        self._paged_to: str | None = None

    def entered(self) -> None:
        app = self.app
        app.player = app.saves.current_player()
        self._players = app.saves.players()
        if self._paged_to != app.player.id:
            self._paged_to = app.player.id
            ids = [player.id for player in self._players]
            self._pager.first = ids.index(app.player.id) if app.player.id in ids else 0

    def take_file(self, data: bytes) -> None:
        import_player(self.app, data)

    def _choose(self, player: Player) -> None:
        self.app.saves.choose_player(player.id)
        self.entered()
        self.app.say(_("Hello, {name}!").format(name=self._name()))

    def _name(self, ems: float = 10) -> str:
        return drawable_name(self.app.player.name, self.app.player.avatar, ems)

    def _add(self) -> None:
        app = self.app
        if len(self._players) >= MAX_PLAYERS:
            app.stack.push(Dialog(app, no_room()))
            return
        # A new device's nameless player would otherwise linger beside the first real one.
        app.stack.push(EditPlayer(app, app.player if is_unused(app) else None, self._choose))

    def _rename(self) -> None:
        self._paged_to = None
        self.app.stack.push(EditPlayer(self.app, self.app.player))

    def _ask_to_delete(self) -> None:
        app, player = self.app, self.app.player
        choices = [
            Choice("keep", _("Keep")),
            Choice("confirm", _("Delete"), partial(self._delete, player), file_icons.dustbin),
        ]
        words = _("Delete {name}? All their coins and progress will be gone for good.")
        face = portrait(AVATARS[player.avatar], 72)
        app.stack.push(Dialog(app, words.format(name=self._name()), choices, face))

    def _delete(self, player: Player) -> None:
        self.app.saves.delete_player(player.id)
        self.entered()

    def draw(self, ui: Ui) -> None:
        room = page(self, ui, _("Who is playing?"))
        if ui.portrait:
            panel, room = room.cut_bottom(min(230, max(176, room.h * 0.29)), GAP)
        else:
            panel, room = room.cut_right(max(236, room.w * 0.35), GAP)
        if len(self._players) <= _FEW and ui.portrait:
            room, sky = room.cut_bottom(min(130, room.h * 0.36), GAP)
            aloft(ui, own_rider(self.app.player), sky, lean=-3)
        elif len(self._players) <= _FEW:
            sky, room = room.cut_left(room.w * 0.4, GAP)
            aloft(ui, own_rider(self.app.player), sky, lean=-3)
        player_faces(ui, room, self._pager, self._players, self._choose, self.app.player.id)
        self._draw_panel(ui, panel.at_most(h=330))

    def _draw_panel(self, ui: Ui, panel: Box) -> None:
        app = self.app
        board(ui, panel, 22, INK)
        inside = panel.inset(GAP)
        buttons, top = inside.cut_bottom(inside.h * 0.72, 4)
        self._draw_current(ui, top)
        delete = partial(behind_gate, app, self._ask_to_delete)
        export = partial(export_player, app, app.player)
        # Not the whole suffix: a second download is called "….pushpop (2).json".
        pick = partial(self.pick_file, _("Import a player"), ".json")
        choices = (
            (Choice("rename", _("Edit"), self._rename, file_icons.pencil), DARK),
            (Choice("export", _("Export"), export, file_icons.send_out), DARK),
            (Choice("delete", _("Delete"), delete, file_icons.dustbin), DARK),
            (Choice("add", _("New"), self._add, icons.plus), PLAIN),
            (Choice("import", _("Import"), pick, file_icons.bring_in), PLAIN),
            (Choice("done", _("OK"), self.back, icons.tick), MAIN),
        )
        for (choice, style), place in zip(choices, buttons.grid(6, 3, 5), strict=True):
            control = Control(choice.id, place, choice.label, choice.action, default=style is MAIN)
            button(ui, control, style, choice.icon, 17)

    def _draw_current(self, ui: Ui, box: Box) -> None:
        player = self.app.player
        face, rest = box.cut_left(min(box.h, box.w * 0.24), GAP)
        ui.put(medallion(AVATARS[player.avatar], face.w, PLAYER, Mood.HAPPY), face.centre)
        count = number(balance(player))
        coins, words = rest.cut_right(min(rest.w * 0.6, width(count) * 17 + 44), 4)
        ui.text(self._name(words.w / 15), words.at_most(h=32), 24, WHITE, LEFT)
        coin_count(ui, count, coins.at_most(h=30), PANEL)

"""Choose a Race and an opponent."""

from collections.abc import Iterator
from functools import partial

from game.catalog import Kind
from game.core.session import Seat
from game.pushpop.rules import PRESETS
from scenes.engine import routes
from scenes.engine.dialog import Choice, Dialog
from scenes.engine.i18n import _
from scenes.engine.page import top_right
from scenes.menus.group_setup import GroupSetup
from scenes.menus.size_picker import SizePicker, draw_size, size_label
from scenes.pushpop.games import start_game
from scenes.pushpop.opening import rehearse_opening
from scenes.pushpop.presets import PARTY, chosen_preset, drop_launch_preset
from scenes.table.characters import (
    FRIEND,
    character,
    chosen_opponent,
    drop_launch_opponent,
    opponents,
    title_of,
)
from scenes.table.setup.layout import SetupLayout
from scenes.table.setup.scene import GameSetup, changeable_tile, draw_tray
from sprites.engine.box import Box
from sprites.engine.group import Picture
from sprites.engine.ui import Control, Ui
from sprites.theme import GAP
from sprites.widgets import icons
from sprites.widgets.buttons import round_button


class Setup(GameSetup):
    name, kind = "setup", Kind.PUSHPOP

    @property
    def title(self) -> str:
        return _("Race")

    @property
    def sums(self) -> str:
        return chosen_preset(self.app)

    @property
    def opponent(self) -> str:
        return chosen_opponent(self.app)

    def _choose_preset(self, preset: str) -> None:
        drop_launch_preset(self.app)
        self.app.change_preferences(preset=preset)

    def _pick_size(self) -> None:
        self.app.stack.push(SizePicker(self.app, self.sums, self._choose_preset))

    def keep_opponent(self, opponent: str) -> None:
        drop_launch_opponent(self.app)
        self.app.change_preferences(opponent=opponent)

    def play(self) -> None:
        if self.sums == PARTY:
            self._open_group()
        else:
            super().play()

    def start(self, opponent: Seat) -> None:
        start_game(self.app, PRESETS[self.sums], (opponent,))

    def rehearse_opening(self, screen: Box) -> Iterator[list[Picture]]:
        return rehearse_opening(self.app, screen)

    def _open_group(self) -> None:
        rival = Seat() if self.opponent == FRIEND else Seat(bot=self.opponent)
        self.app.stack.push(GroupSetup(self.app, PRESETS[self.sums], rival))

    def _more(self) -> None:
        app = self.app
        choices = [
            Choice("group", _("3 or 4 players"), self._open_group, icons.people),
            Choice("code", _("A teacher’s code"), partial(app.go, routes.EnterCode()), icons.board),
            Choice("watch", _("Watch two bots"), partial(app.go, routes.WatchBots()), icons.eye),
            Choice("habits", _("My habits"), partial(app.go, routes.Habits()), icons.bulb),
            Choice("close", _("Close")),
        ]
        app.stack.push(Dialog(app, _("More ways to play"), choices))

    def introduction(self) -> str:
        return f"{title_of(self.opponent)}. {_(character(self.opponent).line)}"

    def draw_choices(self, ui: Ui, layout: SetupLayout) -> None:
        round_button(ui, Control("more", top_right(ui), _("More"), self._more), icons.dots)
        room, offered = layout.choices, opponents(self.app)
        size, rivals = (
            room.cut_left(room.w * 0.32, 12) if layout.is_low else room.cut_top(room.h * 0.36, GAP)
        )
        label = f"{_('Which sums?')} {size_label(self.sums)}"
        change = Control("size", draw_tray(ui, size, _("Which sums?")), label, self._pick_size)
        draw_size(ui, changeable_tile(ui, change), self.sums)
        self.draw_rivals(ui, rivals, offered, (len(offered) + 1) // 2, shows_levels=True)

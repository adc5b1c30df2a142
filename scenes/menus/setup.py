"""Choose a Race and an opponent."""

from collections.abc import Iterator
from functools import partial

from game.core.session import Seat
from game.pushpop.rules import PRESETS
from scenes.engine import routes
from scenes.engine.dialog import Choice, Dialog
from scenes.engine.i18n import _, number
from scenes.engine.notation import sum_terms, sum_text
from scenes.engine.page import top_right
from scenes.menus.group_setup import GroupSetup
from scenes.pushpop.games import start_game
from scenes.pushpop.opening import rehearse_opening
from scenes.pushpop.presets import OFFERS, PARTY, chosen_preset, drop_launch_preset, preset_name
from scenes.table.characters import (
    FRIEND,
    character,
    chosen_opponent,
    drop_launch_opponent,
    opponents,
    title_of,
)
from scenes.table.setup.layout import SetupLayout
from scenes.table.setup.scene import GameSetup, draw_tray
from sprites.engine.box import Box
from sprites.engine.group import Picture
from sprites.engine.tween import clamp
from sprites.engine.ui import Control, Ui
from sprites.maths.equation import equation
from sprites.theme import FAINT, GAP, INK
from sprites.widgets import icons
from sprites.widgets.buttons import (
    Style,
    chosen_mark,
    pill,
    round_button,
    switch,
    tile,
)


class Setup(GameSetup):
    name = "setup"

    @property
    def title(self) -> str:
        return _("Choose a game")

    @property
    def sums(self) -> str:
        return chosen_preset(self.app)

    @property
    def opponent(self) -> str:
        return chosen_opponent(self.app)

    def _choose_preset(self, preset: str) -> None:
        drop_launch_preset(self.app)
        self.app.change_preferences(preset=preset)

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
        presets, rivals = (
            room.cut_left(room.w * 0.51, 10) if layout.is_low else room.cut_top(room.h * 0.45, GAP)
        )
        self._draw_presets(ui, draw_tray(ui, presets, _("Which sums?")))
        self.draw_rivals(ui, rivals, offered, (len(offered) + 1) // 2, shows_levels=True)
        is_on = self.app.player.preferences.does_maths
        toggle = partial(self.app.change_preferences, does_maths=not is_on)
        switch(ui, Control("does-maths", layout.extra, _("I do the maths"), toggle, chosen=is_on))

    def _draw_presets(self, ui: Ui, box: Box) -> None:
        places = box.grid(len(OFFERS), (len(OFFERS) + 1) // 2, 4)
        for (preset, offer), place in zip(OFFERS.items(), places, strict=True):
            label = f"{preset_name(preset)}: {sum_text(offer.score, offer.card, False)}"
            chosen = preset == self.sums
            face = tile(
                ui,
                Control(preset, place, label, partial(self._choose_preset, preset), chosen=chosen),
            )
            inside = face.inset(3, 5).at_most(h=100)
            if inside.h > 76 and inside.w > 80:
                goal, inside = inside.cut_bottom(22)
                pill(ui, number(PRESETS[preset].goal), goal, Style(FAINT, INK), 12, icons.flag)
            age, example = inside.rows(2)
            ui.text(preset_name(preset), age.at_most(h=22), clamp(face.w // 5.2, 12, 18))
            equation(ui, sum_terms(offer.score, offer.card, False), example.inset(2, 0), 26)
            if chosen:
                chosen_mark(ui, face.moved(2, -6))

"""Choose a game and an opponent."""

from functools import partial

from game.core.session import Seat
from game.pushpop.rules import PRESETS
from scenes.engine import routes
from scenes.engine.dialog import Choice, Dialog
from scenes.engine.i18n import _, number
from scenes.engine.notation import sum_terms, sum_text
from scenes.engine.page import margin, page, top_right
from scenes.engine.scene import Scene
from scenes.menus.group_setup import GroupSetup
from scenes.menus.pick_friend import PickFriend
from scenes.pushpop.games import start_game
from scenes.pushpop.presets import OFFERS, PARTY, chosen_preset, drop_launch_preset, preset_name
from scenes.table.characters import (
    FRIEND,
    character,
    chosen_opponent,
    drop_launch_opponent,
    opponents,
    title_of,
)
from sprites.characters.avatars import two_children
from sprites.characters.faces import Head, portrait
from sprites.engine.box import Box
from sprites.engine.canvas import LEFT
from sprites.engine.shapes import plate
from sprites.engine.tween import clamp
from sprites.engine.ui import Control, Ui
from sprites.maths.equation import equation
from sprites.theme import FAINT, GAP, INK, PANEL, WHITE
from sprites.widgets import icons
from sprites.widgets.buttons import (
    MAIN,
    Style,
    button,
    chosen_mark,
    face_button,
    pill,
    switch,
    tile,
)


class Setup(Scene):
    name = "setup"
    between_games = True

    @property
    def _preset(self) -> str:
        return chosen_preset(self.app)

    @property
    def _opponent(self) -> str:
        return chosen_opponent(self.app)

    def _choose_preset(self, preset: str) -> None:
        drop_launch_preset(self.app)
        self.app.change_preferences(preset=preset)

    def _choose_opponent(self, opponent: str) -> None:
        drop_launch_opponent(self.app)
        self.app.change_preferences(opponent=opponent)
        self.app.say(self._line())

    def play(self) -> None:
        app = self.app
        if self._preset == PARTY:
            self._open_group()
        elif self._opponent != FRIEND:
            self._start(Seat(bot=self._opponent))
        elif others := [player for player in app.saves.players() if player.id != app.player.id]:
            app.stack.push(PickFriend(app, others, self._start))
        else:
            self._start(Seat())

    def _start(self, opponent: Seat) -> None:
        start_game(self.app, PRESETS[self._preset], (opponent,))

    def _open_group(self) -> None:
        rival = Seat() if self._opponent == FRIEND else Seat(bot=self._opponent)
        self.app.stack.push(GroupSetup(self.app, PRESETS[self._preset], rival))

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

    def _line(self) -> str:
        if self._opponent == FRIEND:
            return _("Take turns on this device. Your cards stay secret.")
        return f"{title_of(self._opponent)}. {_(character(self._opponent).line)}"

    def draw(self, ui: Ui) -> None:
        room, gap = page(self, ui, _("Choose a game")), margin(ui)
        button(ui, Control("more", top_right(ui), _("More"), self._more), icon=icons.dots)
        if ui.portrait:
            room = room.at_most(h=780)
            play, room = room.cut_bottom(clamp(room.h * 0.11, 56, 76), GAP)
            mode, room = room.cut_bottom(clamp(room.h * 0.09, 48, 52), gap - 2)
            line, room = room.cut_bottom(min(76, room.h * 0.14), gap - 2)
            presets, rivals = room.rows(2, gap - 4)
        else:
            bottom, room = room.cut_bottom(min(72, room.h * 0.21), gap - 2)
            mode, play = bottom.columns(2, gap + 6)
            line, room = room.cut_bottom(min(70, room.h * 0.22), gap - 2)
            presets, rivals = room.at_most(h=330).cut_left((room.w - gap) * 0.51, gap + 2)
        self._draw_presets(ui, _headed(ui, presets, _("Which sums?")))
        self._draw_opponents(ui, _headed(ui, rivals, _("Who will you play?")))
        self._draw_line(ui, line)
        does_maths = self.app.player.preferences.does_maths
        toggle = partial(self.app.change_preferences, does_maths=not does_maths)
        switch(ui, Control("does-maths", mode, _("I do the maths"), toggle, chosen=does_maths))
        button(ui, Control("start", play, _("Play"), self.play, default=True), MAIN, icons.play, 30)

    def _draw_presets(self, ui: Ui, box: Box) -> None:
        places = box.grid(len(OFFERS), _across(len(OFFERS)), 4)
        for (preset, offer), place in zip(OFFERS.items(), places, strict=True):
            label = f"{preset_name(preset)}: {sum_text(offer.score, offer.card, False)}"
            chosen = preset == self._preset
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
                chosen_mark(ui, face)

    def _draw_opponents(self, ui: Ui, box: Box) -> None:
        offered = opponents(self.app)
        across = _across(len(offered))
        places = box.grid(2 * across, across, 4)
        # The friend comes last and has the longest name, so a spare place goes there.
        places[len(offered) - 1 :] = [places[len(offered) - 1].joined(places[-1])]
        for opponent, place in zip(offered, places, strict=True):
            name = _("A friend") if opponent == FRIEND else character(opponent).name
            choose = partial(self._choose_opponent, opponent)
            control = Control(opponent, place, name, choose, chosen=opponent == self._opponent)
            face_button(ui, control, _head(opponent), name, character(opponent).level)

    def _draw_line(self, ui: Ui, box: Box) -> None:
        plate(ui, box, PANEL, 16)
        face, words = box.inset(8, 3).cut_left(min(box.h, 56), 6)
        ui.put(portrait(_head(self._opponent), min(face.w, face.h)), face.centre)
        ui.text(self._line(), words, 19, WHITE, LEFT)


def _headed(ui: Ui, box: Box, heading: str) -> Box:
    """Draws a heading, and returns the room under it."""
    words, rest = box.cut_top(clamp(box.h * 0.15, 20, 32), 5)
    ui.text(heading, words.inset(4, 0), 22, align=LEFT)
    return rest


def _across(count: int) -> int:
    """How many columns hold this many things in two rows."""
    return (count + 1) // 2


def _head(opponent: str) -> Head:
    return two_children if opponent == FRIEND else character(opponent).head

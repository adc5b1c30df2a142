"""Choose a game and an opponent."""

from collections import defaultdict
from functools import partial

from game.core.session import Seat
from game.pushpop.rules import PRESETS
from scenes.engine import routes
from scenes.engine.app import App
from scenes.engine.dialog import Choice, Dialog
from scenes.engine.i18n import _, number
from scenes.engine.notation import sum_terms, sum_text
from scenes.engine.page import page, top_right
from scenes.engine.scene import Scene
from scenes.menus.group_setup import GroupSetup
from scenes.menus.pick_friend import PickFriend
from scenes.menus.setup_layout import (
    NAME_H,
    in_two_rows,
    rival_face,
    rival_pictures,
    rival_rig,
    setup_layout,
    under_heading,
)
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
from sprites.engine.ambient import bob
from sprites.engine.box import Box
from sprites.engine.group import moving
from sprites.engine.lettering import line_art, width
from sprites.engine.shapes import disc, plate
from sprites.engine.tween import clamp
from sprites.engine.ui import Control, Rehearsal, Ui
from sprites.maths.equation import equation
from sprites.theme import FAINT, HIGHLIGHT, INK, PAPER, WHITE
from sprites.widgets import icons
from sprites.widgets.boards import tray
from sprites.widgets.buttons import (
    MAIN,
    Style,
    button,
    chosen_mark,
    pill,
    round_button,
    switch,
    tile,
)
from sprites.widgets.captions import caption, speech_bubble


class Setup(Scene):
    name = "setup"
    between_games = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        # One for each choice of game, since the loop plays a rehearsal only once.
        self._rehearsals: defaultdict[tuple[str, str], Rehearsal] = defaultdict(
            lambda: partial(rehearse_opening, app)
        )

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
        layout = setup_layout(ui.box)
        # First, since its envelope rises behind the rest.
        rival = rival_rig(self.app, self._opponent, layout.scale)
        ui.put(moving(rival, bob(3, 4.2)), layout.rim)
        page(self, ui, _("Choose a game"))
        round_button(ui, Control("more", top_right(ui), _("More"), self._more), icons.dots)
        self._draw_presets(ui, layout.presets)
        self._draw_opponents(ui, layout.rivals)
        mouth = layout.rim[0], layout.rim[1] - 60 * layout.scale
        speech_bubble(ui, self._line(), layout.speech, mouth, 18)
        ui.upcoming += rival_pictures(self.app, ui.box)
        ui.rehearsal = self._rehearsals[self._preset, self._opponent]
        mode, play = layout.mode, layout.play
        does_maths = self.app.player.preferences.does_maths
        toggle = partial(self.app.change_preferences, does_maths=not does_maths)
        switch(ui, Control("does-maths", mode, _("I do the maths"), toggle, chosen=does_maths))
        button(ui, Control("start", play, _("Play"), self.play, default=True), MAIN, icons.play, 30)

    def _draw_presets(self, ui: Ui, box: Box) -> None:
        _draw_heading(ui, box, _("Which sums?"))
        places = in_two_rows(box, len(OFFERS), 4)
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
                chosen_mark(ui, face.moved(2, -6))

    def _draw_opponents(self, ui: Ui, box: Box) -> None:
        _draw_heading(ui, box, _("Who will you play?"))
        offered = opponents(self.app)
        for opponent, place in zip(offered, in_two_rows(box, len(offered), 2), strict=True):
            name = _("A friend") if opponent == FRIEND else character(opponent).name
            choose, chosen = partial(self._choose_opponent, opponent), opponent == self._opponent
            ui.add(Control(opponent, place, name, choose, chosen=chosen))
            words, above = place.cut_bottom(NAME_H, -NAME_H / 2)
            side = min(above.w - 6, above.h)
            face = above.at_most(side, side)
            zoom = 0.94 if ui.attention.held == opponent else 1
            ui.put(rival_face(opponent, place, chosen), face.centre, zoom)
            tag = words.at_most(width(name) * 14 + 14)._replace(y=face.bottom - NAME_H / 2)
            plate(ui, tag, HIGHLIGHT if chosen else PAPER, NAME_H / 2)
            ui.text(name, tag, 14)
            if level := character(opponent).level:
                ui.put(disc(19, INK), face.at(0.06, 0.18))
                ui.put(line_art(str(level), 14, WHITE), face.at(0.06, 0.18))
            if chosen:
                chosen_mark(ui, face.moved(0, 6))


def _draw_heading(ui: Ui, box: Box, heading: str) -> None:
    """Draws a tray for a group of choices, with its heading astride the top edge."""
    words = under_heading(box)[0]
    tray(ui, box.cut_top(words.h / 2)[1].inset(-4, -3).moved(0, 1))
    caption(ui, heading, words, 17)

"""The first screen."""

from game.pushpop.cards import parse_card
from game.pushpop.sitting import Sitting
from scenes.app import App
from scenes.cast import CHARACTERS, bot_rider, player_rider
from scenes.dialog import Choice
from scenes.how_to_play import HowToPlay
from scenes.i18n import _
from scenes.notation import card_art
from scenes.page import margin
from scenes.scene import Scene
from scenes.settings import SettingsScene
from scenes.setup import Setup
from scenes.table.games import resume, saved_game
from scenes.table.teaching import first_game
from sprites import icons
from sprites.art import tilted
from sprites.balloons import RIG_HEIGHT, balloon, basket, bob
from sprites.box import Box
from sprites.faces import Mood
from sprites.logo import logo
from sprites.scenery import landscape
from sprites.theme import GAP
from sprites.ui import Control, Ui
from sprites.widgets import DARK, MAIN, PLAIN, button

_FAN = (("+2", 21), ("-5", 7), ("x4", -7), ("/3", -21))


class Title(Scene):
    name = "title"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._under_way: Sitting | None = None

    def entered(self) -> None:
        self.app.player = self.app.saves.current_player()
        self._under_way = saved_game(self.app)

    def _resume(self) -> None:
        # Another window may have played on since this screen was drawn.
        self.entered()
        if self._under_way:
            self.app.stack.push(resume(self.app, self._under_way))

    def _choose_game(self) -> None:
        self.app.stack.reset(Setup(self.app))

    def _teach(self) -> None:
        self.app.stack.reset(first_game(self.app, self._choose_game))

    def _main_choice(self) -> Choice:
        if self._under_way:
            return Choice("resume", _("Keep playing"), self._resume, icons.play)
        wishes = self.app.wishes
        asked = wishes.preset or wishes.opponent or wishes.seed is not None
        start = self._choose_game if self.app.player.taught or asked else self._teach
        return Choice("play", _("Play"), start, icons.play)

    def _big_choices(self) -> list[Choice]:
        return (
            [Choice("new", _("New game"), self._choose_game, icons.cards)]
            if self._under_way
            else []
        )

    def _small_choices(self) -> list[Choice]:
        app, push = self.app, self.app.stack.push
        return [
            Choice(
                "how", _("How to play"), lambda: push(HowToPlay(app, self._teach)), icons.question
            ),
            Choice("settings", _("Settings"), lambda: push(SettingsScene(app)), icons.cog),
        ]

    def draw(self, ui: Ui) -> None:
        landscape(ui, ui.box, 64)
        edge = margin(ui)
        room = ui.box.inset(edge)
        big, small = self._big_choices(), self._small_choices()
        row = min(76, max(54, room.h * (0.095 if ui.portrait else 0.15)))
        rows = (len(big) + 1) // 2
        menu_h = row * 1.2 + (rows + 1) * (row + GAP)
        if ui.portrait:
            menu, picture = room.at_most(460).cut_bottom(menu_h + room.h * 0.04, GAP)
            menu = menu.cut_top(menu_h)[0]
        else:
            menu, picture = room.at_most(1040).cut_right(min(400, room.w * 0.5), edge)
            menu = menu.at_most(999, menu_h)
        self._draw_picture(ui, picture)
        main, menu = menu.cut_top(row * 1.2, GAP)
        name, label, action, icon = self._main_choice()
        button(ui, Control(name, main, label, action, default=True), MAIN, icon, 36)
        last, menu = menu.cut_bottom(row, GAP)
        places = menu.grid(len(big), min(2, len(big)) or 1, GAP) + last.columns(len(small), GAP)
        for choice, place in zip(big + small, places, strict=True):
            style = PLAIN if choice in big else DARK
            button(
                ui,
                Control(choice.id, place, choice.label, choice.action),
                style,
                choice.icon,
                22 if choice in big else 18,
            )

    def _draw_picture(self, ui: Ui, box: Box) -> None:
        box = box.at_most(560, 470)
        name, rest = box.cut_top(min(130, box.h * 0.28))
        logo(ui, name)
        words, rest = rest.cut_top(30)
        ui.text(_("The maths card game"), words, 22)
        radius = round(min(rest.w * 0.14, rest.h / 4.2))
        opponent = self.app.player.preferences.opponent
        me = player_rider(self.app.player)
        riders = (
            me._replace(name=me.name if self.app.player.name else _("You")),
            bot_rider(opponent if opponent in CHARACTERS else "buddy"),
        )
        for seat, rider in enumerate(riders):
            x = rest.right - radius - 2 if seat else rest.x + radius + 2
            y = rest.centre[1] - radius * (RIG_HEIGHT / 2 - 1) + radius * (0.3 if seat else -0.25)
            centre = x, y + bob(ui.clock, ui.liveliness, seat, radius)
            basket(ui, rider, Mood.CALM if seat else Mood.HAPPY, centre, radius)
            balloon(ui, rider, ("48", "12")[seat], centre, radius)
        w = round(min((rest.w - 4 * radius) * 0.37, rest.h * 0.42))
        for index, (card, angle) in enumerate(_FAN):
            place = (
                rest.centre[0] + (index - 1.5) * w * 0.56,
                rest.centre[1] + abs(angle) * w * 0.009,
            )
            ui.put(tilted(card_art(parse_card(card), w), angle), place)

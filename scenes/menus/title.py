"""The first screen."""

from functools import partial

from game.catalog import OTHER_GAMES
from game.maths.cards import Op, parse_card
from scenes.engine import routes
from scenes.engine.dialog import Choice
from scenes.engine.i18n import _, number, sign
from scenes.engine.page import margin
from scenes.engine.scene import Scene
from scenes.table.characters import FRIEND, bot_rider, chosen_opponent, guest_rider, own_rider
from sprites.characters.balloons import RIG_HEIGHT, balloon, basket, floating
from sprites.characters.faces import Mood, portrait
from sprites.engine.box import Box
from sprites.engine.shapes import star
from sprites.engine.tween import clamp
from sprites.engine.ui import Control, Ui
from sprites.maths import cards
from sprites.scenery import landscape
from sprites.theme import GAP, OP_COLOURS, PANEL, SKY_BOTTOM, WHITE
from sprites.widgets import icons
from sprites.widgets.buttons import MAIN, PLAIN, Style, button, tile
from sprites.widgets.logo import logo

_FAN = (("+2", 15), ("-5", 5), ("x4", -5), ("/3", -15))
_TOP_H, _EXTRAS_H = 52, 54
# The games stand out, and all else steps back.
_QUIET = Style(SKY_BOTTOM, PANEL)


class Title(Scene):
    name = "title"
    between_games = True
    _under_way = False
    # A link or the command line named a whole game, which the first Play starts.
    invited = False

    def entered(self) -> None:
        # Every way out of class mode ends here, and a reload must not lead back into it.
        self.app.host.forget_link("class")
        self.app.player = self.app.saves.current_player()
        self._under_way = self.app.saves.game(self.app.player.id) is not None

    def _accept(self) -> None:
        self.invited = False
        self.app.go(routes.ChosenGame())

    def _main_choice(self) -> Choice:
        app = self.app
        if self._under_way:
            return Choice(
                "resume", _("Keep playing"), partial(app.go, routes.SavedGame()), icons.play
            )
        if self.invited:
            return Choice("play", _("Play"), self._accept, icons.play)
        asked = app.options.preset or app.options.opponent or app.options.seed is not None
        route = routes.ChooseGame() if app.player.taught or asked else routes.FirstGame()
        return Choice("play", _("Play"), partial(app.go, route), icons.play)

    def _games(self) -> list[tuple[Choice, str]]:
        app = self.app
        puzzles = Choice("puzzles", _("Puzzles"), partial(app.go, routes.Puzzles()), icons.jigsaw)
        games = [(puzzles, OP_COLOURS[Op.MULTIPLY])]
        for kind in filter(app.offers, OTHER_GAMES):
            emblem, one_line = kind.module("sprites", "emblem"), _(kind.title).replace(" ", "\xa0")
            go = partial(app.go, routes.FrontPage(kind))
            games.append((Choice(kind.value, one_line, go, emblem.ICON), emblem.COLOUR))
        return games

    def _extras(self) -> list[Choice]:
        app = self.app
        return [
            Choice("rooms", _("Together"), partial(app.go, routes.Together()), icons.people),
            Choice("class", _("Class"), partial(app.go, routes.Classroom()), icons.board),
            Choice(
                "how",
                _("Rules"),
                partial(app.go, routes.HowToPlay(offers_first_game=True)),
                icons.question,
            ),
            Choice("settings", _("Settings"), partial(app.go, routes.Settings()), icons.cog),
            Choice("adults", _("Adults"), partial(app.go, routes.Adults()), icons.lock),
        ]

    def draw(self, ui: Ui) -> None:
        landscape(ui, ui.box, 64)
        edge = margin(ui)
        room = ui.box.inset(edge)
        row = clamp(room.h * (0.1 if ui.portrait else 0.16), 62, 84)
        menu_h = row * 2.25 + _EXTRAS_H + 2 * edge
        if ui.portrait:
            top, room = room.cut_top(_TOP_H, 2)
            menu, picture = room.at_most(460).cut_bottom(menu_h + room.h * 0.03, GAP)
            menu = menu.cut_top(menu_h)[0]
        else:
            menu, picture = room.at_most(1040).cut_right(clamp(room.w * 0.46, 300, 420), edge)
            top, menu = menu.cut_top(_TOP_H, GAP)
            menu = menu.at_most(h=menu_h)
        self._draw_picture(ui, picture)
        self._draw_menu(ui, menu, row, edge)
        self._draw_player(ui, top)

    def _draw_menu(self, ui: Ui, menu: Box, row: float, gap: float) -> None:
        main, menu = menu.cut_top(row * 1.25, gap)
        extras, games = menu.cut_bottom(_EXTRAS_H, gap)
        place, narrower = main.cut_right(main.w * 0.27, GAP)
        if self._draw_beside_play(ui, place):
            main = narrower
        play = self._main_choice()
        button(
            ui, Control(play.id, main, play.label, play.action, default=True), MAIN, play.icon, 38
        )
        self._draw_games(ui, games)
        choices = self._extras()
        for choice, place in zip(choices, extras.columns(len(choices), 3), strict=True):
            button(ui, Control(choice.id, place, choice.label, choice.action), _QUIET, choice.icon)

    def _draw_beside_play(self, ui: Ui, box: Box) -> bool:
        """Draws the button beside Play, and returns whether there is one."""
        app, other_game = self.app, partial(self.app.go, routes.ChooseGame())
        if self._under_way:
            button(ui, Control("new", box, _("New game"), other_game), PLAIN, icons.plus, 16)
        elif self.invited:
            button(ui, Control("new", box, _("Change"), other_game), PLAIN, icons.dots, 16)
        elif not app.player.taught and app.host.has_voice(app.language):
            # A child who can't read would never find it in the settings.
            on = app.settings.read_aloud
            voice = Control("read_aloud", box, _("Read aloud"), self._switch_voice, chosen=on)
            button(ui, voice, PLAIN, icons.speaker, 16, _("Listen"))
        else:
            return False
        return True

    def _switch_voice(self) -> None:
        self.app.change_settings(read_aloud=not self.app.settings.read_aloud)
        if self.app.settings.read_aloud:
            self.app.say(_("I will read to you. Tap the biggest button to play!"))

    def _draw_games(self, ui: Ui, box: Box) -> None:
        games, player = self._games(), self.app.player
        for (choice, colour), place in zip(games, box.columns(len(games), GAP), strict=True):
            control = Control(choice.id, place, choice.label, choice.action)
            button(ui, control, Style(colour, WHITE), choice.icon, 26)
            if (
                choice.id == "puzzles"
                and player.taught
                and not player.daily_stars(self.app.today())
            ):
                ui.put(star(26), (place.right - 9, place.y + 5))
                ui.descriptions.append(_("A new puzzle is waiting today."))

    def _draw_player(self, ui: Ui, bar: Box) -> None:
        player, rider = self.app.player, own_rider(self.app.player)
        who, stars = (
            bar.cut_left(min(190, bar.w * 0.54))[0],
            bar.cut_right(min(150, bar.w * 0.42))[0],
        )
        label = _("Players: {name}").format(name=player.name or rider.name)
        face = tile(ui, Control("players", who, label, partial(self.app.go, routes.Players())))
        mark, words = face.inset(6, 3).cut_left(42, 4)
        ui.put(portrait(rider.head, 42), mark.centre)
        ui.text(rider.name if player.name else _("Who are you?"), words, 19)
        label = _("My stars: {count}").format(count=number(player.stars))
        face = tile(ui, Control("progress", stars, label, partial(self.app.go, routes.Journey())))
        mark, words = face.inset(8, 3).cut_left(34, 4)
        ui.put(star(34), mark.centre)
        ui.text(number(player.stars), words, 24)

    def _draw_picture(self, ui: Ui, box: Box) -> None:
        box = box.at_most(560, 470)
        name, rest = box.cut_top(min(130, box.h * 0.3))
        logo(ui, name)
        words, rest = rest.cut_top(min(30, box.h * 0.1))
        ui.text(_("The maths card game"), words, 22)
        radius = round(min(rest.w * 0.14, rest.h / 4.2))
        me, opponent = own_rider(self.app.player), chosen_opponent(self.app)
        riders = me, guest_rider(1, [me]) if opponent == FRIEND else bot_rider(opponent)
        for seat, rider in enumerate(riders):
            x = rest.right - radius - 2 if seat else rest.x + radius + 2
            y = rest.centre[1] - radius * (RIG_HEIGHT / 2 - 1) + radius * (0.3 if seat else -0.25)
            centre = x, y
            with ui.moving(floating(seat, radius), centre):
                basket(ui, rider, Mood.CALM if seat else Mood.HAPPY, centre, radius)
                balloon(ui, rider, ("48", "12")[seat], centre, radius)
        w = round(min((rest.w - 4 * radius) * 0.29, rest.h * 0.42))
        for index, (text, angle) in enumerate(_FAN):
            place = (
                rest.centre[0] + (index - 1.5) * w * 0.78,
                rest.centre[1] + abs(angle) * w * 0.012,
            )
            # Without its word, which the next card would cut short.
            card = parse_card(text)
            ui.put(cards.face(card, sign(card.op), w), place, angle=-angle)

"""Shows a child who played before there was a journey where their stars and their game went."""

from functools import partial

from game.catalog import Kind
from game.hangar.shop import balance
from scenes.engine.app import App
from scenes.engine.i18n import _, number
from scenes.engine.menu import Menu
from scenes.engine.page import page
from scenes.journey.play_on import begin_lesson
from scenes.menus.game_pictures import poster_of
from scenes.menus.title_art import games_picture
from scenes.table.characters import own_rider
from sprites.engine.box import Box
from sprites.engine.group import Picture, sized
from sprites.engine.shapes import plate
from sprites.engine.ui import Control, Ui
from sprites.props import coin, pale_star
from sprites.theme import GAP, INK, PANEL, WHITE
from sprites.widgets import icons
from sprites.widgets.boards import board
from sprites.widgets.buttons import MAIN, button
from sprites.widgets.icons import icon_art

_WORDS_H, _NAME_H, _ARROW_W, _CORNER = 50, 28, 36, 12
# The width that a picture is drawn for.
_PICTURE = 76


class WelcomeBack(Menu):
    name = "welcome-back"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._of_stars = _("Your stars are coins now.")
        self._of_race = _("Your game is the Race, under Games.")
        app.say(f"{self._of_stars} {self._of_race}")

    def draw(self, ui: Ui) -> None:
        room = page(self, ui, _("What’s new"))
        room = room.at_most(400, 640) if ui.portrait else room.at_most(800, 380)
        ok, room = room.cut_bottom(min(72, room.h * 0.22), GAP + 2)
        stars, race = room.rows(2, GAP) if ui.portrait else room.columns(2, GAP)

        old, new = _draw_card(ui, stars, self._of_stars)
        count = number(balance(self.app.player))
        _draw_picture(ui, old, pale_star(60), count)
        _draw_picture(ui, new, coin(60), count)

        door, game = _draw_card(ui, race, self._of_race)
        _draw_picture(ui, door, games_picture(), _("Games"))
        poster = poster_of(Kind.PUSHPOP)
        plate(ui, game, poster.sky, _CORNER)
        poster.draw(ui, game.cut_bottom(_NAME_H)[1], own_rider(self.app.player))
        _draw_name(ui, game, _("Race"), poster.band)

        control = Control(
            "ok", ok.at_most(300), _("OK"), partial(begin_lesson, self.app), default=True
        )
        button(ui, control, MAIN, icons.tick, 26)


def _draw_card(ui: Ui, box: Box, text: str) -> tuple[Box, Box]:
    """Returns the places of two pictures, with an arrow from one to the other."""
    board(ui, box, 22)
    words, above = box.inset(10).cut_bottom(_WORDS_H, 2)
    ui.text(text, words, 20)
    first, second = above.at_most(h=above.w * 0.5).columns(2, _ARROW_W)
    ui.put(icon_art(icons.onward, _ARROW_W - GAP, INK), above.centre)
    return first, second


def _draw_picture(ui: Ui, box: Box, picture: Picture, name: str) -> None:
    plate(ui, box, PANEL, _CORNER)
    above = box.cut_bottom(_NAME_H)[1]
    ui.put(sized(picture, round(min(above.w * 0.85, above.h) / _PICTURE, 1)), above.centre)
    _draw_name(ui, box, name, INK)


def _draw_name(ui: Ui, box: Box, name: str, fill: str) -> None:
    band = box.cut_bottom(_NAME_H)[0]
    plate(ui, band, fill, _CORNER)
    ui.text(name, band.inset(4, 0), 20, WHITE)

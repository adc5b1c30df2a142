"""The games that can be played outside the journey, each as a big picture."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from game.catalog import GAMES, Kind
from scenes.engine import routes
from scenes.engine.app import App
from scenes.engine.i18n import _
from scenes.engine.menu import Menu
from scenes.engine.page import page
from scenes.engine.rehearsing import rehearse
from scenes.menus import game_pictures
from scenes.menus.game_pictures import Poster
from scenes.table.characters import own_rider
from scenes.table.game_words import game_name
from scenes.table.preferring import preferred_game, way_into
from scenes.table.saving import saved_session
from sprites.engine.ambient import pulse
from sprites.engine.box import Box
from sprites.engine.group import Picture, moving
from sprites.engine.shapes import plate
from sprites.engine.svg import svg
from sprites.engine.ui import Control, Ui
from sprites.theme import GAP, HIGHLIGHT, INK, TARGET, WHITE
from sprites.widgets import icons
from sprites.widgets.buttons import MAIN, PLAIN, Style, button, pill, tile

# A tap on these goes straight to the table. The others have a front page, which offers to resume.
_BALLOON_GAMES = Kind.PUSHPOP, Kind.STARHUNT
# A picture's height, in widths.
_TALLEST = 1.6
_NAME_H, _BORDER, _CORNER = 40, 5, 12
_FLAG_H = 20


class _Entry(NamedTuple):
    id: str
    name: str
    poster: Poster
    route: routes.Route
    is_unfinished: bool = False
    # Where a tap on the picture would resume a game.
    new_game: routes.Route | None = None


def _entry(app: App, kind: Kind) -> _Entry:
    name = game_name(kind)
    saved = saved_session(app, kind.rulebook, kind.value)
    is_unfinished, poster = bool(saved and not saved.is_finished), game_pictures.poster_of(kind)
    if kind not in _BALLOON_GAMES:
        return _Entry(kind.value, name, poster, routes.FrontPage(kind), is_unfinished)
    new_game = routes.ChooseGame(kind) if is_unfinished else None
    return _Entry(kind.value, name, poster, way_into(app, kind), is_unfinished, new_game)


class Games(Menu):
    name = "games"
    between_games = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.entered()

    def entered(self) -> None:
        puzzles = _Entry("puzzles", _("Puzzles"), game_pictures.PUZZLES, routes.Puzzles())
        offered = filter(self.app.offers, GAMES)
        self._entries = [*(_entry(self.app, kind) for kind in offered), puzzles]

    def draw(self, ui: Ui) -> None:
        room, count = page(self, ui, _("Games")), len(self._entries)
        across = 2 if ui.portrait else count
        down = -(-count // across)
        room = room.at_most(h=down * room.w / across * _TALLEST)
        for entry, cell in zip(self._entries, room.grid(count, across, GAP), strict=True):
            new, rest = cell.cut_bottom(TARGET, 4)
            self._draw_picture(ui, rest if entry.new_game else cell, entry)
            if entry.new_game:
                label = f"{entry.name}: {_('New game')}"
                start = Control(f"new-{entry.id}", new, label, partial(self.app.go, entry.new_game))
                button(ui, start, PLAIN, icons.plus, 18, _("New game"))
        ui.rehearsal = self._rehearse

    def _draw_picture(self, ui: Ui, box: Box, entry: _Entry) -> None:
        is_default = entry.id == preferred_game(self.app).value
        label = f"{entry.name}: {_('Keep playing')}" if entry.is_unfinished else entry.name
        go = partial(self.app.go, entry.route)
        control = Control(entry.id, box, label, go, default=is_default)
        inside = tile(ui, control, MAIN if is_default else PLAIN).inset(_BORDER)
        band, scene = inside.cut_bottom(_NAME_H + _FLAG_H * entry.is_unfinished)
        plate(ui, inside, entry.poster.sky, _CORNER)
        entry.poster.draw(ui, scene, own_rider(self.app.player))
        plate(ui, band, entry.poster.band, _CORNER)
        name, flag = band.inset(4, 0).cut_bottom(_NAME_H)
        ui.text(entry.name, name, 24, WHITE)
        if entry.is_unfinished:
            flag = flag.inset(0, -3).moved(0, -3)
            pill(ui, _("Keep playing"), flag, Style(HIGHLIGHT, INK), 14, icons.play)
        elif is_default:
            ui.put(moving(svg("games/go"), pulse(0.06, 2.2)), (scene.right - 22, scene.bottom - 14))

    def _rehearse(self, screen: Box) -> Iterator[list[Picture]]:
        """The imports wait until now, so that this page opens before the games have loaded."""
        from scenes.menus.setup import Setup
        from scenes.starhunt.opening import rehearse_lesson
        from scenes.starhunt.setup import HuntSetup

        app = self.app
        yield from rehearse(Setup(app.understudy()), screen)
        yield from rehearse(HuntSetup(app.understudy()), screen)
        if not app.player.hunt_taught:
            yield from rehearse_lesson(app, screen)

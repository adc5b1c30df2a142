"""The buttons over the map that lead elsewhere: the hangar, today's flight and the facts."""

from functools import partial

from game.hangar.shop import balance
from game.journey.flight import LEGS, legs_done
from scenes.engine import routes
from scenes.engine.app import App
from scenes.engine.i18n import _, ngettext, number
from scenes.journey.map_view import Buttons
from sprites.engine.box import Box
from sprites.engine.shapes import disc
from sprites.engine.ui import Control, Ui
from sprites.journey import mosaic
from sprites.journey.maps.lands import piece
from sprites.theme import FAINT, INK, LEAF, PANEL_LIGHT, QUIET
from sprites.widgets.boards import coin_count
from sprites.widgets.buttons import tile

_COINS_H, _PIP, _FLIGHT_W = 36, 9, 60


def draw_ways_out(app: App, ui: Ui, buttons: Buttons) -> None:
    _draw_flight(app, ui, buttons.flight)
    facts = Control("facts", buttons.facts, _("My pictures"), partial(app.go, routes.Facts()))
    face = tile(ui, facts)
    ui.put(mosaic.emblem(round(face.h * 0.72)), face.centre)
    draw_coins(app, ui, buttons.coins)


def draw_coins(app: App, ui: Ui, box: Box) -> None:
    coins = balance(app.player)
    total = ngettext("{count} coin", "{count} coins", coins).format(count=number(coins))
    ui.add(Control("hangar", box, f"{_('Hangar')}: {total}", partial(app.go, routes.Hangar())))
    is_lit = "hangar" in (ui.attention.held, ui.attention.hovered)
    coin_count(ui, number(coins), box.at_most(h=_COINS_H), PANEL_LIGHT if is_lit else INK)


def _draw_flight(app: App, ui: Ui, box: Box) -> None:
    """A pip is filled for each leg that is done."""
    done = legs_done(app.player, app.today())
    count = _("{done} of {asked}").format(done=number(done), asked=number(LEGS))
    label = ": ".join((_("Today’s flight"), count))
    face = tile(ui, Control("flight", box, label, partial(app.go, routes.TodaysFlight())))
    pips, above = face.inset(7, 4).cut_bottom(_PIP + 3)
    ui.put(piece("flight", round(above.w / _FLIGHT_W, 2)), above.centre)
    for leg, place in enumerate(pips.columns(LEGS)):
        ui.put(disc(_PIP + 1, LEAF if leg < done else QUIET), place.centre)
        if leg >= done:
            ui.put(disc(_PIP - 2, FAINT), place.centre)

"""The cards thrown so far this round, trick by trick."""

from collections.abc import Sequence

from game.maths.exact import AnyCard
from game.pushpop.state import Game
from scenes.engine.app import App
from scenes.engine.dialog import sheet
from scenes.engine.i18n import _
from scenes.engine.notation import card_art, card_terms, card_text
from scenes.engine.scene import Scene
from sprites.characters.balloons import Rider
from sprites.characters.faces import medallion
from sprites.engine.box import Box
from sprites.engine.group import tilted
from sprites.engine.shapes import plate
from sprites.engine.ui import Control, Ui
from sprites.maths.cards import SHAPE, back
from sprites.maths.equation import equation
from sprites.theme import GAP, HIGHLIGHT, PAPER, WHITE
from sprites.widgets.buttons import MAIN, button

_LINE = 84
# A narrower card's number would be too small to read.
_LEAST_CARD = 36


class ThrownCards(Scene):
    name = "thrown"
    overlay = True

    def __init__(self, app: App, riders: Sequence[Rider], game: Game) -> None:
        super().__init__(app)
        self._riders, self._game = riders, game

    def draw(self, ui: Ui) -> None:
        tricks, seats = self._game.thrown, len(self._game.scores)
        lines = len(tricks) + 1 if ui.portrait else seats
        inside = sheet(ui, 380 if ui.portrait else 720, 160 + max(2, lines) * _LINE)
        title, rest = inside.cut_top(40, 4)
        ui.text(_("Thrown this round"), title, 24, WHITE)
        close, room = rest.cut_bottom(54, GAP)
        button(
            ui,
            Control("close", close.at_most(260), _("Close"), self.back, default=True, keys=("c",)),
            MAIN,
        )
        if not tricks:
            words, above = room.cut_bottom(52)
            for place, angle in zip(above.inset(GAP).tiles(2, SHAPE, GAP), (-6, 6), strict=True):
                ui.put(tilted(back(round(place.w)), angle), place.centre)
            ui.text(_("No cards have been thrown yet."), words, 20, WHITE)
            return
        if ui.portrait:
            grid = [row.columns(seats, 6) for row in room.rows(len(tricks) + 1, 4)]
        else:
            columns = room.at_most(110 * (len(tricks) + 1)).columns(len(tricks) + 1, 4)
            grid = [column.rows(seats, 4) for column in columns]
        for rider, cell in zip(self._riders, grid[0], strict=True):
            ui.put(medallion(rider.head, min(cell.w, cell.h, 72), rider.colour), cell.centre)
        for throws, cells in zip(tricks, grid[1:], strict=True):
            best = max(filter(None, throws))
            for rider, card, cell in zip(self._riders, throws, cells, strict=True):
                if card:
                    _draw_card(ui, cell, card, card == best)
                    ui.descriptions.append(f"{rider.name}: {card_text(card)}")


def _draw_card(ui: Ui, cell: Box, card: AnyCard, won: bool) -> None:
    """As it was on the table, or only what it says where the cell is too low for that."""
    w = int(min(cell.w, cell.h / SHAPE))
    if w >= _LEAST_CARD:
        ui.put(card_art(card, w * (0.94 if won else 0.86), won), cell.centre)
        return
    since = len(ui.writings)
    plate(ui, cell, PAPER, 12, HIGHLIGHT if won else "", 5 if won else 0)
    equation(ui, card_terms(card), cell.inset(6, 4), 30)
    ui.read_as(since, "")

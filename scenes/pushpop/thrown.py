"""The cards thrown so far this round, trick by trick."""

from collections.abc import Sequence

from game.pushpop.state import Game
from scenes.engine.app import App
from scenes.engine.dialog import sheet
from scenes.engine.i18n import _
from scenes.engine.notation import card_terms, card_text
from scenes.engine.scene import Scene
from sprites.characters.balloons import Rider
from sprites.characters.faces import portrait
from sprites.engine.box import Box
from sprites.engine.shapes import plate
from sprites.engine.ui import Control, Ui
from sprites.maths.equation import equation
from sprites.theme import GAP, HIGHLIGHT, PAPER, WHITE
from sprites.widgets.buttons import MAIN, button


class ThrownCards(Scene):
    name = "thrown"
    overlay = True

    def __init__(self, app: App, riders: Sequence[Rider], game: Game) -> None:
        super().__init__(app)
        self._riders, self._game = riders, game

    def draw(self, ui: Ui) -> None:
        tricks, seats = self._game.thrown, len(self._game.scores)
        lines = len(tricks) + 1 if ui.portrait else seats
        inside = sheet(ui, 380 if ui.portrait else 720, 160 + max(2, lines) * 58)
        title, rest = inside.cut_top(40, 4)
        ui.text(_("Thrown this round"), title, 24, WHITE)
        close, room = rest.cut_bottom(54, GAP)
        button(
            ui,
            Control("close", close.at_most(260), _("Close"), self.back, default=True, keys=("c",)),
            MAIN,
        )
        if not tricks:
            ui.text(_("No cards have been thrown yet."), room, 20, WHITE)
            return
        if ui.portrait:
            grid = [row.columns(seats, 6) for row in room.rows(len(tricks) + 1, 4)]
        else:
            columns = room.at_most(110 * (len(tricks) + 1)).columns(len(tricks) + 1, 4)
            grid = [column.rows(seats, 4) for column in columns]
        for rider, cell in zip(self._riders, grid[0], strict=True):
            ui.put(portrait(rider.head, min(cell.w, cell.h)), cell.centre)
        for throws, cells in zip(tricks, grid[1:], strict=True):
            best = max(filter(None, throws))
            for rider, card, cell in zip(self._riders, throws, cells, strict=True):
                if card:
                    won, since = card == best, len(ui.writings)
                    plate(ui, cell, PAPER, 12, HIGHLIGHT if won else "", 5 if won else 0)
                    equation(
                        ui, card_terms(card), Box.around(cell.centre, cell.w - 12, cell.h - 8), 30
                    )
                    ui.read_as(since, "")
                    ui.descriptions.append(f"{rider.name}: {card_text(card)}")

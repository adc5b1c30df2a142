"""The open hands of a game that is only watched."""

from collections.abc import Sequence

from game.maths.exact import AnyCard
from scenes.engine.notation import card_art, card_text
from scenes.table.stage.layout import Layout
from scenes.table.stage.step import Board, TrickStep
from scenes.table.stage.table import Table
from sprites.characters.faces import medallion
from sprites.engine.box import Box
from sprites.engine.shapes import plate
from sprites.engine.ui import Ui
from sprites.maths.cards import SHAPE
from sprites.theme import lighter

_Throws = Sequence[AnyCard | None]


class OpenHands(TrickStep):
    """Every hand, and then the card that each is about to throw."""

    name = "open-hands"
    seconds = 1.8

    def __init__(self, table: Table, board: Board, throws: _Throws, is_raised: bool) -> None:
        super().__init__(table, board)
        self._throws, self.is_raised = throws, is_raised

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        picked = self._throws if self.at(0, 0.7) == 1 else None
        room = layout.body if self.is_raised else layout.inside
        draw_open_hands(ui, room, self.table, self.board, picked)


def draw_open_hands(ui: Ui, room: Box, table: Table, board: Board, picked: _Throws | None) -> None:
    """A row for each seat, in which a `picked` card glows."""
    for seat, row in zip(board.seats, room.rows(len(board.seats), 4), strict=True):
        _draw_hand(ui, row, table, board, seat, picked[seat] if picked else None)


def _draw_hand(
    ui: Ui, box: Box, table: Table, board: Board, seat: int, picked: AnyCard | None
) -> None:
    assert board.game
    rider, hand = table.riders[seat], board.game.hands[seat]
    plate(ui, box, lighter(rider.colour, 0.65), 16)
    face, room = box.inset(3, 1).cut_left(min(40, box.h - 4), 3)
    ui.put(medallion(rider.head, round(face.w), rider.colour), face.centre)
    full = room.tiles(board.hand_size, SHAPE, 4, 80)[0].w
    for card, place in zip(hand, room.tiles(len(hand), SHAPE, 4, full), strict=True):
        lifted = card == picked
        ui.put(card_art(card, place.w, lifted), place.moved(0, -4 if lifted else 0).centre)
    ui.descriptions.append(f"{rider.name}: {', '.join(map(card_text, hand))}")

"""The open hands of a game that is only watched."""

from game.maths.cards import Card
from game.pushpop.state import Game, Throws
from scenes.engine.notation import card_art, card_text
from scenes.pushpop.board import GameStep
from scenes.pushpop.table import Table
from scenes.table.stage.layout import Layout
from sprites.characters.faces import portrait
from sprites.engine.box import Box
from sprites.engine.ui import Ui
from sprites.maths.cards import SHAPE


class OpenHands(GameStep):
    """Every hand, and then the card that each is about to throw."""

    name = "open-hands"
    seconds = 1.8
    has_tray = True

    def __init__(self, table: Table, game: Game, throws: Throws) -> None:
        super().__init__(table, game)
        self._throws = throws

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        game, seats = self.game, layout.seats
        cells = layout.inside.grid(seats, 2 if layout.wide else 1, 6)
        for seat, cell in enumerate(cells):
            picked = self._throws[seat] if self.at(0, 0.7) == 1 else None
            draw_open_hand(ui, cell, self.table, game, seat, picked)


def draw_open_hand(
    ui: Ui, box: Box, table: Table, game: Game, seat: int, picked: Card | None
) -> None:
    face, room = box.cut_left(min(52, box.h), 4)
    ui.put(portrait(table.riders[seat].head, face.w), face.centre)
    full = room.tiles(game.rules.hand_size(len(game.scores)), SHAPE, 4, 80)[0].w
    hand = game.hands[seat]
    for card, place in zip(hand, room.tiles(len(hand), SHAPE, 4, full), strict=True):
        lifted = card == picked
        ui.put(card_art(card, place.w, lifted), place.moved(0, -4 if lifted else 0).centre)
    ui.descriptions.append(f"{table.riders[seat].name}: {', '.join(map(card_text, hand))}")

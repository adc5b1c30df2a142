"""The open hands of a game that is only watched."""

from game.maths.cards import Card
from game.pushpop.state import Game, Throws
from scenes.engine.notation import card_art, card_text
from scenes.pushpop.board import GameStep
from scenes.table.stage.layout import Layout
from scenes.table.stage.table import Table
from sprites.characters.faces import medallion
from sprites.engine.box import Box
from sprites.engine.shapes import plate_art
from sprites.engine.ui import Ui
from sprites.maths.cards import SHAPE


class OpenHands(GameStep):
    """Every hand, and then the card that each is about to throw."""

    name = "open-hands"
    seconds = 1.8
    is_raised = True

    def __init__(self, table: Table, game: Game, throws: Throws) -> None:
        super().__init__(table, game)
        self._throws = throws

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        picked = self._throws if self.at(0, 0.7) == 1 else None
        draw_open_hands(ui, layout.body, self.table, self.game, picked)


def draw_open_hands(ui: Ui, room: Box, table: Table, game: Game, picked: Throws | None) -> None:
    """A row for each seat, in which a `picked` card glows."""
    for seat, row in zip(game.seats, room.rows(len(game.scores), 4), strict=True):
        _draw_hand(ui, row, table, game, seat, picked[seat] if picked else None)


def _draw_hand(ui: Ui, box: Box, table: Table, game: Game, seat: int, picked: Card | None) -> None:
    rider = table.riders[seat]
    # A wash of the rider's colour tells one hand from the next.
    ui.put(plate_art(box.w, box.h, rider.colour, 16), box.centre, alpha=0.4)
    face, room = box.inset(3, 1).cut_left(min(40, box.h - 4), 3)
    ui.put(medallion(rider.head, round(face.w), rider.colour), face.centre)
    full = room.tiles(game.rules.hand_size(len(game.scores)), SHAPE, 4, 80)[0].w
    hand = game.hands[seat]
    for card, place in zip(hand, room.tiles(len(hand), SHAPE, 4, full), strict=True):
        lifted = card == picked
        ui.put(card_art(card, place.w, lifted), place.moved(0, -4 if lifted else 0).centre)
    ui.descriptions.append(f"{table.riders[seat].name}: {', '.join(map(card_text, hand))}")

"""Cards as they lie on the table."""

from collections.abc import Sequence

from game.pushpop.cards import Card
from game.pushpop.state import Game
from scenes.table.stage import Stage
from scenes.table.table import Table
from sprites import cards
from sprites.art import Art, tilted
from sprites.box import Box, Point
from sprites.faces import portrait
from sprites.shapes import plate
from sprites.theme import INK
from sprites.ui import Ui


def tilt(seat: int) -> int:
    return -4 if seat % 2 else 4


def thrown_face(stage: Stage, seat: int, card: Card, glowing: bool = False) -> Art:
    return tilted(stage.face(card, stage.card_w, glowing), tilt(seat))


def thrown_back(table: Table, stage: Stage, seat: int) -> Art:
    return tilted(cards.back(stage.card_w, table.back), tilt(seat))


def fan_place(stage: Stage, seat: int, index: int, count: int) -> tuple[Point, int]:
    """Where a hidden card is held, and its angle."""
    shown = min(count, stage.most_fanned)
    offset = min(index, shown - 1) - (shown - 1) / 2
    x, y = stage.fans[seat]
    w = stage.fan_card_w
    return (x + offset * w * 0.29, y + offset**2 * w * 0.02), round(-offset * 8)


def draw_fan(ui: Ui, table: Table, stage: Stage, seat: int, count: int, of: int = 0) -> None:
    for index in range(min(count, stage.most_fanned)):
        centre, angle = fan_place(stage, seat, index, of or count)
        ui.put(tilted(cards.back(stage.fan_card_w, table.back), angle), centre)
    if stage.owners:
        ui.put(portrait(table.riders[seat].head, stage.card_w * 0.54), stage.owners[seat])


def draw_fans(ui: Ui, table: Table, stage: Stage, counts: Sequence[int]) -> None:
    for seat, count in enumerate(counts):
        draw_fan(ui, table, stage, seat, count)


def draw_throwers(ui: Ui, table: Table, stage: Stage, game: Game) -> None:
    """After a throw: the hidden cards of those who are still in."""
    for seat, card in enumerate(game.thrown[-1]):
        if card:
            draw_fan(ui, table, stage, seat, len(game.hands[seat]))


def draw_waiting(
    ui: Ui, table: Table, stage: Stage, game: Game, down: Sequence[bool], showing: int | None
) -> None:
    """Before the reveal: each seat's hidden cards, and its face-down card or its empty place."""
    for seat, hand in enumerate(game.hands):
        if hand:
            draw_fan(ui, table, stage, seat, 0 if seat == showing else len(hand) - down[seat])
        if down[seat]:
            ui.put(thrown_back(table, stage, seat), stage.slots[seat])
        elif hand:
            draw_empty_slot(ui, stage, seat)


def draw_empty_slot(ui: Ui, stage: Stage, seat: int) -> None:
    box = Box.around(stage.slots[seat], stage.card_w * 0.94, stage.card_w * cards.SHAPE * 0.94)
    plate(ui, box, "#FFFFFF50", stage.card_w * 0.13, INK + "55", 2)


def draw_trick(ui: Ui, table: Table, stage: Stage, game: Game, lit: Card | None) -> None:
    """After the reveal, with one card glowing."""
    draw_throwers(ui, table, stage, game)
    shown = [(card == lit, seat, card) for seat, card in enumerate(game.thrown[-1]) if card]
    for glowing, seat, card in sorted(shown):
        ui.put(thrown_face(stage, seat, card, glowing), stage.slots[seat])


def hand_places(stage: Stage, game: Game, count: int) -> list[Box]:
    return stage.hand(count, game.rules.hand_size(len(game.scores)))

"""Cards as they lie on the table."""

from collections.abc import Sequence

from game.maths.cards import Card
from game.pushpop.state import Game
from scenes.pushpop.board import Table
from scenes.pushpop.layout import Layout, plain_card
from sprites.characters.faces import portrait
from sprites.engine.box import Box, Point
from sprites.engine.group import Picture, tilted
from sprites.engine.shapes import plate
from sprites.engine.ui import Ui
from sprites.maths import cards
from sprites.theme import INK, PAPER


def tilt(seat: int) -> int:
    return 4 if seat % 2 else -4


def thrown_face(layout: Layout, seat: int, card: Card, glowing: bool = False) -> Picture:
    return tilted(layout.face(card, layout.card_w, glowing), tilt(seat))


def thrown_back(table: Table, layout: Layout, seat: int) -> Picture:
    return tilted(cards.back(layout.card_w, table.back), tilt(seat))


def fan_place(layout: Layout, seat: int, index: int, count: int) -> tuple[Point, int]:
    """Where a hidden card is held, and its angle."""
    shown = min(count, layout.most_fanned)
    offset = min(index, shown - 1) - (shown - 1) / 2
    x, y = layout.fans[seat]
    w = layout.fan_card_w
    return (x + offset * w * 0.29, y + offset**2 * w * 0.02), round(offset * 8)


def draw_fan(ui: Ui, table: Table, layout: Layout, seat: int, count: int, of: int = 0) -> None:
    for index in range(min(count, layout.most_fanned)):
        centre, angle = fan_place(layout, seat, index, of or count)
        ui.put(cards.back(layout.fan_card_w, table.back), centre, angle=angle)
    if layout.owners:
        ui.put(portrait(table.riders[seat].head, layout.card_w * 0.54), layout.owners[seat])


def draw_fans(ui: Ui, table: Table, layout: Layout, counts: Sequence[int]) -> None:
    for seat, count in enumerate(counts):
        draw_fan(ui, table, layout, seat, count)


def draw_held(ui: Ui, table: Table, layout: Layout, game: Game, seat: int, count: int) -> None:
    """A fan of `count` backs. At an open table with room for it, the hand itself."""
    places = layout.spread(seat, game.rules.hand_size(layout.seats)) if table.open_hands else []
    if not places:
        draw_fan(ui, table, layout, seat, count)
        return
    hand = game.hands[seat]
    nearest = places[: len(hand)] if seat else places[len(places) - len(hand) :]
    for card, place in zip(hand, nearest, strict=True):
        ui.put(plain_card(card, place.w), place.centre)


def draw_throwers(ui: Ui, table: Table, layout: Layout, game: Game) -> None:
    """After a throw: the hidden cards of those who are still in."""
    for seat, card in enumerate(game.thrown[-1]):
        if card:
            draw_held(ui, table, layout, game, seat, len(game.hands[seat]))


def draw_waiting(
    ui: Ui, table: Table, layout: Layout, game: Game, down: Sequence[bool], showing: int | None
) -> None:
    """Before the reveal: each seat's hidden cards, and its face-down card or its empty place."""
    for seat, hand in enumerate(game.hands):
        if hand:
            held = len(hand) - 1 if down[seat] else len(hand)
            draw_held(ui, table, layout, game, seat, 0 if seat == showing else held)
        if down[seat]:
            ui.put(thrown_back(table, layout, seat), layout.slots[seat])
        elif hand:
            draw_empty_slot(ui, layout, seat)


def draw_empty_slot(ui: Ui, layout: Layout, seat: int) -> None:
    box = Box.around(layout.slots[seat], layout.card_w * 0.94, layout.card_w * cards.SHAPE * 0.94)
    plate(ui, box, "#FFFFFF50", layout.card_w * 0.13, INK + "55", 2)


def draw_trick(ui: Ui, table: Table, layout: Layout, game: Game, used: Card | None) -> None:
    """After the reveal. The winning card glows, and another that is used gets the winner's face."""
    draw_throwers(ui, table, layout, game)
    throws, winner = game.thrown[-1], game.trick_winner
    for card, seat in sorted((card, seat) for seat, card in enumerate(throws) if card):
        ui.put(thrown_face(layout, seat, card, seat == winner), layout.slots[seat])
    if used and used != throws[winner]:
        (x, y), w, rider = layout.slots[throws.index(used)], layout.card_w, table.riders[winner]
        # Clear of the winning card, and of the owner's face where there is one.
        side = 1 if layout.owners or x > layout.slots[winner][0] else -1
        corner = x + side * w * 0.36, y - w * 0.7
        plate(ui, Box.around(corner, w * 0.54, w * 0.54), PAPER, w, rider.colour, 3)
        ui.put(portrait(rider.head, w * 0.42), corner)


def hand_places(layout: Layout, game: Game, count: int) -> list[Box]:
    return layout.hand(count, game.rules.hand_size(len(game.scores)))

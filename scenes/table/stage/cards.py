"""Cards as they lie on the table."""

from game.maths.exact import AnyCard
from scenes.engine.i18n import _, sign
from scenes.engine.notation import card_art, card_number
from scenes.table.stage.layout import Layout
from scenes.table.stage.table import Table
from scenes.table.stage.tricks import Tricks, last_throws
from sprites.characters.faces import medallion
from sprites.engine.box import Box, Point
from sprites.engine.group import Picture, Placed, group
from sprites.engine.ui import Ui
from sprites.maths import cards
from sprites.props import crown


def tilt(layout: Layout, seat: int) -> int:
    return 6 if layout.faces_left(seat) else -6


def thrown_back(table: Table, layout: Layout) -> Picture:
    return cards.back(layout.card_w, table.back)


def thrown_face(
    table: Table, layout: Layout, seat: int, card: AnyCard, has_won: bool, glowing: bool = False
) -> Picture:
    """With its owner's face on its corner, who wears a crown if it has won."""
    w, rider = layout.card_w, table.riders[seat]
    size, x, y = (
        round(max(20, w * 0.42)),
        w * (0.42 if layout.faces_left(seat) else -0.42),
        -w * 0.54,
    )
    parts = [
        Placed(card_art(card, w, glowing)),
        Placed(medallion(rider.head, size, rider.colour), x, y),
    ]
    return group([*parts, Placed(crown(size * 0.8), x, y - size * 0.62)] if has_won else parts)


def draw_trick(ui: Ui, table: Table, layout: Layout, game: Tricks, used: AnyCard | None) -> None:
    """The cards after the reveal. The one that is `used` glows."""
    for seat, card in last_throws(game):
        face = thrown_face(table, layout, seat, card, seat == game.trick_winner, card == used)
        ui.put(face, layout.slots[seat], angle=tilt(layout, seat))


def why_it_beats(best: AnyCard, other: AnyCard, is_low: bool = False) -> str:
    """`is_low`: in this game the smaller number wins."""
    if best.number == other.number:
        return _("Same number: {high} beats {low}.").format(high=sign(best.op), low=sign(other.op))
    words = _("Low wins: {high} beats {low}.") if is_low else _("{high} beats {low}.")
    return words.format(high=card_number(best), low=card_number(other))


def card_box(layout: Layout, centre: Point) -> Box:
    return Box.around(centre, layout.card_w, layout.card_w * cards.SHAPE)

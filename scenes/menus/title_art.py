"""What the title draws: its balloons, the huge Play, and the buttons with pictures."""

from collections.abc import Sequence

from game.maths.cards import Card, Op
from scenes.engine.notation import card_art
from sprites.characters.avatars import AVATARS
from sprites.characters.balloons import Rider
from sprites.characters.faces import Mood, portrait
from sprites.characters.thumbnails import thing_art
from sprites.engine.ambient import bob, pulse, sway
from sprites.engine.box import Box
from sprites.engine.group import Picture, Placed, group, moving, tilted
from sprites.engine.lettering import fit, width
from sprites.engine.shapes import plate
from sprites.engine.svg import svg
from sprites.engine.ui import Control, Ui
from sprites.theme import DEEP_GOLD, HIGHLIGHT, INK, WHITE, lighter
from sprites.widgets import icons
from sprites.widgets.buttons import tile
from sprites.widgets.captions import caption
from sprites.widgets.fleet import aloft
from sprites.widgets.icons import icon_art
from sprites.widgets.surfaces import raised

DOOR_H = 70
# A button's picture fills a square of this size, and rises over the button's top edge.
_PICTURE = 52
_NAME_H = 24
# Across, down and size, as shares of the sky.
_FAR_LANES = (0.6, 0.24, 0.26), (0.8, 0.14, 0.2)
# Across and down from the picture's middle, and size.
_TWINKLES = (31, -12, 1.15), (-30, -2, 0.8), (24, 12, 0.6)


def draw_sky(
    ui: Ui, box: Box, me: Rider, rival: Rider, far: Sequence[Rider], names_rival: bool
) -> None:
    """The child in front, their rival a little behind, and two more far away."""
    box = box.at_most(box.h * 1.3, box.w * 1.25)

    def lane(across: float, down: float, share: float) -> Box:
        return Box.around(box.at(across, down), box.w * 0.56 * share, box.h * share)

    for index, (rider, place) in enumerate(zip(far, _FAR_LANES, strict=False), 2):
        aloft(ui, rider, lane(*place), index=index)
    x, y = aloft(ui, rival, lane(0.8, 0.62, 0.68), Mood.HAPPY, 1, 5)
    if names_rival:
        caption(ui, rival.name, Box.around((x, y + 16), box.w * 0.36, 24), 14)
    aloft(ui, me, lane(0.28, 0.5, 1), lean=-4)
    times, centre = round(box.h / 330, 1), box.at(0.57, 0.56)
    ui.put(moving(svg("games/glow", times), pulse(0.12, 2.8)), centre)
    ui.put(moving(svg("props/star_golden", times), bob(4, 2.8) + sway(9, 4)), centre, angle=12)


def play_button(ui: Ui, control: Control) -> None:
    ui.add(control)
    box, sunk = control.box, 5 if ui.attention.held == control.id else 0
    gold = lighter(HIGHLIGHT, 0.14) if ui.attention.hovered == control.id else HIGHLIGHT
    corner, key = box.h * 0.4, box.inset(4).cut_top(sunk)[1]
    face = key.cut_bottom(8 - sunk)[1]
    room = face.inset(12, 2).cut_left(face.h * 0.62)[1]
    lines, size, _clipped = fit(control.label, room.w, room.h, int(face.h * 0.72))
    spare = (room.w - max(map(width, lines)) * size) / 2
    with ui.moving(pulse(0.012, 2.2), box.centre):
        plate(ui, box, WHITE, corner)
        ui.put(raised(key.w, key.h, gold, corner - 4, 8 - sunk, DEEP_GOLD), key.centre)
        mark = room.x + spare - face.h * 0.36, face.centre[1]
        ui.put(icon_art(icons.play, round(face.h * 0.58), INK), mark)
        ui.text(control.label, room, size)


def door(ui: Ui, control: Control, picture: Picture, twinkles: bool = False) -> None:
    """A small button that a child who can't read knows by its picture."""
    face = tile(ui, control)
    words, above = face.inset(3, 2).cut_bottom(_NAME_H)
    x, y = above.centre[0], above.bottom - _PICTURE / 2 + 2
    ui.put(moving(picture, sway(7, 1.8)) if twinkles else picture, (x, y))
    ui.text(control.label, words, 18)
    for index, (dx, dy, times) in enumerate(_TWINKLES if twinkles else ()):
        star = svg("games/twinkle", times)
        ui.put(moving(star, pulse(0.25, 1.8, index / 3)), (x + dx, y + dy))


def games_picture() -> Picture:
    cards = (Card(2, Op.MULTIPLY), -1), (Card(5, Op.SUBTRACT), 1), (Card(3, Op.ADD), 0)
    return group(
        Placed(tilted(card_art(card, 30), 18 * side), 17 * side, 3 * abs(side))
        for card, side in cards
    )


def friends_picture() -> Picture:
    faces = (AVATARS[0], 16), (AVATARS[1], -15)
    return group(Placed(portrait(head, 44, Mood.HAPPY), x, 3) for head, x in faces)


def hangar_picture() -> Picture:
    return thing_art("balloon", "stripes", _PICTURE - 4)


def class_picture() -> Picture:
    return svg("games/class_board")

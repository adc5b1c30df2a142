"""A picture of each game, for the page that offers them."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.catalog import Kind
from game.maths.cards import Op
from game.rummy21.cards import parse_card
from scenes.engine.i18n import sign
from scenes.table.characters import bot_rider
from sprites.characters.balloons import Rider
from sprites.characters.faces import Mood, portrait
from sprites.engine.ambient import bob, pulse, sway
from sprites.engine.box import Box
from sprites.engine.group import Placed, group, moving, tilted
from sprites.engine.lettering import line_art
from sprites.engine.svg import svg
from sprites.engine.ui import Ui
from sprites.maths.tag import number_tag
from sprites.rummy21 import animals
from sprites.rummy21.cards import card_art
from sprites.rummy21.flowers import flower
from sprites.theme import DEEP_GOLD, INK, OP_COLOURS, PANEL, PLAYER, WHITE, darker
from sprites.widgets.boards import icon_disc
from sprites.widgets.fleet import aloft

# The width of the files in sprites/assets/games, whose pivot is the middle of the lower edge.
_DRAWN_W = 160
_FAN = ("7C", -1), ("KH", 0), ("4S", 1)


class Poster(NamedTuple):
    # The colours behind the picture, and behind the name under it.
    sky: str
    band: str
    # It is given the current player.
    draw: Callable[[Ui, Box, Rider], None]


def _ground(ui: Ui, box: Box, name: str) -> float:
    """Returns the scale for what stands in the picture."""
    ui.put(svg(f"games/{name}", box.w / _DRAWN_W), box.at(0.5, 1))
    return round(min(box.w, box.h) / _DRAWN_W, 2)


def _lane(box: Box, across: float, down: float, share: float) -> Box:
    return Box.around(box.at(across, down), box.w * 0.64 * share, box.h * share)


def _race(ui: Ui, box: Box, me: Rider) -> None:
    times = _ground(ui, box, "race")
    ui.put(svg("worlds/cloud", times * 0.55), box.at(0.76, 0.36))
    ui.put(svg("games/finish", box.w / _DRAWN_W), box.at(0.5, 0))
    aloft(ui, bot_rider("level5"), _lane(box, 0.76, 0.66, 0.58), Mood.WORRIED, 1, 5)
    aloft(ui, me, _lane(box, 0.33, 0.53, 0.82), Mood.HAPPY, 0, -4)


def _hunt(ui: Ui, box: Box, me: Rider) -> None:
    times, (x, y) = _ground(ui, box, "hunt"), box.at(0.73, 0.25)
    for across, down, size in (0.1, 0.09, 0.9), (0.5, 0.07, 0.6), (0.92, 0.52, 0.7):
        twinkle = svg("worlds/twinkle", times * size)
        ui.put(moving(twinkle, pulse(0.2, 2.4, across)), box.at(across, down))
    ui.put(svg("games/glow", times * 0.85), (x, y))
    ui.put(moving(svg("props/star_golden", times * 1.3), sway(9, 4)), (x, y))
    ui.put(number_tag("9", round(26 * times), DEEP_GOLD), (x, y + 42 * times))
    ui.put(svg("props/cactus", times * 0.75), box.at(0.78, 0.9))
    x, y = aloft(ui, me, _lane(box, 0.3, 0.52, 0.76), Mood.HAPPY, 0, 4)
    ui.put(number_tag("5 + 4", round(24 * times), me.colour), (x, y + 16 * times))


def _rummy(ui: Ui, box: Box, _me: Rider) -> None:
    times, (x, y) = _ground(ui, box, "rummy"), box.at(0.5, 0.72)
    ui.put(svg("worlds/cloud", times * 0.45), box.at(0.76, 0.17))
    face = portrait(animals.macaque, round(80 * times), Mood.HAPPY)
    ui.put(moving(face, sway(4, 3.6)), (x, y - 54 * times))
    for card, side in _FAN:
        fanned = tilted(card_art(parse_card(card), round(50 * times)), 17 * side)
        place = x + 36 * times * side, y + times * (4 + 8 * abs(side))
        ui.put(moving(fanned, bob(1.5, 3.3, side / 6)), place)
    ui.put(flower(30 * times), box.at(0.12, 0.92))
    ui.put(flower(24 * times, pink=True), box.at(0.89, 0.93))


def _puzzles(ui: Ui, box: Box, _me: Rider) -> None:
    times, (x, y) = _ground(ui, box, "puzzles"), box.at(0.48, 0.58)
    ui.put(svg("worlds/cloud", times * 0.5), box.at(0.26, 0.19))
    size, step = round(30 * times), 26 * times
    written = ("6", -1, -1), (sign(Op.ADD), -1, 1), ("4", 1, 1)
    pieces = [Placed(svg("games/jigsaw", times))]
    pieces += [
        Placed(line_art(text, size, WHITE), dx * step, dy * step) for text, dx, dy in written
    ]
    ui.put(tilted(group(pieces), -6), (x, y))
    loose = group(map(Placed, (svg("games/jigsaw_piece", times), line_art("?", size, INK))))
    ui.put(moving(tilted(loose, 14), bob(3, 2.8)), (x + 38 * times, y - 46 * times))


def _emblem(kind: Kind, ui: Ui, box: Box, _me: Rider) -> None:
    emblem = kind.module("sprites", "emblem")
    icon_disc(ui, emblem.ICON, emblem.COLOUR, box.centre, min(box.w, box.h) * 0.7)


PUZZLES = Poster("#7FE3D6", OP_COLOURS[Op.DIVIDE], _puzzles)
_POSTERS = {
    Kind.PUSHPOP: Poster("#4FB2F5", darker(PLAYER, 0.08), _race),
    Kind.STARHUNT: Poster("#3B2A8C", OP_COLOURS[Op.MULTIPLY], _hunt),
    Kind.RUMMY21: Poster("#B9A6F2", OP_COLOURS[Op.ADD], _rummy),
}


def poster_of(kind: Kind) -> Poster:
    """A game with no picture drawn for it shows its emblem."""
    return _POSTERS.get(kind) or Poster("#8FD3FF", PANEL, partial(_emblem, kind))

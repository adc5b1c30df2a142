"""The ways to play together, each as a picture that a child who can't read can tell apart."""

from collections.abc import Sequence

from sprites.characters.balloons import Rider
from sprites.characters.faces import Mood, portrait
from sprites.engine.ambient import bob, pulse
from sprites.engine.extent import bounds
from sprites.engine.group import Picture, Placed, group, moving, sized
from sprites.engine.lettering import fit
from sprites.engine.shapes import plate
from sprites.engine.svg import svg
from sprites.engine.ui import Control, Ui
from sprites.theme import INK, PLAYER, SKY_TOP, WHITE
from sprites.widgets import class_icons, icons
from sprites.widgets.buttons import MAIN, PLAIN, tile
from sprites.widgets.icons import icon_art

_BORDER, _CORNER = 5, 12
_NAME_H, _NAME_SIZE, _LINE_H, _LINE_SIZE = 32, 22, 36, 14
# A lower button leaves its explanation to a screen reader.
_ROOM_FOR_A_LINE = 150
_LARGEST = 1.6
# Across, down and width, as shares of the sky.
_CLOUDS, _CLOUD_W = ((0.3, 0.16, 0.4), (0.68, 0.95, 0.5)), 120


def _face(rider: Rider, size: float, x: float, y: float) -> Placed:
    face = portrait(rider.head, size, Mood.HAPPY)
    return Placed(moving(face, bob(1.5, phase=x / 100 % 1)), x, y)


def _phone(shown: Picture, x: float = 0, y: float = 0, angle: float = 0) -> Placed:
    return Placed(group([Placed(svg("games/phone")), Placed(shown)]), x, y, angle=angle)


def _signal(x: float, way: int) -> Placed:
    return Placed(moving(svg("games/signal"), pulse(0.1, 1.6)), x, 0, way)


def _shared_phone(y: float) -> Placed:
    return _phone(icon_art(icons.balloon, 28, PLAYER), 0, y)


def two_at_a_device(riders: Sequence[Rider]) -> Picture:
    return group([_face(riders[0], 74, -39, -22), _face(riders[1], 74, 39, -22), _shared_phone(34)])


def four_at_a_device(riders: Sequence[Rider]) -> Picture:
    places = (-30, -42), (30, -42), (-52, 12), (52, 12)
    faces = (_face(rider, 50, *place) for rider, place in zip(riders, places, strict=True))
    return group([*faces, _shared_phone(20)])


def each_at_a_device(riders: Sequence[Rider]) -> Picture:
    own, left, right = (portrait(rider.head, 36, Mood.HAPPY) for rider in riders[:3])
    return group([_phone(left, -50, 8, -12), _phone(right, 50, 8, 12), _phone(own, 0, -6)])


def device_with_a_code() -> Picture:
    return group([_signal(-28, -1), _signal(28, 1), _phone(icon_art(class_icons.code, 30, INK))])


def way_button(
    ui: Ui, control: Control, name: str, line: str, picture: Picture, colour: str
) -> None:
    inside = tile(ui, control, MAIN if control.default else PLAIN).inset(_BORDER)
    plate(ui, inside, SKY_TOP, _CORNER)
    has_line = inside.h >= _ROOM_FOR_A_LINE
    words_h = _NAME_H + _LINE_H * has_line
    band, sky = inside.cut_bottom(words_h + 4)
    filled, room = bounds(picture), sky.inset(4)
    times = round(min(room.w / filled.w, room.h / filled.h, _LARGEST), 2)
    x, y = (at - middle * times for at, middle in zip(room.centre, filled.centre, strict=True))
    if sky.h > sky.w * 0.8:
        for across, down, size in _CLOUDS:
            ui.put(svg("worlds/cloud", round(sky.w * size / _CLOUD_W, 2)), sky.at(across, down))
    ui.put(sized(picture, times), (x, y))
    plate(ui, band, colour, _CORNER)
    words = band.inset(4, 2)
    title, below = words.at_most(h=words_h).cut_top(_NAME_H)
    is_name_small = fit(name, title.w, title.h, _NAME_SIZE).size <= _LINE_SIZE
    has_line &= not (is_name_small or fit(line, below.w, below.h, _LINE_SIZE).clipped)
    ui.text(name, title if has_line else words, _NAME_SIZE, WHITE)
    if has_line:
        ui.text(line, below, _LINE_SIZE, WHITE)

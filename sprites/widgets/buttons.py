"""Buttons and their kin."""

from collections.abc import Callable, Mapping
from functools import cache, partial
from typing import NamedTuple

from sprites.characters.faces import Head, Mood, portrait
from sprites.engine.box import Box
from sprites.engine.canvas import LEFT, Canvas
from sprites.engine.group import Group, Placed, group
from sprites.engine.lettering import fit, line_art, width
from sprites.engine.shapes import disc, plate
from sprites.engine.svg import svg
from sprites.engine.tween import clamp
from sprites.engine.ui import Control, Ui
from sprites.theme import (
    BRONZE,
    DEEP_GOLD,
    HIGHLIGHT,
    INK,
    PALE_GOLD,
    PANEL_LIGHT,
    PAPER,
    QUIET,
    SMALLEST_TEXT,
    WHITE,
    darker,
    lighter,
    mix,
)
from sprites.widgets import icons
from sprites.widgets.boards import Mark, mark_row
from sprites.widgets.icons import Icon, icon_art
from sprites.widgets.stamps import stamp
from sprites.widgets.surfaces import lip_colour, raised, shadow

_LIP = 4
# The heights from which a gold button has a glint, and a white halo too.
_GLINTING, _GRAND = 56, 76
_TICKED = "#00795C"
# A row of tabs shares one size of text, unless its longest would make that smaller than this.
_LEAST_TAB_TEXT = 16


class Style(NamedTuple):
    fill: str
    ink: str


PLAIN = Style(PAPER, INK)
MAIN = Style(HIGHLIGHT, INK)
SOFT = Style("#DCD8F0", INK)
DARK = Style(PANEL_LIGHT, WHITE)
_OFF = Style("#E4E2F0", QUIET)
_CHOSEN = Style(PALE_GOLD, INK)


class _Look(NamedTuple):
    """How a control looks at this moment."""

    fill: str
    ink: str
    under: str
    # How far it is pressed in.
    sunk: int
    chosen: bool


def _look(ui: Ui, control: Control, style: Style) -> _Look:
    fill, ink = _CHOSEN if control.chosen else style if control.enabled else _OFF
    under = lip_colour(fill)
    if control.enabled and ui.attention.hovered == control.id:
        fill = mix(fill, HIGHLIGHT, 0.2) if fill == PAPER else lighter(fill, 0.12)
    sunk = _LIP - 1 if ui.attention.held == control.id else 0
    return _Look(fill, ink, under, sunk, bool(control.chosen))


def _face(box: Box, look: _Look, lip: float = _LIP) -> Box:
    return Box(box.x, box.y + look.sunk, box.w, box.h - lip)


def _draw_body(canvas: Canvas, box: Box, look: _Look, radius: float, lip: float = _LIP) -> None:
    shown, lip = box.cut_top(look.sunk)[1], lip - look.sunk
    if look.chosen:
        canvas.placed.append(shadow(box.w, box.h, radius))
        plate(canvas, shown, HIGHLIGHT, radius, mix(DEEP_GOLD, BRONZE, 0.5), 1.5, lip - 1)
        plate(canvas, shown.cut_bottom(lip - 1)[1].inset(4), look.fill, radius - 4)
    else:
        canvas.put(raised(shown.w, shown.h, look.fill, radius, lip, look.under), shown.centre)


def _corner(box: Box) -> float:
    return min(17, min(box.w, box.h) * 0.3)


def tile(ui: Ui, control: Control, style: Style = PLAIN) -> Box:
    """A blank button. Returns its face, to draw on."""
    ui.add(control)
    look = _look(ui, control, style)
    stamp(ui, control.box, _draw_body, look, _corner(control.box))
    return _face(control.box, look)


def icon_button(ui: Ui, control: Control, icon: Icon, style: Style = PLAIN) -> None:
    """A key with only an icon on it. Its label is for a screen reader."""
    ui.add(control)
    stamp(ui, control.box, _draw_icon_button, _look(ui, control, style), icon, _corner(control.box))


def round_button(ui: Ui, control: Control, icon: Icon, style: Style = PLAIN) -> None:
    """A disc with only an icon on it, such as Pause. Its label is for a screen reader."""
    ui.add(control)
    side = min(control.box.w, control.box.h)
    box = Box.around(control.box.centre, side, side + 2)
    stamp(ui, box, _draw_icon_button, _look(ui, control, style), icon, side)


def _draw_icon_button(canvas: Canvas, box: Box, look: _Look, icon: Icon, radius: float) -> None:
    _draw_body(canvas, box, look, radius)
    face = _face(box, look)
    canvas.put(icon_art(icon, min(face.w, face.h) * 0.54, look.ink), face.centre)


@cache
def _tick() -> Group:
    parts = disc(23, WHITE), disc(19, _TICKED), icon_art(icons.tick, 12, WHITE)
    return group(map(Placed, parts))


def chosen_mark(canvas: Canvas, face: Box) -> None:
    """A tick on the corner, so that colour alone never shows a choice."""
    canvas.put(_tick(), (face.right - 7, face.y + 2))


def button(
    ui: Ui,
    control: Control,
    style: Style = PLAIN,
    icon: Icon | None = None,
    size: float = 22,
    caption: str = "",
) -> None:
    """Draws a button, its icon beside the words or above them. A caption is a shorter label."""
    ui.add(control)
    look = _look(ui, control, style)
    stamp(ui, control.box, _draw_button, look, caption or control.label, icon, size)


def _draw_button(
    canvas: Canvas, box: Box, look: _Look, label: str, icon: Icon | None, size: float
) -> None:
    is_long = box.w >= box.h * 2.2
    is_gold = is_long and look.under == DEEP_GOLD
    radius = min(32, box.h * 0.38) if is_long else _corner(box)
    lip = round(clamp(box.h * 0.1, _LIP, 9)) if is_gold else _LIP
    if is_gold and box.h >= _GRAND:
        plate(canvas, box.inset(-4), WHITE, radius + 4)
    _draw_body(canvas, box, look, radius, lip)
    face = _face(box, look, lip)
    if is_gold and box.h >= _GLINTING:
        glint = svg("ui/glint", round(radius / 32, 1))
        canvas.put(glint, (face.x + radius * 0.36, face.y + radius * 0.24))
    _draw_label(canvas, face, look.ink, label, icon, size)
    if look.chosen:
        chosen_mark(canvas, face)


def _draw_label(
    canvas: Canvas, face: Box, ink: str, label: str, icon: Icon | None, size: float
) -> None:
    room = face.inset(clamp((face.w - 48) / 8, 1, 10), 2)
    if icon is None:
        canvas.text(label, room, size, ink)
    elif face.w < face.h * 2.2:
        words, above = room.cut_bottom(max(18, room.h * 0.4))
        canvas.put(icon_art(icon, min(above.h * 0.76, 40), ink), above.at(0.5, 0.58))
        canvas.text(label, words, min(size, max(13, face.h // 4)), ink)
    else:
        mark = min(size * 1.05, face.h * 0.5)
        words = room.cut_left(mark + 8)[1]
        # A little smaller on one line reads better than bigger on two.
        if (one_line := int(words.w / width(label or " "))) >= max(SMALLEST_TEXT, size * 0.7):
            size = min(size, one_line)
        lines, size, _ = fit(label, words.w, words.h, size)
        spare = (words.w - max(map(width, lines)) * size) / 2
        canvas.put(icon_art(icon, mark, ink), (room.x + spare + mark / 2, face.centre[1]))
        canvas.text(label, words.moved(spare, 0), size, ink, LEFT)


def face_button(ui: Ui, control: Control, head: Head, name: str, level: int | None = None) -> None:
    """Someone to choose, who smiles when chosen. A bot's level goes in the corner."""
    face = tile(ui, control)
    words, above = face.inset(3).cut_bottom(min(26, max(16, face.h * 0.24)))
    mood = Mood.HAPPY if control.chosen else Mood.CALM
    ui.put(portrait(head, min(above.w, above.h, 84), mood), above.centre)
    ui.text(name, words, 18)
    if level:
        size = round(clamp(min(face.w, face.h) * 0.3, 19, 28))
        corner = face.x + size / 2 + 2, face.y + size / 2 + 2
        ui.put(disc(size, INK), corner)
        ui.put(line_art(str(level), round(size * 0.72), WHITE), corner)
    if control.chosen:
        chosen_mark(ui, face)


def link_row(ui: Ui, control: Control, mark: Mark) -> None:
    """A row among settings that does something, or leads somewhere."""
    ui.text(control.label, mark_row(ui, tile(ui, control), mark), 18, align=LEFT)


def switch(ui: Ui, control: Control, mark: Mark | None = None, note: str = "") -> None:
    """Draws a switch, which is on if `control.chosen`. A note below says what it does."""
    ui.add(control._replace(label=f"{control.label}. {note}") if note else control)
    look = _look(ui, control._replace(chosen=None), PLAIN)
    stamp(ui, control.box, _draw_switch, look, control.label, bool(control.chosen), mark, note)


def _draw_switch(
    canvas: Canvas, box: Box, look: _Look, label: str, on: bool, mark: Mark | None, note: str
) -> None:
    _draw_body(canvas, box, look, _corner(box))
    face = _face(box, look)
    if note:
        below, face = face.cut_bottom(max(34, face.h * 0.44))
        canvas.text(note, below.inset(10, 0).cut_bottom(2)[1], 15, QUIET, LEFT)
    side, words = mark_row(canvas, face, mark).cut_right(52, 6)
    canvas.text(label, words, 18, look.ink, LEFT)
    track, colour = side.at_most(52, 30), _TICKED if on else "#7C7FA3"
    plate(canvas, track, colour, 15, darker(colour), 1.5)
    x, y = track.right - 15 if on else track.x + 15, track.centre[1]
    canvas.put(raised(24, 25, WHITE, 12, 2), (x, y - 0.5))
    if on:
        canvas.put(icon_art(icons.tick, 13, _TICKED), (x, y - 1.5))


def value_row(
    ui: Ui,
    name: str,
    box: Box,
    label: str,
    value: str,
    step: Callable[[], None],
    mark: Mark | None = None,
) -> None:
    """A setting that goes on to its next value when pressed."""
    control = Control(name, box, f"{label}: {value}", step)
    ui.add(control)
    stamp(ui, box, _draw_value_row, _look(ui, control, PLAIN), label, value, mark)


def _draw_value_row(
    canvas: Canvas, box: Box, look: _Look, label: str, value: str, mark: Mark | None
) -> None:
    _draw_body(canvas, box, look, _corner(box))
    room = mark_row(canvas, _face(box, look), mark)
    side, words = room.cut_right(min(box.w * 0.48, width(value) * 18 + 26), 6)
    canvas.text(label, words, 18, align=LEFT)
    shown = side.at_most(h=32)
    plate(canvas, shown, INK, 16)
    canvas.text(value, shown.inset(8, 1), 18, WHITE)


def tabs(
    ui: Ui,
    box: Box,
    names: Mapping[str, str],
    current: str,
    open_tab: Callable[[str], None],
    is_default: bool = True,
    pictures: Mapping[str, Icon] | None = None,
) -> None:
    """With `is_default`, the keyboard starts at the open one."""
    places = box.columns(len(names), 5)
    size = clamp(int((places[0].w - 12) / max(map(width, names.values()))), _LEAST_TAB_TEXT, 20)
    for (name, label), place in zip(names.items(), places, strict=True):
        on = name == current
        control = Control(
            f"tab-{name}",
            place,
            label,
            partial(open_tab, name),
            chosen=on,
            default=on and is_default,
        )
        ui.add(control)
        look = _look(ui, control._replace(chosen=None), MAIN if on else PLAIN)
        stamp(ui, place, _draw_tab, look, label, on, pictures and pictures[name], size)


def _draw_tab(
    canvas: Canvas, box: Box, look: _Look, label: str, is_open: bool, icon: Icon | None, size: float
) -> None:
    """The open one is underlined, as well as gold."""
    _draw_body(canvas, box, look, _corner(box))
    face = _face(box, look)
    if icon:
        _draw_label(canvas, face.cut_bottom(3)[1], look.ink, label, icon, 20)
    else:
        canvas.text(label, face.inset(6, 3), size)
    if is_open:
        plate(canvas, Box.around((face.centre[0], face.bottom - 4), 26, 3.5), INK, 2)


def focus_ring(ui: Ui, box: Box, from_afar: bool = False) -> None:
    """Draws the ring round the focus: light inside dark, so that it shows on any ground."""
    stamp(ui, box, _draw_ring, from_afar)


def _draw_ring(canvas: Canvas, box: Box, from_afar: bool) -> None:
    if from_afar:
        plate(canvas, box.inset(-11), None, 28, HIGHLIGHT, 7)
    plate(canvas, box.inset(-6), None, 23, INK, 7)
    plate(canvas, box.inset(-4), None, 21, WHITE, 3)


def pill(ui: Ui, text: str, box: Box, style: Style, size: float, icon: Icon | None = None) -> Box:
    """A label on a plate as wide as it needs, in the middle of the box."""
    mark = box.h * 0.62 if icon else 0
    shown = box.at_most(width(text) * size + box.h * 0.6 + mark * 1.15 + 1)
    stamp(ui, shown, _draw_pill, text, style, size, icon, mark)
    return shown


def _draw_pill(
    canvas: Canvas, box: Box, text: str, style: Style, size: float, icon: Icon | None, mark: float
) -> None:
    lip = round(box.h / 15)
    plate(
        canvas, box._replace(h=box.h + lip), style.fill, box.h / 2, lip_colour(style.fill), 0, lip
    )
    side, words = box.inset(box.h * 0.3, 0).cut_left(mark * 1.15)
    if icon:
        canvas.put(icon_art(icon, mark, style.ink), side.centre)
    canvas.text(text, words, size, style.ink)

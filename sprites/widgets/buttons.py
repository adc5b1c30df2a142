"""Buttons and their kin."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from sprites.characters.faces import Head, Mood, portrait
from sprites.engine.box import Box
from sprites.engine.canvas import LEFT
from sprites.engine.lettering import fit, line_art, width
from sprites.engine.shapes import disc, plate
from sprites.engine.tween import clamp
from sprites.engine.ui import Control, Ui
from sprites.theme import (
    HIGHLIGHT,
    INK,
    PANEL,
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
from sprites.widgets.icons import Icon, icon_art
from sprites.widgets.surfaces import raised

_LIP = 4


class Style(NamedTuple):
    fill: str
    ink: str


PLAIN = Style(PAPER, INK)
MAIN = Style(HIGHLIGHT, INK)
DARK = Style(PANEL_LIGHT, WHITE)
_OFF = Style("#F0F1F8", QUIET)


def tile(ui: Ui, control: Control, style: Style = PLAIN) -> Box:
    """A blank button. Returns its face, to draw on."""
    ui.add(control)
    fill, box = (style if control.enabled else _OFF).fill, control.box
    if control.enabled and ui.attention.hovered == control.id:
        fill = mix(fill, HIGHLIGHT, 0.16) if fill == PAPER else lighter(fill, 0.12)
    sunk = _LIP - 1 if ui.attention.held == control.id else 0
    shown = box.cut_top(sunk)[1]
    radius = min(18, box.h * 0.3)
    if control.chosen:
        plate(ui, shown, lighter(HIGHLIGHT, 0.62), radius, PANEL, 3, _LIP - sunk)
    else:
        plate(ui, shown, fill, radius, darker(fill, 0.28), 1, _LIP - sunk)
    return Box(box.x, box.y + sunk, box.w, box.h - _LIP)


def round_button(ui: Ui, control: Control, icon: Icon, style: Style = PLAIN) -> None:
    """A disc with only an icon on it, such as Pause. Its label is for a screen reader."""
    ui.add(control)
    fill, ink = style if control.enabled else _OFF
    side = min(control.box.w, control.box.h)
    sunk = _LIP - 1 if ui.attention.held == control.id else 0
    box = Box.around(control.box.centre, side, side + 2).cut_top(sunk)[1]
    ui.put(raised(box.w, box.h, fill, side, _LIP - sunk), box.centre)
    ui.put(icon_art(icon, side * 0.5, ink), box.moved(0, (sunk - _LIP) / 2).centre)


def chosen_mark(ui: Ui, face: Box) -> None:
    """A tick on the corner, so that colour alone never shows a choice."""
    corner = face.right - 5, face.y + 3
    ui.put(disc(20, PANEL), corner)
    ui.put(icon_art(icons.tick, 12, WHITE), corner)


def button(
    ui: Ui,
    control: Control,
    style: Style = PLAIN,
    icon: Icon | None = None,
    size: float = 22,
    caption: str = "",
) -> None:
    """Draws a button, its icon beside the words or above them. A caption is a shorter label."""
    face = tile(ui, control, style)
    ink, label = (style if control.enabled else _OFF).ink, caption or control.label
    room = face.inset(clamp((face.w - 48) / 8, 1, 10), 2)
    if icon is None:
        ui.text(label, room, size, ink)
    elif face.w < face.h * 2.2:
        words, above = room.cut_bottom(max(18, room.h * 0.4))
        ui.put(icon_art(icon, min(above.h * 0.76, 40), ink), above.at(0.5, 0.58))
        ui.text(label, words, min(size, max(13, face.h // 4)), ink)
    else:
        mark = min(size * 1.05, face.h * 0.5)
        words = room.cut_left(mark + 8)[1]
        # A little smaller on one line reads better than bigger on two.
        if (one_line := int(words.w / width(label or " "))) >= max(SMALLEST_TEXT, size * 0.7):
            size = min(size, one_line)
        lines, size, _ = fit(label, words.w, words.h, size)
        spare = (words.w - max(map(width, lines)) * size) / 2
        ui.put(icon_art(icon, mark, ink), (room.x + spare + mark / 2, face.centre[1]))
        ui.text(label, words.moved(spare, 0), size, ink, LEFT)
    if control.chosen:
        chosen_mark(ui, face)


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
        ui.put(disc(size, PANEL), corner)
        ui.put(line_art(str(level), round(size * 0.72), WHITE), corner)
    if control.chosen:
        chosen_mark(ui, face)


def switch(ui: Ui, control: Control) -> None:
    """Draws a switch, which is on if `control.chosen`."""
    on = bool(control.chosen)
    ui.add(control)
    plate(ui, control.box, PAPER, 14, darker(PAPER, 0.28), 1, _LIP)
    side, words = control.box.cut_bottom(_LIP)[1].inset(10, 2).cut_right(52, 6)
    ui.text(control.label, words, 18, align=LEFT)
    track = side.at_most(52, 30)
    plate(ui, track, PANEL if on else QUIET, 15)
    knob = track.right - 15 if on else track.x + 15, track.centre[1]
    ui.put(disc(24, HIGHLIGHT if on else WHITE), knob)
    if on:
        ui.put(icon_art(icons.tick, 14, INK), knob)


def value_row(
    ui: Ui, name: str, box: Box, label: str, value: str, step: Callable[[], None]
) -> None:
    """A setting that goes on to its next value when pressed."""
    face = tile(ui, Control(name, box, f"{label}: {value}", step))
    side, words = face.inset(10, 2).cut_right(min(face.w * 0.48, width(value) * 18 + 26), 6)
    ui.text(label, words, 18, align=LEFT)
    pill = side.at_most(h=32)
    plate(ui, pill, PANEL, 16)
    ui.text(value, pill.inset(8, 1), 18, WHITE)


def tabs(
    ui: Ui, box: Box, names: Mapping[str, str], current: str, open_tab: Callable[[str], None]
) -> None:
    for (name, label), place in zip(names.items(), box.columns(len(names), 5), strict=True):
        on = name == current
        control = Control(
            f"tab-{name}", place, label, partial(open_tab, name), chosen=on, default=on
        )
        ui.text(label, tile(ui, control, DARK).inset(6, 3), 20, INK if on else WHITE)


def focus_ring(ui: Ui, box: Box, from_afar: bool = False) -> None:
    """Draws the ring round the focus: light inside dark, so that it shows on any ground."""
    if from_afar:
        plate(ui, box.inset(-11), None, 27, HIGHLIGHT, 7)
    plate(ui, box.inset(-6), None, 22, INK, 7)
    plate(ui, box.inset(-4), None, 20, WHITE, 3)


def pill(ui: Ui, text: str, box: Box, style: Style, size: float, icon: Icon | None = None) -> Box:
    """A label on a plate as wide as it needs, in the middle of the box."""
    mark = box.h * 0.62 if icon else 0
    shown = box.at_most(width(text) * size + box.h * 0.6 + mark * 1.15 + 1)
    plate(ui, shown, style.fill, box.h / 2)
    side, words = shown.inset(box.h * 0.3, 0).cut_left(mark * 1.15)
    if icon:
        ui.put(icon_art(icon, mark, style.ink), side.centre)
    ui.text(text, words, size, style.ink)
    return shown

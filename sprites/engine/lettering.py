"""Text: measuring it, fitting it to a box, and painting it."""

import re
import unicodedata
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import pygame

from game.letters import letters
from sprites.engine.art import Art, Size
from sprites.engine.writing_systems import drawable, likely_width
from sprites.theme import SMALLEST_TEXT

LINE = 1.2
_FONTS = Path(__file__).parents[1] / "assets" / "fonts"
# Text is measured at one size, so that a layout does not depend on the screen's resolution.
_MEASURING_SIZE = 200
_SHORT_WORD_EMS = 3
# A space, but not the one in “Label: 22”, nor the one before a dot that parts two phrases.
_BREAK = re.compile(r"(?<!:) (?!·)|(?<=:) (?!\d)")
# These stay with the words before them, as in “Level 3:”.
_ENDS_A_PHRASE = re.compile(r"·|\d+:")


@lru_cache(maxsize=32)
def font(pixels: int) -> pygame.font.Font:
    return pygame.font.Font(_FONTS / "PushPopSans-Bold.ttf", max(1, pixels))


@cache
def _characters() -> frozenset[str]:
    return frozenset((_FONTS / "characters.txt").read_text(encoding="utf-8"))


def can_draw(text: str) -> bool:
    """Whether the game's own font has it all. Only names may need the device's fonts."""
    return _characters().issuperset(text)


@lru_cache(maxsize=1024)
def _advance(character: str) -> float:
    return font(_MEASURING_SIZE).size(character * 4)[0] / 4 / _MEASURING_SIZE


@lru_cache(maxsize=2048)
def width(text: str) -> float:
    """The text's width at size 1. For what the game's font lacks it is an estimate."""
    if can_draw(text):
        return sum(map(_advance, text))
    parts = letters(_tidy(text))
    return sum(width(each) if can_draw(each) else likely_width(each) for each in parts)


def _tidy(text: str) -> str:
    """The font has accented letters whole, and not their accents apart."""
    return unicodedata.normalize("NFC", drawable(text))


@cache
def baseline() -> float:
    """How far under a line's middle its letters stand, at size 1."""
    face = font(_MEASURING_SIZE)
    return (face.get_ascent() + face.get_descent()) / 2 / _MEASURING_SIZE


class Fitted(NamedTuple):
    lines: tuple[str, ...]
    size: float
    clipped: bool


@lru_cache(maxsize=1024)
def fit(text: str, w: float, h: float, size: float) -> Fitted:
    """Wrap and shrink the text until it fits. Below the smallest readable size, cut it short."""
    while True:
        lines = _wrap(text, w / size)
        room = max(1, int(h / (size * LINE) + 0.05))
        if len(lines) <= room and size <= h and max(map(width, lines)) * size <= w:
            return Fitted(lines, size, False)
        if size <= SMALLEST_TEXT:
            kept = (*lines[: room - 1], " ".join(lines[room - 1 :]))[: len(lines)]
            return Fitted(tuple(shortened(line, w / size) for line in kept), size, True)
        size = max(SMALLEST_TEXT, int(size * 0.95))


def shortened(text: str, ems: float) -> str:
    if width(text) <= ems:
        return text
    kept = list(text) if can_draw(text) else letters(text)
    room = ems - width("…") - sum(map(width, kept))
    while kept and room < 0:
        room += width(kept.pop())
    return "".join(kept).rstrip() + "…"


def _wrap(text: str, ems: float) -> tuple[str, ...]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        first, *words = (
            word
            for run in _BREAK.split(paragraph)
            for word in ([run] if " " not in run or width(run) <= ems else run.split(" "))
        )
        lines.append(first)
        for word in words:
            if width(f"{lines[-1]} {word}") <= ems:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
        if words and _is_stranded(lines[-1]):
            *others, neighbour = _BREAK.split(lines[-2])
            above, pair = " ".join(others), f"{neighbour} {lines[-1]}"
            is_free = width(above) > width(lines[-1]) and not _ENDS_A_PHRASE.fullmatch(neighbour)
            if is_free and width(pair) <= ems:
                lines[-2:] = above, pair
    return tuple(lines)


def _is_stranded(line: str) -> bool:
    """A number or a short word looks lost on a last line of its own."""
    return " " not in line and (line[:1].isdigit() or width(line) < _SHORT_WORD_EMS)


def line_art(text: str, size: float, colour: str) -> Art:
    return Art(paint_line, width(text) * size + 2, size * 1.3 + 2, (text, size, colour))


def paint_line(room: Size, text: str, size: float, colour: str) -> pygame.Surface:
    if not text.strip():
        return pygame.Surface((1, 1), pygame.SRCALPHA)
    face = font(round(size * room.scale))
    if can_draw(text):
        image = face.render(text, True, colour)
    else:
        # A page paints its own lines, and need not load this.
        from sprites.engine.mixed_line import MixedLine

        drop = round(baseline() * face.point_size)
        image = MixedLine(face, can_draw, colour).paint(_tidy(text), drop)
    # Glyphs snap to whole pixels, and some widths are estimates, so a line can come out too big.
    w, h = room.pixels
    if image.width > w or image.height > h:
        return pygame.transform.smoothscale(image, (min(w, image.width), min(h, image.height)))
    return image


def broken(link: str, ems: float) -> list[str]:
    """Breaks a link into lines of this width, as it has no spaces to wrap at."""
    lines = [""]
    for character in link:
        if width(lines[-1] + character) > ems - 0.1:
            lines.append("")
        lines[-1] += character
    return lines

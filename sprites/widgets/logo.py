"""The game's name, in letters that bob."""

from math import cos, radians, sin

import pygame

from sprites.engine.ambient import bob
from sprites.engine.art import Art, Size
from sprites.engine.box import Box
from sprites.engine.group import moving
from sprites.engine.lettering import font, width
from sprites.engine.ui import Ui
from sprites.theme import PANEL, PLAYER, WHITE

_NAME = "PushPop"
_OUTLINE = 0.07


def logo(ui: Ui, box: Box) -> None:
    size = int(min(box.w / (width(_NAME) + 0.3), box.h / 1.25))
    x = box.centre[0] - width(_NAME) * size / 2
    ui.descriptions.append(_NAME)
    letters = []
    for index, letter in enumerate(_NAME):
        w = width(letter) * size
        letters.append((letter, w, (x + w / 2, box.centre[1]), PANEL if index < 4 else PLAYER))
        x += w
    for outline in (True, False):
        for index, (letter, w, centre, colour) in enumerate(letters):
            details = letter, size, WHITE if outline else colour, outline
            art = Art(_paint_letter, w + size * 0.3, size * 1.5, details)
            ui.put(moving(art, bob(size * 0.04, 2.1, -index / 8)), centre)


def _paint_letter(room: Size, letter: str, size: int, colour: str, outline: bool) -> pygame.Surface:
    glyph = font(round(size * room.scale)).render(letter, True, colour)
    image = pygame.Surface(room.pixels, pygame.SRCALPHA)
    image.fill(colour + "00")
    image.blit(glyph, glyph.get_rect(center=image.get_rect().center), None, pygame.BLEND_RGBA_MAX)
    # Smearing it in six directions, each on top of the last, thickens it evenly all round.
    step = size * room.scale * _OUTLINE / 4
    ink = image.get_bounding_rect().inflate(10 * step + 4, 10 * step + 4)
    letter_only = image.subsurface(ink.clip(image.get_rect()))
    for degrees in range(0, 180, 30) if outline else ():
        dx, dy = round(step * cos(radians(degrees))), round(step * sin(radians(degrees)))
        before = letter_only.copy()
        for place in ((dx, dy), (-dx, -dy)):
            letter_only.blit(before, place, None, pygame.BLEND_RGBA_MAX)
    return image

"""The game's name, in letters that bob."""

from math import sin

import pygame

from sprites.art import Art, Size
from sprites.box import Box
from sprites.lettering import font, width
from sprites.pen import arc
from sprites.theme import PANEL, PLAYER, WHITE
from sprites.ui import Ui

_NAME = "PushPop"
_OUTLINE = 0.07


def logo(ui: Ui, box: Box) -> None:
    size = int(min(box.w / (width(_NAME) + 0.3), box.h / 1.25))
    x = box.centre[0] - width(_NAME) * size / 2
    ui.descriptions.append(_NAME)
    letters = []
    for index, letter in enumerate(_NAME):
        w = width(letter) * size
        rise = round(size * 0.04 * sin(ui.clock * 3 - index * 0.8) * ui.liveliness, 1)
        letters.append(
            (letter, w, (x + w / 2, box.centre[1] + rise), PANEL if index < 4 else PLAYER)
        )
        x += w
    for outline in (True, False):
        for letter, w, centre, colour in letters:
            details = letter, size, WHITE if outline else colour, outline
            ui.put(Art(_paint_letter, w + size * 0.3, size * 1.5, details), centre)


def _paint_letter(room: Size, letter: str, size: int, colour: str, outline: bool) -> pygame.Surface:
    glyph = font(round(size * room.scale)).render(letter, True, colour)
    image = pygame.Surface(room.pixels, pygame.SRCALPHA)
    image.fill(colour + "00")
    middle, reach = glyph.get_rect(center=image.get_rect().center), size * room.scale * _OUTLINE
    for place in (
        arc(middle.x, middle.y, reach, reach, 0, 360)[::3] if outline else [middle.topleft]
    ):
        image.blit(glyph, place, special_flags=pygame.BLEND_RGBA_MAX)
    return image

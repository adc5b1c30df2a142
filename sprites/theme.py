"""Colours and measures. Lengths are in layout units, which are never smaller than a CSS pixel."""

from functools import cache

import pygame

from game.maths.cards import Op

INK = "#1B2140"
# Cream, for whatever carries words.
PAPER = "#FFFAEE"
WHITE = "#FFFFFF"
PANEL = "#2B3186"
PANEL_LIGHT = "#4750B5"
# Gold means go, or a reward.
HIGHLIGHT = "#FFC93C"
PALE_GOLD, DEEP_GOLD, BRONZE = "#FFF3C8", "#DB8412", "#8A4A0A"
SKY_TOP, SKY_BOTTOM = "#8FD3FF", "#E6F7FF"
GRASS = "#5CC27A"
LEAF = "#1E7B45"
WOOD = "#8A5522"
QUIET = "#565D80"
FAINT = "#DDE0EE"

# Each carries white words.
SEAT_COLOURS = ("#D61F5C", "#1765CF", "#0A7D6D", "#4A3AB8")
PLAYER = SEAT_COLOURS[0]
OP_COLOURS = {
    Op.ADD: "#00795C",
    Op.SUBTRACT: "#C2410C",
    Op.MULTIPLY: "#7433C9",
    Op.DIVIDE: "#0B5FC0",
}
FESTIVE = (HIGHLIGHT, PLAYER, "#22B98C", "#9A5CF0", "#2F8CF5", "#FF8A3D")

TARGET = 48
GAP = 8
SMALLEST_TEXT = 12


@cache
def mix(colour: str, other: str, share: float) -> str:
    """`colour` with this share of `other` stirred in."""
    red, green, blue, _ = pygame.Color(colour).lerp(other, share)
    return f"#{red:02X}{green:02X}{blue:02X}"


def lighter(colour: str, share: float = 0.8) -> str:
    return mix(colour, WHITE, share)


def darker(colour: str, share: float = 0.25) -> str:
    return mix(colour, INK, share)

"""How the game's button looks in the menus."""

from sprites.theme import DEEP_GOLD
from sprites.widgets import icons

ICON, COLOUR = icons.star, DEEP_GOLD

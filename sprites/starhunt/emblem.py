"""Star Hunt's button on the title screen."""

from sprites.theme import DEEP_GOLD
from sprites.widgets import icons

ICON, COLOUR = icons.star, DEEP_GOLD

"""How the game's button looks in the menus."""

from game.maths.cards import Op
from sprites.theme import OP_COLOURS
from sprites.widgets import icons

ICON, COLOUR = icons.cards, OP_COLOURS[Op.ADD]

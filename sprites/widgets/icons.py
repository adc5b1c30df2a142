"""Small pictures for buttons. Each names a file in sprites/assets/icons, drawn in ink."""

from collections.abc import Callable

from sprites.engine.art import Art
from sprites.engine.drawing import drawing
from sprites.engine.pen import Pen
from sprites.engine.svg import svg
from sprites.theme import INK

# Code outside the game has no file here, so it may give a function that draws in a square of 100.
Icon = str | Callable[[Pen, str], None]


def icon_art(icon: Icon, size: float, colour: str) -> Art:
    if isinstance(icon, str):
        return svg(f"icons/{icon}", round(size) / 100, ((INK, colour),))
    return drawing(icon, round(size), round(size), colour, edge=colour)


play = "play"
pause = "pause"
back = "back"
onward = "onward"
upward = "upward"
tick = "tick"
cross = "cross"
plus = "plus"
minus = "minus"
again = "again"
question = "question"
cog = "cog"
cards = "cards"
home = "home"
erase = "erase"
bulb = "bulb"
jigsaw = "jigsaw"
star = "star"
star_outline = "star_outline"
lock = "lock"
people = "people"
downward = "downward"
board = "board"
eye = "eye"
dots = "dots"
balloon = "balloon"
cactus = "cactus"
# Marks the goal's number.
flag = "flag"
speaker = "speaker"
folded_map = "folded_map"
grid = "grid"
speech = "speech"
note = "note"
globe = "globe"
divide = "divide"

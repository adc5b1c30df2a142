"""The owl, who says what a page has to explain."""

from sprites.characters.balloons import Rider
from sprites.characters.creatures import owl
from sprites.characters.faces import Mood, portrait
from sprites.engine.box import Box
from sprites.engine.canvas import Canvas
from sprites.engine.group import Picture
from sprites.theme import PAPER, SEAT_COLOURS
from sprites.widgets.boards import board
from sprites.widgets.fleet import in_basket

_OWL = Rider("", owl, SEAT_COLOURS[3])
_ALARM = "#FFE3DC"


def worried_owl() -> Picture:
    """For a dialog that tells of trouble."""
    return portrait(owl, 72, Mood.WORRIED)


def advise(canvas: Canvas, text: str, box: Box, complaining: bool = False) -> None:
    perch, words = box.cut_left(min(box.h * 0.8, box.w * 0.2), 4)
    in_basket(canvas, _OWL, perch, Mood.WORRIED if complaining else Mood.CALM)
    board(canvas, words, 18, _ALARM if complaining else PAPER)
    canvas.text(text, words.inset(8, 3), 20)

"""The plates that a class's moves are written on: in a rider's colour, with the rider's face."""

from math import ceil

from scenes.classroom.projected import write_name
from scenes.table.stage.table import Table
from sprites.characters.balloons import Rider
from sprites.characters.faces import Mood, medallion
from sprites.engine.box import Box
from sprites.engine.group import Picture
from sprites.engine.lettering import fit
from sprites.engine.shapes import plate
from sprites.engine.ui import Ui
from sprites.theme import PAPER, WHITE, lighter
from sprites.widgets.boards import board

# The coloured margin round the paper, and the width of a letter's tab.
RIM, TAB = 3, 34
_STRIP, _FACE = 19, 40


def face_of(rider: Rider, size: int, mood: Mood = Mood.CALM) -> Picture:
    """On a pale ground, as a class's deep colours would swallow dark hair."""
    return medallion(rider.head, size, lighter(rider.colour, 0.65), mood)


def paper_beside(ui: Ui, table: Table, seat: int, face: Box, letter: str) -> Box:
    """Puts the letter down the left of a coloured plate, under a face. Returns the paper."""
    rider = table.riders[seat]
    tab, paper = face.inset(RIM).cut_left(TAB)
    plate(ui, paper, PAPER, 14)
    tab = tab.moved(-1, 0)
    ui.put(face_of(rider, _FACE), (tab.centre[0] + 1, face.y + 15))
    ui.text(letter, tab.cut_top(31)[1], 34, WHITE)
    return paper


def paper_below(ui: Ui, table: Table, seat: int, face: Box, letter: str = "") -> Box:
    """Puts the letter, a face and a name along the top of a coloured plate. Returns the paper."""
    rider, h = table.riders[seat], round(min(30, max(_STRIP, face.h - 100)))
    strip, paper = face.cut_bottom(RIM - 1)[1].inset(RIM - 1, 0).cut_top(h)
    plate(ui, paper, PAPER, 14)
    if letter:
        mark, strip = strip.cut_left(h * 1.4)
        ui.text(letter, mark.moved(3, 0), int(h * 0.86), WHITE)
    corner, words = strip.cut_right(h + 12)
    ui.put(face_of(rider, h + 9), corner.moved(0, -3).centre)
    label, size = table.score_label(seat), ceil(h * 0.7)
    if fit(label, words.w, words.h, size).clipped:
        label = rider.name
    write_name(ui, label, words, size, WHITE)
    return paper


def owned_paper(ui: Ui, table: Table, seat: int, box: Box) -> Box:
    """A plate that can't be pressed, for a sum on this seat's score. Returns the paper."""
    board(ui, box.inset(-2), 18, table.riders[seat].colour)
    return paper_below(ui, table, seat, box)

"""A move, as a balloon's tag or a card of paper shows it, and as a screen reader says it."""

from game.maths.sums import Sum
from game.pushpop.state import Move
from scenes.engine.notation import sum_terms, sum_text
from scenes.table.stage.aloft import outcome_terms
from scenes.table.stage.table import Table
from sprites.characters.faces import portrait
from sprites.engine.box import Box
from sprites.engine.lettering import fit
from sprites.engine.shapes import plate
from sprites.engine.ui import Ui
from sprites.maths.equation import equation
from sprites.theme import WHITE


def draw_owner(ui: Ui, table: Table, seat: int, box: Box) -> None:
    """Whose score it is: in their colour, by name and by face."""
    rider = table.riders[seat]
    plate(ui, box, rider.colour, box.h / 2)
    face, words = box.cut_left(box.h * 1.1)
    ui.put(portrait(rider.head, box.h * 1.16), face.moved(2, -1).centre)
    words, size, label = words.inset(4, 0), min(20, box.h * 0.62), table.score_label(seat)
    if fit(label, words.w, words.h, size).clipped:
        label = rider.name
    ui.text(label, words, size, WHITE)


def draw_move(ui: Ui, table: Table, score: int, move: Move, face: Box, solved: bool) -> None:
    label, room = face.inset(7, 6).cut_top(min(30, max(22, face.h * 0.24)), 2)
    draw_owner(ui, table, move.target, label)
    if not solved:
        equation(ui, sum_terms(score, move.card, False), room, 40)
        return
    first, second = room.rows(2)
    equation(ui, sum_terms(score, move.card, False), first, 30)
    equation(ui, outcome_terms(Sum(score, move.card)), second, 28)


def move_label(table: Table, score: int, move: Move, solved: bool) -> str:
    return f"{table.score_label(move.target)}: {sum_text(score, move.card, solved)}"

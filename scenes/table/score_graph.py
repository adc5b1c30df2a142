"""Every score, trick by trick, at the height that its balloon had."""

from game.pushpop.state import Game
from scenes.i18n import _, number
from scenes.table.table import Board, Table
from sprites.box import Box
from sprites.canvas import LEFT, RIGHT
from sprites.faces import portrait
from sprites.graph import Line, graph, point
from sprites.lettering import width
from sprites.scenery import cactus, dashes
from sprites.shapes import plate, star
from sprites.theme import FAINT, PAPER, QUIET
from sprites.tween import clamp
from sprites.ui import Ui

_LABEL = 26


def score_graph(ui: Ui, box: Box, table: Table, game: Game, t: float = 1) -> None:
    plate(ui, box, PAPER, 20, FAINT, 2)
    board = Board.of(game)
    rows = [(game.rules.start,) * len(game.scores), *(trick.scores for trick in game.history)]
    lines = [
        Line(tuple(board.height(row[seat]) for row in rows), rider.colour, bool(seat % 2))
        for seat, rider in enumerate(table.riders)
    ]
    axis, room = box.inset(8, 5).cut_bottom(16, 8)
    marks, room = room.cut_top(20)[1].cut_left(24, 4)
    ends, plot = room.cut_right(
        _LABEL + 8 + 17 * max(width(number(score)) for score in game.scores), 8
    )
    ui.put(star(22), (marks.centre[0], plot.y))
    ui.put(cactus(24), (marks.centre[0], plot.bottom - 6))
    ui.text(number(board.goal), Box(plot.x, plot.y - 20, plot.w, 17), 14, QUIET, LEFT)
    for y in (plot.y, plot.bottom):
        ui.put(dashes(plot.w), (plot.centre[0], y))
    first, last = Box(plot.x, axis.y, plot.w + 14, axis.h).cut_left(44)
    ui.text(_("Start"), first, 13, QUIET, LEFT)
    ui.text(_("Trick {trick}").format(trick=game.trick), last, 13, QUIET, RIGHT)
    graph(ui, plot, lines, t)

    # Labels keep to their line's end, as far as they can without touching.
    floor = plot.y - _LABEL - 4
    for place, seat in enumerate(sorted(game.seats, key=lambda seat: -game.scores[seat])):
        lowest = axis.bottom - _LABEL * (len(lines) - place - 0.5)
        floor = clamp(point(plot, lines[seat], len(rows) - 1)[1], floor + _LABEL, lowest)
        face, words = Box(ends.x, floor - _LABEL / 2, ends.w, _LABEL).cut_left(_LABEL, 3)
        rider = table.riders[seat]
        ui.put(portrait(rider.head, _LABEL), face.centre)
        ui.text(number(game.scores[seat]), words, 17, rider.colour, LEFT)
        ui.descriptions.append(f"{table.score_label(seat)}: {number(game.scores[seat])}")

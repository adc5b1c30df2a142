"""Every score, trick by trick, on the scale that its balloon flew by."""

from game.pushpop.state import Game
from scenes.engine.i18n import _, number
from scenes.pushpop.board import Board
from scenes.table.stage.table import Table
from sprites.characters.faces import portrait
from sprites.engine.box import Box
from sprites.engine.canvas import LEFT, RIGHT
from sprites.engine.lettering import width
from sprites.engine.shapes import plate
from sprites.engine.svg import svg
from sprites.engine.tween import clamp
from sprites.engine.ui import Ui
from sprites.props import cactus, goal_star
from sprites.theme import GRASS, PAPER, QUIET, SKY_TOP, lighter
from sprites.widgets.boards import board
from sprites.widgets.graph import Line, dashes, graph, key, point

_KEY = 12
_FIRST_ROOM = 21


def _lines(table: Table, game: Game, room: int = 0) -> list[Line]:
    board = Board.of(game)
    rows = [(game.rules.start,) * len(game.scores), *(trick.scores for trick in game.history)]
    return [
        Line(tuple(board.share(row[seat]) for row in rows), rider.colour, seat, room)
        for seat, rider in enumerate(table.riders)
    ]


def growing_graph(ui: Ui, box: Box, table: Table, game: Game) -> None:
    """For a game under way, in little space. Each line ends in its owner's face."""
    plate(ui, box, PAPER, 14)
    # The scale changes seldom, as that repaints the whole graph.
    room = game.rules.cap or _FIRST_ROOM
    while room < game.trick:
        room *= 2
    marks, plot = box.inset(6, 12).cut_right(8)[1].cut_left(18, 10)
    _draw_limits(ui, marks, plot, 18)
    lines = _lines(table, game, room)
    graph(ui, plot, lines)
    for line, rider in zip(lines, table.riders, strict=True):
        ui.put(portrait(rider.head, 22), point(plot, line, game.trick))


def draw_sky(ui: Ui, plot: Box) -> None:
    """Behind a graph, so that its line reads as a balloon's flight."""
    plate(ui, plot.inset(-6), lighter(SKY_TOP, 0.45), 10)
    cloud = svg("effects/graph_cloud", round(min(plot.w / 400, plot.h / 200), 2))
    for across, down, zoom in ((0.2, 0.2, 1), (0.76, 0.36, 0.75), (0.36, 0.74, 0.6)):
        ui.put(cloud, plot.at(across, down), zoom)
    plate(ui, Box(plot.x - 6, plot.bottom - 2, plot.w + 12, 8), GRASS, 4)


def _draw_limits(ui: Ui, marks: Box, plot: Box, size: int) -> None:
    ui.put(goal_star(size + 2), (marks.centre[0], plot.y))
    ui.put(cactus(size + 2), (marks.centre[0], plot.bottom - size / 4))
    for y in (plot.y, plot.bottom):
        ui.put(dashes(plot.w), (plot.centre[0], y))


def score_graph(ui: Ui, box: Box, table: Table, game: Game, t: float = 1) -> None:
    board(ui, box)
    lines, since = _lines(table, game), len(ui.writings)
    axis, room = box.inset(8, 5).cut_bottom(16, 8)
    mark, tall = (36, 44) if min(box.w, box.h) > 340 else (22, 26)
    marks, room = room.cut_top(24)[1].cut_left(mark + 2, 9)
    ends, plot = room.cut_right(
        _KEY + tall + 8 + 17 * max(width(number(score)) for score in game.scores), 10
    )
    draw_sky(ui, plot)
    _draw_limits(ui, marks, plot, mark)
    ui.text(number(game.rules.goal), Box(plot.x, plot.y - 24, plot.w, 17), 14, QUIET, LEFT)
    first, last = Box(plot.x, axis.y, max(plot.w, 104), axis.h).cut_left(44)
    ui.text(_("Start"), first, 13, QUIET, LEFT)
    ui.text(_("Trick {trick}").format(trick=game.trick), last, 13, QUIET, RIGHT)
    graph(ui, plot, lines, t)

    # Labels keep to their line's end, as far as they can without touching.
    floor = plot.y - tall - 4
    for place, seat in enumerate(sorted(game.seats, key=lambda seat: -game.scores[seat])):
        lowest = axis.bottom - tall * (len(lines) - place - 0.5)
        floor = clamp(point(plot, lines[seat], game.trick)[1], floor + tall, lowest)
        sign, label = Box(ends.x, floor - tall / 2, ends.w, tall).cut_left(_KEY)
        face, words = label.cut_left(tall, 3)
        ui.put(key(lines[seat]), sign.centre)
        rider = table.riders[seat]
        ui.put(portrait(rider.head, tall), face.centre)
        ui.text(number(game.scores[seat]), words, 17, rider.colour, LEFT)
        ui.descriptions.append(f"{table.score_label(seat)}: {number(game.scores[seat])}")
    ui.read_as(since, "")

"""The chance to win, trick by trick, with the moments that mattered numbered on it."""

from ai.pushpop.coach.review import Review
from scenes.engine.i18n import _
from scenes.pushpop.score_graph import draw_sky
from sprites.characters.balloons import Rider
from sprites.characters.faces import medallion
from sprites.engine.box import Box
from sprites.engine.canvas import LEFT, RIGHT
from sprites.engine.lettering import line_art
from sprites.engine.shapes import disc
from sprites.engine.tween import overshoot, part
from sprites.engine.ui import Ui
from sprites.theme import HIGHLIGHT, INK, PANEL, QUIET, WHITE
from sprites.widgets.boards import board
from sprites.widgets.graph import Line, dashes, graph, point


def chance_graph(ui: Ui, box: Box, review: Review, rider: Rider, shown: int, t: float) -> None:
    """`shown` is the index of the moment that is being explained."""
    board(ui, box)
    title, room = box.inset(10, 5).cut_top(min(34, max(20, box.h * 0.12)), 14)
    ui.text(_("Your chance to win"), title, 22)
    axis, room = room.cut_bottom(16, 7 if box.h < 180 else 14)
    labels, plot = room.cut_right(8)[1].cut_left(42, 12)
    draw_sky(ui, plot)
    ui.put(dashes(plot.w), plot.centre)
    for share in (0, 50, 100):
        y = plot.at(0, 1 - share / 100)[1]
        ui.text(f"{share}%", Box(labels.x, y - 8, labels.w, 16), 13, QUIET, RIGHT)
    first, last = Box(plot.x, axis.y, plot.w, axis.h).columns(2)
    tricks = len(review.chances) - 1
    ui.text(_("Start"), first, 13, QUIET, LEFT)
    ui.text(_("Trick {trick}").format(trick=tricks), last, 13, QUIET, RIGHT)
    line = Line(review.chances, rider.colour)
    graph(ui, plot, [line], t)
    face = medallion(rider.head, 22 if box.h < 240 else 26, rider.colour)
    ui.put(face, point(plot, line, 0))
    for index, turning in sorted(
        enumerate(review.turning_points), key=lambda pair: pair[0] == shown
    ):
        centre, current = point(plot, line, turning.trick + 1), index == shown
        grown = overshoot(part(t, 0.7, 1)) if t < 1 else 1
        ui.put(disc(30 if current else 22, PANEL), centre, grown)
        if current:
            ui.put(disc(25, HIGHLIGHT), centre, grown)
        ui.put(line_art(str(index + 1), 15, INK if current else WHITE), centre, grown)
    words = _("Your chance to win started at {first}%. Lowest: {low}%. Highest: {high}%.")
    percents = [min(max(round(100 * chance), 1), 99) for chance in review.chances[:-1]]
    ui.descriptions.append(words.format(first=percents[0], low=min(percents), high=max(percents)))

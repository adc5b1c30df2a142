"""A bar for each week played: the share of its answers that were right at the first try."""

from datetime import date

from game.progress.player import Player, Week
from game.progress.report import accuracy_by_week
from game.progress.weeks import is_misdated
from scenes.engine.i18n import _, number
from sprites.engine.box import Box
from sprites.engine.canvas import LEFT, RIGHT
from sprites.engine.shapes import plate, solid
from sprites.engine.ui import Ui
from sprites.theme import FAINT, GAP, PANEL, PANEL_LIGHT, QUIET, lighter

_WIDEST_BAR, _LABELLED_BAR = 90, 36
_WEEKS_READ_ALOUD = 8


def score_text(week: Week) -> str:
    return _("{right} of {answers} ({share})").format(
        right=number(week.right), answers=number(week.answers), share=f"{week.accuracy:.0%}"
    )


def accuracy_chart(ui: Ui, box: Box, player: Player, today: date) -> None:
    weeks = [
        (_("Date unknown") if is_misdated(monday, today) else str(monday), week)
        for monday, week in accuracy_by_week(player, today)
    ]
    total = Week(sum(week.answers for _, week in weeks), sum(week.right for _, week in weeks))
    title, box = box.cut_top(46 if ui.portrait else 24)
    ui.text(_("Right at the first try, in each week played"), title, 19, PANEL)
    summary, box = box.cut_bottom(48 if ui.portrait else 22, 2)
    lines = (
        _("Latest week: {score}").format(score=score_text(weeks[-1][1])),
        _("All weeks: {score}").format(score=score_text(total)),
    )
    for line, place in zip(lines, summary.grid(2, 1 if ui.portrait else 2, 2), strict=True):
        ui.text(line, place, 17)
    dates, box = box.cut_bottom(18, 2)
    axis, plot = box.cut_top(18)[1].cut_left(38, 4)
    for share in (0, 0.5, 1):
        y = plot.bottom - plot.h * share
        ui.put(solid(plot.w, 1.5, FAINT), (plot.centre[0], y))
        ui.text(f"{share:.0%}", Box(axis.x, y - 8, axis.w, 16), 13, QUIET, RIGHT)
    bars = plot.at_most(_WIDEST_BAR * len(weeks))
    for (_monday, week), column in zip(weeks, bars.columns(len(weeks)), strict=True):
        _draw_bar(ui, column, week, latest=column.right > bars.right - 1)
    dates = Box(bars.x, dates.y, bars.w, dates.h)
    if len(weeks) == 1:
        ui.text(weeks[0][0], dates, 13, QUIET)
    else:
        first, last = dates.columns(2, GAP)
        ui.text(weeks[0][0], first, 13, QUIET, LEFT)
        ui.text(weeks[-1][0], last, 13, QUIET, RIGHT)
    ui.descriptions += [f"{day}: {score_text(week)}" for day, week in weeks[-_WEEKS_READ_ALOUD:]]


def _draw_bar(ui: Ui, column: Box, week: Week, latest: bool) -> None:
    bar = column.inset(column.w * 0.14, 0).cut_bottom(max(3, column.h * min(1, week.accuracy)))[0]
    plate(ui, bar, PANEL if latest else lighter(PANEL_LIGHT, 0.25), min(5, bar.w / 3))
    if column.w >= _LABELLED_BAR:
        ui.text(f"{week.accuracy:.0%}", Box(column.x, bar.y - 17, column.w, 16), 13)

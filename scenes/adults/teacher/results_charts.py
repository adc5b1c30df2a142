"""The results' bars: the hardest facts, and the weeks."""

from collections.abc import Callable
from functools import partial

from game.classroom.findings import HARDEST, Item
from game.classroom.findings_class import Findings
from game.classroom.findings_weeks import Weeks
from game.classroom.results import Grade
from scenes.adults.teacher import results_words as words
from scenes.engine.i18n import _, number, pgettext
from scenes.engine.notation import sum_terms
from sprites.engine.box import Box
from sprites.engine.canvas import LEFT
from sprites.engine.lettering import width
from sprites.engine.shapes import plate
from sprites.engine.ui import Ui
from sprites.maths.equation import equation
from sprites.theme import FAINT, GAP, LEAF, PANEL, QUIET, SMALLEST_TEXT, WHITE
from sprites.widgets.grades import FILLS

_NARROWEST_WEEK, _WIDEST_WEEK, _LABEL = 64, 110, 16
# From this height a narrow row has its sum above its bar.
_STACKED = 80


def draw_hardest(ui: Ui, box: Box, found: Findings, open_item: Callable[[Item], None]) -> None:
    """It names no child, so that a class may see it."""
    for hard, row in zip(found.hardest, box.rows(HARDEST, 4 if box.h > 200 else 1), strict=False):
        since = len(ui.writings)
        plate(ui, row, WHITE, 12, FAINT, 1.5)
        if ui.portrait and row.h >= _STACKED:
            rest, sum_ = row.inset(2 * GAP, 4).cut_bottom(38)
        else:
            sum_, rest = row.inset(GAP, 1).cut_left(row.w * 0.42, GAP)
        equation(ui, sum_terms(hard.sum.score, hard.sum.card, solved=True), sum_, 44)
        bar, line = rest.at_most(h=50).inset(0, 2).cut_bottom(min(14, rest.h * 0.18), 1)
        ui.text(words.hard_line(hard), line, 18, align=LEFT)
        plate(ui, bar, FAINT, bar.h / 2)
        if hard.still_missing:
            missing = max(bar.h, bar.w * hard.still_missing / hard.asked)
            plate(ui, bar.cut_left(missing)[0], FILLS[Grade.MISSED], bar.h / 2)
        ui.read_as(since, f"{words.sum_name(hard.sum, solved=True)}. {words.hard_line(hard)}")
        ui.toys.append((row, partial(open_item, hard.item)))


def draw_weeks(ui: Ui, box: Box, weeks: Weeks) -> None:
    """The latest weeks that fit, each a bar from 0 to 100%. One of too few answers is hollow."""
    shown = list(weeks.items())[-int(box.w / _NARROWEST_WEEK) :]
    if not all(score.is_enough for _monday, score in shown):
        key, box = box.cut_bottom(_LABEL)
        _draw_key(ui, key, {_("Too few answers to compare"): None})
    key, box = box.cut_bottom(_LABEL, 2)
    names = _("Right first time"), words.standing_name(Grade.QUICK)
    _draw_key(ui, key, dict(zip(names, (FILLS[Grade.RIGHT], FILLS[Grade.QUICK]), strict=True)))
    places = box.at_most(len(shown) * _WIDEST_WEEK).columns(len(shown))
    for (monday, score), place in zip(shown, places, strict=True):
        since = len(ui.writings)
        day, track = place.cut_bottom(_LABEL + 2, 2)
        share, track = track.cut_top(_LABEL + 4)
        count, track = track.cut_top(_LABEL)
        track = track.at_most(place.w * 0.66)
        plate(ui, track, FILLS[None], 6)
        right = track.cut_bottom(max(3, track.h * score.share))[0]
        plate(ui, right, FILLS[Grade.RIGHT] if score.is_enough else None, 6, LEAF, 1.5)
        if score.quick and score.is_enough:
            quick = track.cut_bottom(max(3, track.h * score.quick / score.answers))[0]
            plate(ui, quick, FILLS[Grade.QUICK], 6, LEAF, 1.5)
        ui.text(words.day_name(monday), day, 13)
        ui.text(words.week_cell(score), share, 17, PANEL)
        if score.is_enough:
            answers = pgettext("under a percentage", "of {count}").format(
                count=number(score.answers)
            )
            ui.text(answers, count, SMALLEST_TEXT, QUIET)
        said = f"{_('Week of')} {words.day_name(monday)}. {names[0]}: {words.out_of(score)}"
        ui.read_as(since, f"{said}. {names[1]}: {score.quick}")


def _draw_key(ui: Ui, line: Box, fills: dict[str, str | None]) -> None:
    widths = [width(name) * SMALLEST_TEXT + 28 for name in fills]
    line = line.at_most(sum(widths))
    for (name, fill), w in zip(fills.items(), widths, strict=True):
        entry, line = line.cut_left(w)
        swatch, label = entry.cut_left(12, 4)
        plate(ui, swatch.at_most(h=12), fill, 3, LEAF, 1)
        ui.text(name, label, SMALLEST_TEXT, align=LEFT)

"""How much of a homework is left."""

from scenes.engine.i18n import ngettext
from scenes.starhunt.layout import HuntLayout
from sprites.engine.box import Box
from sprites.engine.lettering import fit
from sprites.engine.shapes import plate
from sprites.engine.ui import Ui
from sprites.theme import HIGHLIGHT, INK, QUIET, WHITE

_H, _WIDEST, _TRACK, _SIZE = 29, 112, 5, 16


def sums_to_go(left: int) -> str:
    return ngettext("{count} sum to go", "{count} sums to go", left).format(count=left)


def draw_gauge(ui: Ui, layout: HuntLayout, left: int, sums: int) -> None:
    """It hangs under the bar at the screen's edge, and stops short of the marks."""
    x = min(layout.bar.x, layout.points[0].x)
    box = Box(x, layout.points[0].bottom + 1, min(layout.middle.x - x, _WIDEST), _H)
    ui.hide_words(box)
    plate(ui, box, INK, 11)
    track, words = box.inset(3, 1).cut_bottom(_TRACK + 3)
    if fit(sums_to_go(left), words.w, words.h, _SIZE).clipped:
        ui.text(str(left), words, _SIZE, WHITE)
        ui.read_as(len(ui.writings) - 1, sums_to_go(left))
    else:
        ui.text(sums_to_go(left), words, _SIZE, WHITE)
    track = track.inset(5, 0).cut_top(_TRACK)[0]
    plate(ui, track, QUIET, _TRACK / 2)
    if done := sums - left:
        plate(ui, track.cut_left(max(_TRACK, track.w * done / sums))[0], HIGHLIGHT, _TRACK / 2)

"""A box to type in. In a browser the page lays a real one over it, for the phone's keyboard."""

from game.letters import letters
from sprites.engine.box import Box
from sprites.engine.canvas import LEFT, Canvas
from sprites.engine.lettering import LINE, width
from sprites.engine.shapes import plate
from sprites.engine.ui import Control, Ui
from sprites.engine.writing_systems import drawable
from sprites.theme import FAINT, INK, PANEL, PLAYER, QUIET, WHITE
from sprites.widgets.stamps import stamp
from sprites.widgets.surfaces import shadow

_SIZE, _LIST_SIZE = 24, 18


def _draw_well(canvas: Canvas, box: Box) -> None:
    """Shaded along its top, so that it looks sunk where a button stands up."""
    canvas.placed.append(shadow(box.w, box.h, 15))
    plate(canvas, box, FAINT, 15, PANEL, 2.5)
    plate(canvas, box.inset(2.5).cut_top(3)[1], WHITE, 12.5)


def text_box(ui: Ui, control: Control) -> None:
    """`control.entry` holds the text, and `control.action` is what Return does.

    Keep it in the top half of the screen, clear of a phone's keyboard.
    """
    assert control.entry
    ui.add(control)
    stamp(ui, control.box, _draw_well)
    room, text = control.box.inset(12, 4), control.entry.text
    size = _LIST_SIZE if control.entry.multiline else _SIZE
    count = max(1, int(room.h / (size * LINE))) if control.entry.multiline else 1
    rows = room.rows(count)
    caret_x, caret_row = room.x, rows[0]
    if not text:
        ui.text(control.label, rows[0].cut_left(6)[1], size * 0.8, QUIET, LEFT)
    for line, row in zip(text.split("\n")[-count:], rows, strict=False):
        written = ui.text(_tail(line, (room.w - 6) / size), row, size, INK, LEFT)
        caret_x, caret_row = written.right, row
    plate(ui, Box(caret_x + 1, caret_row.centre[1] - size / 2, 3, size), PLAYER, 1)


def _tail(line: str, ems: float) -> str:
    """As much of the end of the line as fits."""
    shown = letters(drawable(line[-160:].replace("\t", " ")))
    room = ems - sum(map(width, shown))
    while shown and room < 0:
        room += width(shown.pop(0))
    return "".join(shown)

"""The answer to a sum while it is being typed."""

from functools import partial

from game.maths.sums import Answer, Sum
from game.pushpop.cards import DIVIDE
from scenes.i18n import _, number
from scenes.notation import remainder_mark, sum_terms
from sprites.box import Box
from sprites.equation import Term, equation
from sprites.lettering import width
from sprites.shapes import plate
from sprites.theme import INK, OP_COLOURS, PLAYER, QUIET, TARGET, WHITE
from sprites.ui import Control, Ui

_REMAINDER_DIGITS = 2


class TypedAnswer:
    """One field for the result, and for a division another for the remainder."""

    def __init__(self, sum_: Sum, largest: int) -> None:
        """`largest` is the most that any answer in this game can be, so it gives nothing away."""
        self._sum, self._largest = sum_, largest
        self._typed = ["", ""] if sum_.card.op is DIVIDE else [""]
        self._field = 0

    @property
    def at_remainder(self) -> bool:
        return self._field > 0

    @property
    def looks_finished(self) -> bool:
        return len(self._typed[0]) >= len(str(self._sum.result))

    def digit(self, digit: str) -> None:
        typed = self._typed[self._field].lstrip("0")
        if len(typed) < (_REMAINDER_DIGITS if self._field else len(str(self._largest)) + 1):
            self._typed[self._field] = typed + digit

    def erase(self) -> None:
        if not self._typed[self._field]:
            self._field = 0
        self._typed[self._field] = self._typed[self._field][:-1]

    def confirm(self) -> Answer | None:
        """None if there is more to type. The cursor then goes there."""
        if not self._typed[0]:
            self._field = 0
        elif self._field + 1 < len(self._typed) and not self._typed[-1]:
            self._field += 1
        else:
            return Answer(*(int(typed or 0) for typed in self._typed))
        return None

    def _select(self, field: int) -> None:
        self._field = field

    def draw(self, ui: Ui, line: Box) -> None:
        """The sum, with its fields."""
        shown = [number(int(typed)) if typed else "" for typed in self._typed]
        room = max(2.3, width(number(self._largest - 1)) + 0.6, width(shown[0]) + 0.6)
        terms = [*sum_terms(*self._sum, False), Term("="), Term("", room=room)]
        if len(shown) > 1:
            terms += [Term(remainder_mark(), OP_COLOURS[DIVIDE]), Term("", room=2.1)]
        places = equation(ui, terms, line.cut_right(8)[1].inset(3, 0), 46)
        fields = [place for place, term in zip(places, terms, strict=True) if term.room]
        for field, (place, text) in enumerate(zip(fields, shown, strict=True)):
            box = Box.around(place.centre, place.w, max(TARGET, place.h))
            _draw_field(ui, box, text, place.h / 1.2, field == self._field)
            if len(fields) > 1:
                label = f"{_('Remainder') if field else _('Answer')}: {text}"
                keys = ("r", remainder_mark()) if field else ()
                target, select = box._replace(w=max(TARGET, box.w)), partial(self._select, field)
                ui.add(Control(f"field{field}", target, label, select, keys=keys))


def _draw_field(ui: Ui, box: Box, text: str, size: float, active: bool) -> None:
    plate(ui, box, WHITE, 12, INK if active else QUIET, 3 if active else 1)
    written = ui.text(text, box, size)
    if active:
        plate(ui, Box(written.right + 1, box.centre[1] - size * 0.45, 3, size * 0.9), PLAYER, 1)

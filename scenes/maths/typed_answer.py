"""The answer to a sum while it is being typed."""

from functools import partial

from game.maths.sums import Answer, Sum
from game.pushpop.cards import DIVIDE
from scenes.i18n import _, number
from scenes.maths.typed_number import TypedNumber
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

    def __init__(self, sum_: Sum, largest: int, earlier: Answer | None = None) -> None:
        """`largest` is the most that any answer in this game can be, so it gives nothing away.

        The part of an `earlier` answer that was right is kept, and the cursor starts in the other.
        """
        self._sum, self._largest = sum_, largest
        result_digits = len(str(largest)) + 1
        self._fields = [TypedNumber(result_digits)]
        self._field = 0
        self._result_kept = self._refused = False
        if sum_.card.op is not DIVIDE:
            return
        self._fields.append(TypedNumber(_REMAINDER_DIGITS))
        if earlier and earlier.result == sum_.result:
            self._fields[0] = TypedNumber(result_digits, earlier.result)
            self._field, self._result_kept = 1, True
        elif earlier and earlier.remainder and earlier.remainder == sum_.remainder:
            self._fields[1] = TypedNumber(_REMAINDER_DIGITS, earlier.remainder)

    @property
    def at_remainder(self) -> bool:
        return self._field > 0

    @property
    def finished_part(self) -> Answer | None:
        """The result, once the cursor has gone on to the remainder."""
        result = self._fields[0].value
        return Answer(result) if self.at_remainder and result is not None else None

    @property
    def looks_finished(self) -> bool:
        result = self._fields[0].value
        return result is not None and len(str(result)) >= len(str(self._sum.result))

    @property
    def complaint(self) -> str:
        """Why OK did not take what is typed, until that is mended."""
        return self._fields[self._field].complaint if self._refused else ""

    def type(self, character: str) -> None:
        if character in _remainder_keys() and len(self._fields) > 1:
            self._go_to_remainder()
        else:
            self._fields[self._field].type(character)

    def erase(self) -> None:
        if self._fields[self._field].is_empty:
            self._field = 0
        self._fields[self._field].erase()

    def confirm(self) -> Answer | None:
        """None if there is more to type, or something to mend. The cursor then goes there."""
        result, last = self._fields[0], self._fields[-1]
        self._refused = bool(result.complaint or last.complaint)
        if result.value is None:
            self._field = 0
        elif last.complaint:
            self._field = len(self._fields) - 1
        elif self._retyped_result or (not self.at_remainder and (last.is_empty or last.selected)):
            self._go_to_remainder()
        else:
            return Answer(*(field.value or 0 for field in self._fields))
        return None

    @property
    def _retyped_result(self) -> bool:
        """Out of habit, a child may begin again with the result, though it was kept."""
        if not self._result_kept:
            return False
        typed, result = self._fields[1].value, str(self._sum.result)
        return typed != self._sum.remainder and str(typed) == result[:_REMAINDER_DIGITS]

    def _go_to_remainder(self) -> None:
        if self._result_kept and not self._fields[1].is_empty:
            self._fields[1], self._result_kept = TypedNumber(_REMAINDER_DIGITS), False
        self._field = 1

    def _select(self, field: int) -> None:
        if field:
            self._go_to_remainder()
        else:
            self._field = 0

    def draw(self, ui: Ui, line: Box) -> None:
        """The sum, with its fields."""
        shown = [field.shown for field in self._fields]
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
                target, select = box._replace(w=max(TARGET, box.w)), partial(self._select, field)
                keys = _remainder_keys() if field else ()
                ui.add(Control(f"field{field}", target, label, select, keys=keys))


def _remainder_keys() -> tuple[str, str]:
    return "r", remainder_mark()


def _draw_field(ui: Ui, box: Box, text: str, size: float, active: bool) -> None:
    plate(ui, box, WHITE, 12, INK if active else QUIET, 3 if active else 1)
    written = ui.text(text, box, size)
    if active:
        plate(ui, Box(written.right + 1, box.centre[1] - size * 0.45, 3, size * 0.9), PLAYER, 1)

"""The answer to a sum while it is being typed."""

from functools import lru_cache, partial

from game.maths.cards import DIVIDE
from game.maths.exact import AnySum
from game.maths.numbers import Number, decimal_text
from game.maths.sums import Answer, Sum
from game.maths.topics import Topic
from scenes.engine.i18n import _, number
from scenes.engine.notation import remainder_mark, sum_terms
from scenes.table.maths.typed_number import TypedNumber
from sprites.engine.box import Box
from sprites.engine.lettering import width
from sprites.engine.shapes import plate
from sprites.engine.ui import Control, Ui
from sprites.maths.equation import Term, equation
from sprites.theme import (
    BRONZE,
    DEEP_GOLD,
    HIGHLIGHT,
    OP_COLOURS,
    PALE_GOLD,
    PLAYER,
    QUIET,
    TARGET,
    WHITE,
    lighter,
)

_REMAINDER_DIGITS = 2
# Enough for a zero too many, as in 4.50.
_DECIMAL_DIGITS = 2


class TypedAnswer:
    """One field for the result, and for a division of the Race another for the remainder."""

    def __init__(
        self, sum_: AnySum, largest: int, earlier: Answer | None = None, topic: Topic | None = None
    ) -> None:
        """`largest` is the most that any answer in this game can be, so it gives nothing away.

        Likewise it is the `topic`, and never the sum, that allows a minus or a decimal mark.
        The part of an `earlier` answer that was right is kept, and the cursor starts in the other.
        """
        self._sum, self._widest = sum_, _longest_result(topic) if topic else largest - 1
        negatives, decimals = (topic.has_negatives, topic.has_decimals) if topic else (False, False)
        result_digits = len(str(largest)) + 1 + (_DECIMAL_DIGITS if decimals else 0)
        self._fields = [TypedNumber(result_digits, None, negatives, decimals)]
        self._field, self._largest = 0, largest
        self._result_kept = self._refused = False
        # What has been typed since help, while that is taken to finish what was begun before it.
        self._since_help = ""
        if not isinstance(sum_, Sum) or sum_.card.op is not DIVIDE:
            return
        self._fields.append(TypedNumber(_REMAINDER_DIGITS))
        if earlier and earlier.result == sum_.result:
            self._fields[0] = TypedNumber(result_digits, sum_.result)
            self._field, self._result_kept = 1, True
        elif earlier and earlier.remainder and earlier.remainder == sum_.remainder:
            self._fields[1] = TypedNumber(_REMAINDER_DIGITS, earlier.remainder)

    @property
    def at_remainder(self) -> bool:
        return self._field > 0

    @property
    def looks_finished(self) -> bool:
        result = self._fields[0].value
        return result is not None and len(decimal_text(result)) >= len(self._right)

    @property
    def is_too_big(self) -> bool:
        """For any sum of this game, as when a key was tapped twice."""
        return (self._fields[0].value or 0) > self._largest

    @property
    def reading(self) -> str:
        """The field that is being typed in, for a screen reader."""
        return self._label(self._field)

    def _label(self, field: int) -> str:
        return f"{_('Remainder') if field else _('Answer')}: {self._fields[field].shown}"

    @property
    def extra_key(self) -> str:
        return self._fields[0].extra_key

    @property
    def _right(self) -> str:
        return decimal_text(self._sum.result)

    @property
    def complaint(self) -> str:
        """Why OK did not take what is typed, until that is mended."""
        return self._fields[self._field].complaint if self._refused else ""

    def pause_for_help(self) -> None:
        """What is typed stays, to be confirmed or typed over. The cursor leaves no wrong result."""
        for field in self._fields:
            field.selected = not field.is_empty
        self._result_kept = self.at_remainder and self._fields[0].value == self._sum.result
        self._field = 1 if self._result_kept else 0

    def type(self, character: str) -> None:
        # A result under a thousand has no groups of digits for a space to part.
        ends_result = character == " " and self._sum.score < 1000 and not self.at_remainder
        is_mark = character in _remainder_keys() or (ends_result and not self._fields[0].is_empty)
        if is_mark and len(self._fields) > 1:
            self._go_to_remainder()
            return
        if not self.at_remainder:
            self._guess_restart(character)
        self._fields[self._field].type(character)

    def _guess_restart(self, character: str) -> None:
        """After help, one child finishes what they had begun, and another starts again.

        It can take two keys to tell: if a 1 stands and the result is 11, another 1 may be either.
        """
        result, since, self._since_help = self._fields[0], self._since_help, ""
        if not (result.plain and (result.selected or since)):
            return
        key = str(int(character)) if character.isdecimal() else character.replace(",", ".")
        if self._right.startswith(result.plain + key):
            result.selected, self._since_help = False, since + key
        elif since and self._right.startswith(since + key):
            result.selected = True
            for earlier in since:
                result.type(earlier)

    def erase(self) -> None:
        self._since_help = ""
        if self._fields[self._field].is_empty:
            self._field = 0
        self._fields[self._field].erase()

    def confirm(self) -> Answer | None:
        """None if there is more to type, or something to mend. The cursor then goes there."""
        result, last = self._fields[0], self._fields[-1]
        self._refused = bool(result.complaint or last.complaint)
        for field in self._fields:
            field.selected |= bool(field.complaint)
        if result.value is None:
            self._field = 0
        elif last.complaint:
            self._field = len(self._fields) - 1
        elif self._retyped_result or self._skipped_remainder:
            self._go_to_remainder()
        else:
            return Answer(result.value, 0 if last is result else int(last.value or 0))
        return None

    @property
    def _skipped_remainder(self) -> bool:
        return not self.at_remainder and any(f.is_empty or f.selected for f in self._fields[1:])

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

    def _keys_to_remainder(self, ui: Ui) -> tuple[str, ...]:
        """Tab too, straight after typing the result. At any other time it moves the ring."""
        just_typed = ui.attention.focused == "ok" and not self._fields[0].is_empty
        return _remainder_keys() + (("tab",) if just_typed and not self.at_remainder else ())

    def draw(self, ui: Ui, line: Box) -> None:
        """The sum, with its fields."""
        shown = [field.shown for field in self._fields]
        # Two fields are controls, and need room for a finger.
        least = 2.3 if len(shown) > 1 else 1.7
        room = max(
            least,
            width(number(self._widest)) + 0.6,
            width(shown[0]) + 0.6,
        )
        terms = [*sum_terms(self._sum.score, self._sum.card, False), Term("="), Term("", room=room)]
        if len(shown) > 1:
            terms += [Term(remainder_mark(), OP_COLOURS[DIVIDE]), Term("", room=2.1)]
        places = equation(ui, terms, line.cut_right(8)[1].inset(3, 0), 52)
        fields = [place for place, term in zip(places, terms, strict=True) if term.room]
        lowest = TARGET if len(fields) > 1 else min(TARGET, line.h - 2)
        for field, place in enumerate(fields):
            box = Box.around(place.centre, place.w, max(lowest, place.h))
            _draw_field(ui, box, self._fields[field], place.h / 1.2, field == self._field)
            if len(fields) > 1:
                target, select = box._replace(w=max(TARGET, box.w)), partial(self._select, field)
                keys = self._keys_to_remainder(ui) if field else ()
                ui.add(Control(f"field{field}", target, self._label(field), select, keys=keys))


@lru_cache(maxsize=8)
def _longest_result(topic: Topic) -> Number:
    return max(sorted(topic.results), key=lambda result: len(decimal_text(result)))


def _remainder_keys() -> tuple[str, str]:
    return "r", remainder_mark()


def _draw_field(ui: Ui, box: Box, typed: TypedNumber, size: float, active: bool) -> None:
    """What can be typed over is highlighted, and has no cursor after it."""
    selected = active and typed.selected
    if active:
        plate(ui, box, lighter(HIGHLIGHT, 0.15) if selected else PALE_GOLD, 13, DEEP_GOLD, 3)
    else:
        plate(ui, box, WHITE, 13, QUIET, 1)
    if typed.is_empty:
        ui.text("?", box, size * 0.9, BRONZE if active else QUIET)
        return
    written = ui.text(typed.shown, box, size)
    if active and not selected:
        plate(ui, Box(written.right + 1, box.centre[1] - size * 0.45, 3, size * 0.9), PLAYER, 1)

"""A number while it is being typed, with or without the marks that group its digits."""

import re
from fractions import Fraction

from game.maths.numbers import Number, simplest
from scenes.engine.i18n import MINUS, _, decimal_mark, number

# Signs that would change the number if they were dropped. Spaces and apostrophes only group digits.
_MARKS = ".,/-"
_DASHES = MINUS, "\N{EN DASH}"
_ARABIC_DECIMAL_MARK = "\N{ARABIC DECIMAL SEPARATOR}"
_MOST_PLACES = 5


class TypedNumber:
    def __init__(
        self,
        most_digits: int,
        value: int | None = None,
        negatives: bool = False,
        decimals: bool = False,
    ) -> None:
        """A `value` is shown as if selected: typing replaces it."""
        self._most_digits, self._negatives, self._decimals = most_digits, negatives, decimals
        self._text = "" if value is None else str(value)
        self.selected = value is not None

    @property
    def is_empty(self) -> bool:
        return not self._text

    @property
    def value(self) -> Number | None:
        """None if it is empty, or is no number of the kind that is asked for."""
        if self._negatives and self._text.startswith("-"):
            size = self._size(self._text[1:])
            return size and -size
        return self._size(self._text)

    def _size(self, text: str) -> Number | None:
        group = "," if decimal_mark() == "." else "."
        grouped = rf"[1-9][0-9]{{0,2}}(?:[{group}][0-9]{{3}})+"
        if re.fullmatch(rf"[0-9]+|{grouped}", text):
            return int(text.replace(group, ""))
        # Either mark is a decimal mark where it can't be grouping: a numpad has only one of them.
        found = re.fullmatch(rf"([0-9]*)[.,]([0-9]*)|({grouped})[{decimal_mark()}]([0-9]*)", text)
        if not (self._decimals and found and len(text) > 1):
            return None
        whole, places = (part for part in found.groups() if part is not None)
        return simplest(Fraction(int(whole.replace(group, "") + places), 10 ** len(places)))

    @property
    def plain(self) -> str:
        """As `decimal_text` would begin it."""
        value = self.value
        if value is not None and self._is_whole(value):
            return str(value)
        return self._text.replace(",", ".")

    @property
    def shown(self) -> str:
        value = self.value
        if value is not None and self._is_whole(value):
            return number(value)
        return self._text.replace("-", MINUS) if self._negatives else self._text

    def _is_whole(self, value: Number) -> bool:
        """Not so of "4.", "4.0" or "-0", which are on their way to something else."""
        return re.sub("[.,]", "", self._text) == str(value) and self._text[-1].isdecimal()

    @property
    def extra_key(self) -> str:
        """What the keypad needs beside digits. A minus comes first, so one key can do for both."""
        if self._negatives and (self.is_empty or self.selected or not self._decimals):
            return MINUS
        return decimal_mark() if self._decimals else ""

    @property
    def complaint(self) -> str:
        """What to say to OK, if what is typed has no value."""
        if self.is_empty or self.value is not None:
            return ""
        if not self._decimals and not (self._negatives and self._text == "-"):
            return _("Whole numbers only.")
        if self._text.startswith("-") and not self._negatives:
            return _("No minus sign here.")
        return _("That isn’t a number yet.")

    def type(self, character: str) -> None:
        """What has no place in a number is passed over."""
        character = character.replace(_ARABIC_DECIMAL_MARK, decimal_mark())
        character = "-" if character in _DASHES else character
        is_digit = character.isdecimal()
        if not is_digit and character not in _MARKS:
            return
        if self.selected or (is_digit and self._text == "0"):
            self._text, self.selected = "", False
        if character == "-" and self._negatives:
            # Some children think of the sign last.
            self._text = "-" + self._text.removeprefix("-")
        elif self._has_room if is_digit else self._takes_a_mark:
            self._text += character

    @property
    def _has_room(self) -> bool:
        if self._decimals and re.search(rf"[.,][0-9]{{{_MOST_PLACES}}}$", self._text):
            return False
        return len(re.findall("[0-9]", self._text)) < self._most_digits

    @property
    def _takes_a_mark(self) -> bool:
        is_sign = self._negatives and self._text == "-"
        return is_sign or not self._text.endswith(tuple(_MARKS))

    def erase(self) -> None:
        self._text, self.selected = self._text[:-1], False

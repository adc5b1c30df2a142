"""A whole number while it is being typed, with or without the marks that group its digits."""

import re

from scenes.engine.i18n import _, decimal_mark, number

# Signs that would change the number if they were dropped. Spaces and apostrophes only group digits.
_MARKS = ".,/-"
_ARABIC_DECIMAL_MARK = "\N{ARABIC DECIMAL SEPARATOR}"


class TypedNumber:
    def __init__(self, most_digits: int, value: int | None = None) -> None:
        """A `value` is shown as if selected: typing replaces it."""
        self._most_digits = most_digits
        self._text = "" if value is None else str(value)
        self.selected = value is not None

    @property
    def is_empty(self) -> bool:
        return not self._text

    @property
    def value(self) -> int | None:
        """None if it is empty, or is no whole number, such as 3.4."""
        group = re.escape("," if decimal_mark() == "." else ".")
        if re.fullmatch(rf"[0-9]+|[1-9][0-9]{{0,2}}({group}[0-9]{{3}})+", self._text):
            return int(re.sub(group, "", self._text))
        return None

    @property
    def shown(self) -> str:
        return self._text if self.value is None else number(self.value)

    @property
    def complaint(self) -> str:
        """What to say to OK, if what is typed is no whole number."""
        return "" if self.is_empty or self.value is not None else _("Whole numbers only.")

    def type(self, character: str) -> None:
        """What has no place in a number is passed over."""
        character = character.replace(_ARABIC_DECIMAL_MARK, decimal_mark())
        is_digit = character.isdecimal()
        if not is_digit and character not in _MARKS:
            return
        if self.selected or (is_digit and self._text == "0"):
            self._text, self.selected = "", False
        is_full = len(re.findall("[0-9]", self._text)) >= self._most_digits
        after_a_mark = self._text.endswith(tuple(_MARKS))
        if not (is_full if is_digit else after_a_mark):
            self._text += character

    def erase(self) -> None:
        self._text, self.selected = self._text[:-1], False

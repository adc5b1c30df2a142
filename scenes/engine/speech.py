"""Signs, fractions and decimals in the words that a teacher would say."""

import re

from scenes.engine.i18n import MINUS, N_, _, decimal_mark, pgettext

_SIGNS = {
    "+": N_("plus"),
    MINUS: N_("minus"),
    "×": N_("times"),
    "·": N_("times"),
    "÷": N_("divided by"),
    ":": N_("divided by"),
    "=": N_("equals"),
}
# By the bottom number: one part, and several.
_PARTS = {
    "2": (N_("one half"), N_("{count} halves")),
    "3": (N_("one third"), N_("{count} thirds")),
    "4": (N_("one quarter"), N_("{count} quarters")),
    "5": (N_("one fifth"), N_("{count} fifths")),
    "6": (N_("one sixth"), N_("{count} sixths")),
    "10": (N_("one tenth"), N_("{count} tenths")),
    "12": (N_("one twelfth"), N_("{count} twelfths")),
    "20": (N_("one twentieth"), N_("{count} twentieths")),
}
# The top numbers of the topics. Any other stays in digits.
_COUNTS = {
    "2": N_("two"),
    "3": N_("three"),
    "4": N_("four"),
    "5": N_("five"),
    "9": N_("nine"),
    "11": N_("eleven"),
}
# Round a number that is no part of an address, a date or a longer number.
_BEFORE, _AFTER = r"(?<![\w/.,])", r"(?![\w/]|[.,]\d)"


def in_words(text: str, remainder_mark: str) -> str:
    signs = {**_SIGNS, remainder_mark: N_("remainder")}
    text = re.sub(r"(?<!\S)\S(?=[\s.,!?]|$)", lambda sign: _(signs.get(sign[0], sign[0])), text)
    if not re.search(r"\d", text):
        return text
    # A voice reads the halves of 900 000 as two numbers.
    text = re.sub(r"(?<=\d)[\u00a0\u202f](?=\d{3}(?!\d))", "", text)
    amount = r"(\d+(?:[.,]\d+)*)"
    text = re.sub(rf"{_BEFORE}{MINUS}{amount}", _negative, text)
    text = re.sub(rf"{amount}\s?%", _percentage, text)
    text = re.sub(rf"{_BEFORE}(\d\d?)/(\d\d?){_AFTER}", _fraction, text)
    return re.sub(rf"{_BEFORE}(\d+)[{decimal_mark()}](\d+){_AFTER}", _decimal, text)


def _negative(found: re.Match[str]) -> str:
    return _("negative {number}").format(number=found[1])


def _percentage(found: re.Match[str]) -> str:
    return _("{number} percent").format(number=found[1])


def _fraction(found: re.Match[str]) -> str:
    top, bottom = found.groups()
    if bottom not in _PARTS:
        return _("{top} over {bottom}").format(top=top, bottom=bottom)
    one, several = _PARTS[bottom]
    return _(one) if top == "1" else _(several).format(count=_(_COUNTS.get(top, top)))


def _decimal(found: re.Match[str]) -> str:
    whole, places = found.groups()
    between = pgettext("how the digits of 0.15 are read: apart as 1 5, or together as 15", "1 5")
    words = _("{whole} point {places}") if decimal_mark() == "." else _("{whole} comma {places}")
    # Together, 02 would be read as 2.
    joint = " " if places.startswith("0") else between[1:-1]
    return words.format(whole=whole, places=joint.join(places))

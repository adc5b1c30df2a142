"""The language in use: gettext, digit grouping, and the signs for × and ÷."""

import gettext
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from game.pushpop.cards import Op

BASE_LANGUAGE = "en"
LOCALE = Path(__file__).parent / "locale"

_catalogue = gettext.NullTranslations()
_signs = dict(zip(Op, "+−×÷", strict=True))


@cache
def languages() -> tuple[str, ...]:
    """A language is added by adding its folder."""
    found = sorted(path.parts[-3] for path in LOCALE.glob("*/LC_MESSAGES/pushpop.mo"))
    return BASE_LANGUAGE, *found


def best_language(tags: Iterable[str]) -> str | None:
    """The first of tags such as "es-MX" or "id_ID.UTF-8" that the game speaks."""
    codes = (tag.lower().replace("_", "-").split(".")[0].split("-")[0] for tag in tags)
    return next((code for code in codes if code in languages()), None)


@cache
def catalogue(language: str) -> gettext.NullTranslations:
    if language == BASE_LANGUAGE:
        return gettext.NullTranslations()
    with (LOCALE / language / "LC_MESSAGES" / "pushpop.mo").open("rb") as file:
        return gettext.GNUTranslations(file)


def use(language: str, times_sign: str = "×", divide_sign: str = "÷") -> None:
    global _catalogue
    _catalogue = catalogue(language)
    _signs.update({Op.MULTIPLY: times_sign, Op.DIVIDE: divide_sign})


def own_name(language: str) -> str:
    return catalogue(language).pgettext("the name of this language, in itself", "English")


def _(message: str) -> str:
    return _catalogue.gettext(message)


def ngettext(one: str, many: str, count: int) -> str:
    return _catalogue.ngettext(one, many, count)


def pgettext(context: str, message: str) -> str:
    return _catalogue.pgettext(context, message)


def N_(message: str) -> str:
    """Marks a message that is translated later, with `_`."""
    return message


def number(value: int) -> str:
    if value < 1000:
        return str(value)
    if value < 10_000:
        return f"{value:,}".replace(",", pgettext("how one thousand is written", "1,000")[1:-3])
    return f"{value:,}".replace(",", pgettext("how ten thousand is written", "10,000")[2:-3])


def decimal_mark() -> str:
    return "." if "," in number(10_000) else ","


def sign(op: Op) -> str:
    return _signs[op]

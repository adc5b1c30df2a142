"""The language in use: gettext, digit grouping, and the signs for × and ÷."""

import gettext
import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from game.maths.cards import Op
from game.maths.numbers import Number, decimal_text

BASE_LANGUAGE = "en"
MINUS = "−"
LOCALE = Path(__file__).parents[1] / "locale"

# Where a country groups digits otherwise than its language's catalogue. From Unicode's CLDR.
_REGIONS = {
    ",": "es-419 es-BZ es-CU es-DO es-GT es-HN es-MX es-NI es-PA es-PE es-PR es-SV es-US",
    ".": "es-AR es-BO es-CL es-CO es-EC es-PY es-UY es-VE",
}
_GROUP_MARKS = {locale: mark for mark, locales in _REGIONS.items() for locale in locales.split()}

_catalogue = gettext.NullTranslations()
_regions_group_mark: str | None = None
_signs = dict(zip(Op, "+−×÷", strict=True))


@cache
def languages() -> tuple[str, ...]:
    """A language is added by adding its folder."""
    found = sorted(path.parts[-3] for path in LOCALE.glob("*/LC_MESSAGES/pushpop.mo"))
    return BASE_LANGUAGE, *found


def language_of(tag: str) -> str:
    return re.split("[-_.]", tag.lower())[0]


def best_locale(tags: Sequence[str]) -> str | None:
    """The first language that the game speaks, of tags such as "es-MX" or "id_ID.UTF-8".

    It has the first region that any tag gives it, so Spanish chosen in Mexico is "es-MX".
    """
    language = next((code for code in map(language_of, tags) if code in languages()), None)
    for tag in tags:
        region = re.search("[-_]([A-Z]{2}|[0-9]{3})(?![A-Z0-9])", tag.partition(".")[0].upper())
        if region and language_of(tag) == language:
            return f"{language}-{region[1]}"
    return language


@cache
def catalogue(language: str) -> gettext.NullTranslations:
    if language == BASE_LANGUAGE:
        return gettext.NullTranslations()
    with (LOCALE / language / "LC_MESSAGES" / "pushpop.mo").open("rb") as file:
        return gettext.GNUTranslations(file)


def use(locale: str, times_sign: str = "×", divide_sign: str = "÷") -> None:
    global _catalogue, _regions_group_mark
    _catalogue, _regions_group_mark = catalogue(language_of(locale)), _GROUP_MARKS.get(locale)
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


def number(value: Number) -> str:
    if type(value) is int and 0 <= value < 1000:
        return str(value)
    whole, point, places = decimal_text(value).removeprefix("-").partition(".")
    minus = MINUS if value < 0 else ""
    return f"{minus}{_grouped(int(whole))}{point and decimal_mark()}{places}"


def _grouped(value: int) -> str:
    if value < 1000:
        return str(value)
    if _regions_group_mark:
        return f"{value:,}".replace(",", _regions_group_mark)
    if value < 10_000:
        return f"{value:,}".replace(",", pgettext("how one thousand is written", "1,000")[1:-3])
    return f"{value:,}".replace(",", pgettext("how ten thousand is written", "10,000")[2:-3])


def decimal_mark() -> str:
    return "." if "," in _grouped(10_000) else ","


def sign(op: Op) -> str:
    return _signs[op]

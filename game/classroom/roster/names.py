"""A pupil's name, tidied and compared."""

import re
import unicodedata
from collections.abc import Sequence

from game.classroom.roster.errors import Problem, RosterError
from game.progress.player import MAX_NAME_LENGTH

MAX_PUPILS = 500
# What copying from a web page or a terminal brings along unseen.
# The joiners stay: some scripts need them.
_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]{0,12}m|[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]"
)
_EMAIL = r"<?(?:mailto:)?(?<![\w.+'-])[\w.+'-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63})+>?"
_EMOJI = "(?:[\u2600-\u27bf\u2b50\U0001f300-\U0001faff][\ufe0f\u200d]*)+"
# A letter or a number, as in "Ana (B)" and "Ana - 2", only tells namesakes apart.
_NO_TAG = r"(?!\d{0,2}\w\.?(?:[)\]]|$))"
# A footnote's mark, or a chat's way to write in bold.
_STARS = r"(?<=\w)[*†]+$|(?<!\S)\*(?=\w[^*]*\*$)"
_ASIDE = rf"[(\[]{_NO_TAG}[^)\]]*[)\]]*|{_EMAIL}|{_EMOJI}|{_STARS}"
_DASHED = rf"(?<!\d) [-–—]+ {_NO_TAG}\w.*"
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


def tidy(text: str) -> str:
    """One line with single spaces, and each accent joined to its letter."""
    spaced = _CONTROL.sub(" ", _INVISIBLE.sub("", text))
    return unicodedata.normalize("NFC", " ".join(spaced.split()))


def checked_name(text: str, line: int | None = None) -> str:
    name = tidy(text)
    if not name:
        raise RosterError(Problem.NO_NAMES, "a pupil needs a name", line)
    if len(name) > MAX_NAME_LENGTH:
        message = f"{name[:24]!r}... is too long for a name ({MAX_NAME_LENGTH} characters at most)"
        raise RosterError(Problem.NAME_TOO_LONG, message, line)
    return name


def name_words(name: str) -> tuple[str, ...]:
    """A key to compare names by: the same for "Ana López", "ana lópez" and "LÓPEZ, Ana"."""
    return tuple(sorted(tidy(name).casefold().replace("\u2019", "'").replace(",", " ").split()))


def plain(text: str) -> str:
    """The text in small letters, without accents."""
    letters = unicodedata.normalize("NFKD", text[:200].casefold())
    return "".join([each for each in letters if not unicodedata.combining(each)])


def without_asides(text: str, keep_dashed: bool) -> tuple[str, list[str]]:
    """The name, and the remarks, e-mail addresses and emoji that stood with it."""
    aside = _ASIDE if keep_dashed else f"{_ASIDE}|{_DASHED}"
    asides = re.findall(aside, text[:400]) if re.match(r"(?!=).*?\w", text) else []
    name = tidy(re.sub(aside, " ", text)).strip(" ,;:-–") if asides else text
    return name, [each.strip() for each in asides]


def look_alikes(listed: Sequence[str], added: Sequence[str]) -> list[tuple[str, str]]:
    """Pairs each new name with an earlier one that differs only by accents, case or order."""
    earlier = {name_words(plain(name)): name for name in listed}
    pairs = [(name, earlier.setdefault(name_words(plain(name)), name)) for name in added]
    return [(name, other) for name, other in pairs if name != other]

"""A pupil's name, tidied and compared."""

import re
import unicodedata
from collections.abc import Sequence

from game.progress.player import MAX_NAME_LENGTH
from game.roster.errors import Problem, RosterError

MAX_PUPILS = 500
# What copying from a web page or a terminal brings along unseen.
# The joiners stay: some scripts need them.
_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]{0,12}m|[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]"
)
_ASIDE = re.compile(
    r"[<(\[]?(?:mailto:)?(?<![\w.+'-])[\w.+'-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63})+[>)\]]?"
    r"|[(\[](?:absent|away|sick|new|ausente|nuev[oa]|absen|tidak hadir|sakit|izin|baru)[)\]]",
    re.I,
)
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
    """The same for "Ana López", "ana lópez" and "LÓPEZ, Ana"."""
    return tuple(sorted(tidy(name).casefold().replace("\u2019", "'").replace(",", " ").split()))


def plain(text: str) -> str:
    """In small letters, without accents."""
    letters = unicodedata.normalize("NFKD", text[:200].casefold())
    return "".join([each for each in letters if not unicodedata.combining(each)])


def without_asides(text: str) -> tuple[str, list[str]]:
    """The name, and the e-mail addresses and remarks such as "(absent)" that stood with it."""
    asides = _ASIDE.findall(text[:400])
    return (tidy(_ASIDE.sub(" ", text)).strip(" ,;:-–") if asides else text), asides


def look_alikes(listed: Sequence[str], added: Sequence[str]) -> list[tuple[str, str]]:
    """Each new name that differs from an earlier one only by accents, case or order, with it."""
    earlier = {name_words(plain(name)): name for name in listed}
    pairs = [(name, earlier.setdefault(name_words(plain(name)), name)) for name in added]
    return [(name, other) for name, other in pairs if name != other]

"""A pupil's name, tidied and compared."""

import re
import unicodedata

from game.progress.player import MAX_NAME_LENGTH
from game.roster.errors import Problem, RosterError

MAX_PUPILS = 500
# What copying from a web page or a terminal brings along unseen.
# The joiners stay: some scripts need them.
_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]{0,12}m|[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]"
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

"""Shorter ways to write a pupil's name, which all keep the name that the child is called by."""

import re

from game.classroom.roster.names import plain
from game.letters import letters

# What stands before the given name in many names of one class: titles, and Bali's names for the
# order of birth. José and María are not here, as what follows them may be a family name.
_LEADING = re.compile(
    r"m[ou]c?h?h?amm?[ae]d|m[ou]c?h|mhd|md|m|ahmad|abdul|siti|nur|raden|i|ni|ida|bagus|anak|agung"
    r"|gusti|dewa|desak|wayan|putu|gede|luh|made|kadek|nengah|nyoman|komang|ketut"
)
_PARTICLE = re.compile("de|del|la|las|los|y|da|dos|van|von|der|bin|binti|al|el")
_SUFFIX = re.compile(r"(jr|sr|ii|iii|iv)\.?", re.IGNORECASE)
# What tells namesakes apart, as in "4. Ana López" and "Ana López (2)".
_MARKED = re.compile(r"([0-9]{1,3}\. )?(.*?)( \(\w{1,3}\))?", re.DOTALL)


def shorter_forms(name: str) -> list[str]:
    """The name itself, and then ever shorter forms."""
    marked = _MARKED.fullmatch(name)
    place, body, tag = marked.groups("") if marked else ("", name, "")
    before, _comma, after = body.partition(",")
    if after.strip() and not _SUFFIX.fullmatch(after.strip()):
        words, family = after.split(), before.split()
        last = len(words)
    else:
        words, family = body.replace(",", " ").split(), []
        last = next((at for at, word in enumerate(words, 1) if not _leads(word)), len(words))
    if not words:
        return [name]
    given, rest = words[:last], [*words[last:], *family]
    initials = [_initial(word) for word in rest if not _PARTICLE.fullmatch(word)]
    leading = [_initial(word) for word in given[:-1] if not _PARTICLE.fullmatch(word)]
    # "Ni Kadek Ayu" is Ayu, but "John Paul" is not Paul.
    called = given[-1:] if all(map(_leads, given[:-1])) else given[:1]
    forms = [
        [*given, *rest[:1], *initials[1:]]
        if rest and not _PARTICLE.fullmatch(rest[0])
        else given + rest,
        [*given, *initials],
        [*given, *initials[:1]],
        given,
        [*leading, *called] if called == given[-1:] else called,
        called,
    ]
    return list(dict.fromkeys([name, *(place + " ".join(form) + tag for form in forms)]))


def _leads(word: str) -> bool:
    bare = plain(word).rstrip(".")
    return bool(_LEADING.fullmatch(bare) or _PARTICLE.fullmatch(bare))


def _initial(word: str) -> str:
    return word if len(word) <= 2 else f"{letters(word)[0]}."

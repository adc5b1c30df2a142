"""What drawing must know about letters that the game's font lacks, without any font at hand."""

import re
import unicodedata
from typing import NamedTuple

from game.letters import is_emoji

STAND_IN = "•"
# Control characters, halves of characters, and marks that would reorder the words around a name.
_UNDRAWABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u2028-\u202e\u2066-\u2069]")
# Hebrew, Arabic and their neighbours, but not their digits, which run from left to right.
_LEFTWARD = "[\u0590-\u065f\u066e-\u06ef\u06fa-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]"
# Words that read from right to left. What stands around them keeps its order, as sums must.
RIGHT_TO_LEFT = re.compile(f"({_LEFTWARD}(?:[ '\u200c\u200d-]*{_LEFTWARD})*…?)")


class Script(NamedTuple):
    # Its code in ISO 15924, by which a font knows how to join its letters.
    code: str
    # A usual letter's width at size 1, in a bold font.
    width: float


EMOJI = Script("Zsye", 1.25)
_SQUARE, _OTHER = Script("Hani", 1), Script("Zyyy", 0.72)
# By the first word of a letter's name in Unicode.
_SCRIPTS = {
    "ARABIC": Script("Arab", 0.52),
    "BALINESE": Script("Bali", 1.1),
    "BENGALI": Script("Beng", 0.68),
    "DEVANAGARI": Script("Deva", 0.64),
    "GREEK": Script("Grek", 0.62),
    "GUJARATI": Script("Gujr", 0.64),
    "GURMUKHI": Script("Guru", 0.64),
    "HANGUL": Script("Hang", 1),
    "HEBREW": Script("Hebr", 0.56),
    "JAVANESE": Script("Java", 1.1),
    "KANNADA": Script("Knda", 0.76),
    "KHMER": Script("Khmr", 0.72),
    "LAO": Script("Laoo", 0.62),
    "MALAYALAM": Script("Mlym", 1.15),
    "MYANMAR": Script("Mymr", 0.95),
    "NKO": Script("Nkoo", 0.56),
    "ORIYA": Script("Orya", 0.72),
    "SINHALA": Script("Sinh", 0.85),
    "SYRIAC": Script("Syrc", 0.62),
    "TAMIL": Script("Taml", 1.1),
    "TELUGU": Script("Telu", 0.76),
    "THAANA": Script("Thaa", 0.6),
    "THAI": Script("Thai", 0.58),
    "TIBETAN": Script("Tibt", 0.62),
}
# How much of a letter's width each category of character takes, if not all.
_SHARES = {"Mn": 0, "Me": 0, "Cf": 0, "Mc": 0.5}


def script_of(letter: str) -> Script:
    if is_emoji(letter):
        return EMOJI
    unlisted = _SQUARE if unicodedata.east_asian_width(letter[0]) in "WF" else _OTHER
    return _SCRIPTS.get(unicodedata.name(letter[0], "").partition(" ")[0], unlisted)


def likely_width(letter: str) -> float:
    """At size 1. It is the same on every device, and so is a layout."""
    script = script_of(letter)
    if script is EMOJI:
        return script.width
    # A mark that ties two consonants together makes them narrower.
    ties = sum(unicodedata.combining(each) == 9 for each in letter[:-1])
    shares = sum(_SHARES.get(unicodedata.category(each), 1) for each in letter)
    return script.width * max(0.5, shares - ties / 2)


def drawable(text: str) -> str:
    """With a dot for each character that is not for drawing in any font."""
    return _UNDRAWABLE.sub(STAND_IN, text)


def is_blank(text: str) -> bool:
    return all(unicodedata.category(each)[0] == "Z" or _is_unseen(each) for each in text)


def seen(text: str) -> str:
    """Without joiners and the like, which a font need not have."""
    return "".join(each for each in text if not _is_unseen(each))


def for_a_browser(line: str) -> str:
    """With marks that hold a browser to the order of `RIGHT_TO_LEFT`."""
    return RIGHT_TO_LEFT.sub("\\1\u200f\u200e", drawable(line))


def _is_unseen(character: str) -> bool:
    return unicodedata.category(character) == "Cf" or "\ufe00" <= character <= "\ufe0f"

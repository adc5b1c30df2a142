"""Text as a reader sees it: a letter with its marks, or an emoji of several parts, is one thing."""

import re
import unicodedata

JOINER = "\u200d"
# Joiners, skin tones, a flag's tags, Thai and Lao "am", the later parts of a Korean syllable,
# and Japanese sound marks.
_FOLLOWS = re.compile(
    "[\u200c\u200d\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f\u0e33\u0eb3\u1160-\u11ff\uff9e\uff9f]"
)
# Thai and Lao vowels that are written before their consonant.
_LEADS = re.compile("[\u0e40-\u0e44\u0ec0-\u0ec4]")
_FLAG = re.compile("[\U0001f1e6-\U0001f1ff]{2}")
_EMOJI = re.compile("[\u231a-\u23ff\u2600-\u27bf\u2b1b-\u2b55\U0001f000-\U0001faff\ufe0f\u20e3]")
# The combining class of a mark that ties two consonants together.
_VIRAMA = 9


def letters(text: str) -> list[str]:
    found: list[str] = []
    for character in text:
        if found and _belongs(character, found[-1]):
            found[-1] += character
        else:
            found.append(character)
    return found


def cut(text: str, most: int) -> str:
    """As many whole letters from the start as fit in `most` code points."""
    return text if len(text) <= most else "".join(letters(text[: most + 1])[:-1])


def backspaced(text: str) -> str:
    """An emoji goes whole. A letter goes mark by mark, as it was typed."""
    last = "".join(letters(text)[-1:])
    return text.removesuffix(last) if is_emoji(last) else text[:-1]


def is_emoji(letter: str) -> bool:
    return bool(_EMOJI.search(letter))


def _belongs(character: str, letter: str) -> bool:
    kind = unicodedata.category(character)
    if kind[0] == "M" or _FOLLOWS.match(character) or _FLAG.fullmatch(letter + character):
        return True
    if kind == "Lo":
        last = letter.rstrip(JOINER)[-1:] or JOINER
        return unicodedata.combining(last) == _VIRAMA or bool(_LEADS.match(last))
    return letter.endswith(JOINER) and is_emoji(letter) and not character.isspace()

"""Crockford's base 32, for codes that people type. It has no I, L, O or U."""

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
BASE = len(ALPHABET)
_LOOK_ALIKES = str.maketrans("OIL", "011")


def write(number: int, length: int = 1) -> str:
    """The number in at least `length` digits, the most significant first."""
    text = ""
    while number or len(text) < length:
        number, digit = divmod(number, BASE)
        text = ALPHABET[digit] + text
    return text


def read(text: str) -> int:
    """The number that a valid text stands for."""
    number = 0
    for character in text:
        number = number * BASE + ALPHABET.index(character)
    return number


def is_valid(text: str) -> bool:
    return set(text) <= set(ALPHABET)


def without_look_alikes(text: str) -> str:
    """Turns the capitals that are typed for 0 and 1 into those digits."""
    return text.translate(_LOOK_ALIKES)

"""A player's standing as a short code, for a teacher to type. docs/teachers.md gives the layout."""

from game.classroom.roster.errors import Problem, RosterError
from game.classroom.roster.standing import MAX_ANSWERS, TAG_LENGTH, Level, Standing
from game.maths.skills import SKILLS
from game.typed_text import with_plain_digits

# Crockford's base 32, which leaves out the letters that look like digits.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("OILU", "011V", "-–—._")
_VERSION, _VERSIONS = 0, 2
_CHECK_LENGTH, _GROUP = 3, 4
_SHORTEST, _LONGEST = 8, 40
# The small numbers come first, so that a young child's code is the shortest.
_ORDER = sorted(SKILLS, key=lambda skill: (skill.size, skill.op, skill.tricky))
_LENGTHS = MAX_ANSWERS.bit_length() + 1


def progress_code(standing: Standing) -> str:
    length = standing.answers.bit_length()
    least = 2**length // 2
    fields = [
        (_VERSION, _VERSIONS),
        (int(standing.source[-TAG_LENGTH:], 16), 16**TAG_LENGTH),
        (length, _LENGTHS),
        (standing.answers - least, max(1, least)),
        (standing.right, standing.answers + 1),
        *((standing.levels.get(skill, Level.UNTRIED), len(Level)) for skill in _ORDER),
    ]
    number = 0
    for value, base in reversed(fields):
        number = number * base + value
    digits: list[int] = []
    # A whole code has an even length, so one character too few or too many always shows.
    while number or len(digits) < _SHORTEST - _CHECK_LENGTH or (len(digits) + _CHECK_LENGTH) % 2:
        number, digit = divmod(number, 32)
        digits.append(digit)
    text = "".join(_ALPHABET[digit] for digit in (*digits, *_check(digits)))
    return " ".join(text[start : start + _GROUP] for start in range(0, len(text), _GROUP))


def read_code(typed: str) -> Standing:
    """Raises RosterError."""
    text = "".join(with_plain_digits(typed[:200]).upper().split()).translate(_LOOK_ALIKES)
    digits = [_ALPHABET.find(character) for character in text]
    body, check = digits[:-_CHECK_LENGTH], digits[-_CHECK_LENGTH:]
    mistyped = RosterError(Problem.CODE_MISTYPED, "this progress code has a typing mistake")
    if -1 in digits or len(digits) not in range(_SHORTEST, _LONGEST, 2) or check != _check(body):
        raise mistyped
    number = sum(digit * 32**place for place, digit in enumerate(body))

    def take(base: int) -> int:
        nonlocal number
        number, value = divmod(number, base)
        return value

    if take(_VERSIONS) != _VERSION:
        raise RosterError(Problem.CODE_NEWER, "this progress code needs a newer PushPop")
    source = f"{take(16**TAG_LENGTH):0{TAG_LENGTH}x}"
    least = 2 ** take(_LENGTHS) // 2
    answers = least + take(max(1, least))
    right = take(answers + 1)
    levels = {skill: Level(level) for skill in _ORDER if (level := take(len(Level)))}
    if number:
        raise mistyped
    return Standing(source, answers, right, levels)


def _check(digits: list[int]) -> list[int]:
    """A 15-bit CRC, which catches every mistake within three neighbouring characters."""
    crc = 0x7FFF - len(digits)
    for digit in digits:
        crc ^= digit << 10
        for _ in range(5):
            crc = crc << 1 ^ (0xC599 if crc & 0x4000 else 0)
    return [crc >> 10, crc >> 5 & 31, crc & 31]

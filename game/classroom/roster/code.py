"""A player's standing as a short code for a teacher to type: see docs/reference/formats.md."""

from game.classroom.roster.errors import Problem, RosterError
from game.classroom.roster.standing import MAX_ANSWERS, TAG_LENGTH, Level, Standing
from game.core import base32
from game.maths.skills import SKILLS
from game.typed_text import with_plain_digits

_TYPING_SLIPS = str.maketrans("U", "V", "-–—._")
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
    body = base32.write(number, _SHORTEST - _CHECK_LENGTH)[::-1]
    # A whole code has an even length, so one character too few or too many always shows.
    if (len(body) + _CHECK_LENGTH) % 2:
        body += "0"
    text = body + _check(body)
    return " ".join(text[start : start + _GROUP] for start in range(0, len(text), _GROUP))


def read_code(typed: str) -> Standing:
    """The standing that a typed progress code holds. Raises RosterError."""
    text = "".join(with_plain_digits(typed[:200]).upper().split()).translate(_TYPING_SLIPS)
    text = base32.without_look_alikes(text)
    body, check = text[:-_CHECK_LENGTH], text[-_CHECK_LENGTH:]
    mistyped = RosterError(Problem.CODE_MISTYPED, "this progress code has a typing mistake")
    well_formed = base32.is_valid(text) and len(text) in range(_SHORTEST, _LONGEST, 2)
    if not well_formed or check != _check(body):
        raise mistyped
    # The least significant digit comes first.
    number = base32.read(body[::-1])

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


def _check(body: str) -> str:
    """A 15-bit CRC, which catches every mistake within three neighbouring characters."""
    crc = 0x7FFF - len(body)
    for digit in map(base32.read, body):
        crc ^= digit << 10
        for _ in range(5):
            crc = crc << 1 ^ (0xC599 if crc & 0x4000 else 0)
    return base32.write(crc, _CHECK_LENGTH)

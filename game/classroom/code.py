"""The rules and the deal as a code that a child can type: see docs/reference/formats.md."""

import re
from enum import Enum
from typing import NamedTuple

from game.classroom.draft import Draft
from game.core import base32
from game.errors import MalformedError
from game.maths.cards import Op
from game.pushpop.rules import PRESETS, Rules
from game.typed_text import with_plain_digits

# The first character says which format follows. Later formats take other characters.
_PRESET_FORMAT, _OWN_FORMAT, HOMEWORK_FORMAT = "P", "R", "H"
# A code holds a preset's place, so new presets may come only at the end.
_PRESETS = tuple(PRESETS)
_SEED_LENGTH = _CHECK_LENGTH = 3
SEEDS = base32.BASE**_SEED_LENGTH
# A prime, so a whole code is a multiple of it, and no slip in two neighbouring places keeps it so.
_MODULUS = 32_749
_SHORTEST, LONGEST_TEXT = 8, 300
_LONGEST_CODE, _HOMEWORK_LENGTH = 23, 12
_ZEROS = 7


class Fault(Enum):
    MISTYPED = "this code has a mistake in it: check each letter and digit"
    NEWER = "this code needs a newer PushPop"


class CodeError(MalformedError):
    def __init__(self, fault: Fault, surplus: int = 0) -> None:
        """`surplus` is below zero if the code seems too short, and above if too long."""
        hint = " (it seems too short)" if surplus < 0 else " (it seems too long)" if surplus else ""
        super().__init__(fault.value + hint)
        self.fault, self.surplus = fault, surplus


class Deal(NamedTuple):
    rules: Rules
    # Below SEEDS.
    seed: int


def write_code(deal: Deal) -> str:
    rules, seed = deal
    if rules.preset:
        body = _PRESET_FORMAT + base32.write(_PRESETS.index(rules.preset))
    else:
        body = _OWN_FORMAT + _write_rules(Draft.of(rules))
    return with_check(body + base32.write(seed, _SEED_LENGTH))


def with_check(body: str) -> str:
    """A code, in groups of four joined by hyphens. One character left over joins the last."""
    check = -base32.read(body) * base32.BASE**_CHECK_LENGTH % _MODULUS
    code = body + base32.write(check, _CHECK_LENGTH)
    return "-".join(re.findall(".{5}$|.{1,4}", code))


def checked_body(text: str) -> str:
    """Reads a code, or a link with one, whatever its case and spacing. Raises CodeError."""
    text = with_plain_digits(text[:LONGEST_TEXT]).upper()
    if in_link := re.search(r"[?&]CODE=([^&#]*)", text):
        text = in_link[1].replace("%20", "").replace("+", "")
    code = base32.without_look_alikes(re.sub(r"[\s\-\u2010-\u2015−]", "", text))
    well_formed = len(code) >= _SHORTEST and base32.is_valid(code) and code[0] != "0"
    if not well_formed or base32.read(code) % _MODULUS:
        raise CodeError(Fault.MISTYPED, _surplus(code))
    return code[:-_CHECK_LENGTH]


def read_code(text: str) -> Deal:
    """Raises CodeError."""
    code = checked_body(text)
    rules, seed = code[1:-_SEED_LENGTH], base32.read(code[-_SEED_LENGTH:])
    if code[0] == _OWN_FORMAT:
        return Deal(_read_rules(rules), seed)
    if code[0] == _PRESET_FORMAT and base32.read(rules) < len(_PRESETS):
        return Deal(PRESETS[_PRESETS[base32.read(rules)]], seed)
    raise CodeError(Fault.NEWER)


def _surplus(code: str) -> int:
    """Says whether the code has too many characters (above zero) or too few (below zero)."""
    if not code or not base32.is_valid(code):
        return 0
    if code[0] == HOMEWORK_FORMAT:
        return len(code) - _HOMEWORK_LENGTH
    if code[0] == _PRESET_FORMAT or len(code) < _SHORTEST:
        return len(code) - _SHORTEST
    if len(code) > _LONGEST_CODE + 1:
        return 1
    places = range(len(code) + 1)
    if any(_is_own_code(code[:at] + code[at + 1 :]) for at in places):
        return 1
    if any(_is_own_code(code[:at] + one + code[at:]) for at in places for one in base32.ALPHABET):
        return -1
    return 0


def _is_own_code(code: str) -> bool:
    if code[0] != _OWN_FORMAT or base32.read(code) % _MODULUS:
        return False
    try:
        _read_rules(code[1 : -_SEED_LENGTH - _CHECK_LENGTH])
    except CodeError:
        return False
    return True


def _write_rules(draft: Draft) -> str:
    operations = sum(1 << op for op in draft.operations)
    packed = operations << 21 | draft.lowest << 16 | draft.highest << 11 | draft.hand << 7
    start, goal = _write_round(draft.start), _write_round(draft.goal)
    return base32.write(packed | draft.cap, 5) + base32.write(len(start)) + start + goal


def _read_rules(text: str) -> Rules:
    packed, split = base32.read(text[:5]), 6 + base32.read(text[5:6])
    draft = Draft(
        operations=frozenset(op for op in Op if packed >> 21 >> op & 1),
        lowest=packed >> 16 & 31,
        highest=packed >> 11 & 31,
        hand=packed >> 7 & 15,
        start=_read_round(text[6:split]),
        goal=_read_round(text[split:]),
        cap=packed & 127,
    )
    if draft.flaw:
        raise CodeError(Fault.MISTYPED)
    return draft.rules()


def _write_round(number: int) -> str:
    """Writes a number as its head and its count of final zeros, which keeps round ones short."""
    head = str(number).rstrip("0")
    return base32.write(int(head) * _ZEROS + len(str(number)) - len(head))


def _read_round(text: str) -> int:
    head, zeros = divmod(base32.read(text), _ZEROS)
    return int(head * 10**zeros)

"""A child's name and their answers to one homework, as the fragment of a link.

After `MARK` it has only capitals and digits, which no chat or mail program alters.
docs/reference/formats.md gives the format.
"""

import re
from base64 import b32decode, b32encode
from datetime import date, timedelta
from enum import Enum
from struct import Struct
from struct import error as struct_error
from typing import NamedTuple
from zlib import crc32

from game.classroom.code import CodeError, Fault
from game.classroom.homework import Homework
from game.classroom.ids import derived_id
from game.classroom.results import Answered, Results, pack
from game.classroom.roster.names import tidy
from game.core import base32
from game.core.fields import as_text
from game.errors import MalformedError, PushPopError
from game.progress.player import MAX_NAME_LENGTH

MARK = "#receipt="
# Not a hexadecimal digit, or a mail program would read it with the "=" as one character.
_VERSION = "R"
# The version, and two digits that say how many characters follow.
_HEAD = 3
LONGEST = _HEAD + base32.BASE**2
_END_OF_NAME = b"\0"
# The player, the day and the homework's code.
_FIELDS = Struct(">6sH12s")
_FIRST_DAY, _DAYS = date(2000, 1, 1), 2**16
_CHECK_BYTES = 4
# Base 32 comes in blocks of this many characters.
_BLOCK = 8


class Flaw(Enum):
    CUT = "its end is cut off"
    DAMAGED = "some of its characters have changed"
    NEWER = "it needs a newer PushPop"


class ReceiptError(MalformedError):
    def __init__(self, flaw: Flaw, name: str = "") -> None:
        """`name` is the sender's, if that much can be read. No check vouches for it."""
        super().__init__(
            f"{f'the receipt of {name}' if name else 'a receipt'} is refused: {flaw.value}"
        )
        self.flaw, self.name = flaw, name


class Receipt(NamedTuple):
    # Empty if the child has given none.
    name: str
    results: Results

    @property
    def homework(self) -> Homework:
        return Homework.from_json(self.results.homework)

    @property
    def is_complete(self) -> bool:
        return len(self.results.answers) >= self.homework.sums


def results_for(
    homework: Homework, player: str, day: date, answers: tuple[Answered, ...] = ()
) -> Results:
    """A player has one piece of work for each homework, so its id follows from the two."""
    name = derived_id(0, player, homework.code)
    return Results(name, player, homework.topic, day, answers, homework.code)


def write_receipt(receipt: Receipt) -> str:
    """It makes a link when it is put after the site's address."""
    results = receipt.results
    day = min(max((results.day - _FIRST_DAY).days, 0), _DAYS - 1)
    code = results.homework.replace("-", "").encode()
    body = receipt.name.encode() + _END_OF_NAME
    body += _FIELDS.pack(bytes.fromhex(results.player), day, code)
    body += pack(results.topic, results.answers).encode()
    return MARK + _sealed(_VERSION, body)


def whole_length(text: str) -> int:
    """How long the text after `MARK` should be, by its own first characters."""
    digits = text[1:_HEAD].upper()
    return _HEAD + (base32.read(digits) if base32.is_valid(digits) else 0)


def read_receipt(link: str) -> Receipt:
    """Reads a receipt's link, or only its end. Raises ReceiptError."""
    found = re.match("[0-9A-Za-z]*", link.rpartition(MARK)[2][:LONGEST])
    text = found[0].upper() if found else ""
    length = whole_length(text)
    data = _decoded(text[_HEAD:length])
    body = data[:-_CHECK_BYTES]
    if text[:length] != _sealed(text[:1], body):
        raise ReceiptError(Flaw.CUT if len(text) < length else Flaw.DAMAGED, _name_in(data))
    if text[0] != _VERSION:
        raise ReceiptError(Flaw.NEWER)
    try:
        return _receipt_in(body)
    except (PushPopError, ValueError, struct_error) as error:
        is_newer = isinstance(error, CodeError) and error.fault is Fault.NEWER
        raise ReceiptError(Flaw.NEWER if is_newer else Flaw.DAMAGED, _name_in(body)) from error


def _receipt_in(body: bytes) -> Receipt:
    name, _, rest = body.partition(_END_OF_NAME)
    player, day, code = _FIELDS.unpack_from(rest)
    homework = Homework.from_json(code.decode())
    empty = results_for(homework, player.hex(), _FIRST_DAY + timedelta(day))
    day_text, packed = empty.day.isoformat(), rest[_FIELDS.size :].decode()
    row = [empty.id, empty.player, empty.topic.id, day_text, packed, empty.homework]
    return Receipt(_read_name(name), Results.from_json(row))


def _read_name(data: bytes) -> str:
    """Tidied, so that one of spaces or invisible marks is no name."""
    return tidy(as_text(data.decode(), "a name", MAX_NAME_LENGTH))


def _sealed(version: str, body: bytes) -> str:
    check = crc32(version.encode() + body).to_bytes(_CHECK_BYTES)
    text = b32encode(body + check).decode().rstrip("=")
    return version + base32.write(len(text), _HEAD - 1) + text


def _decoded(text: str) -> bytes:
    """As much as there is. A character that base 32 lacks is left for the check to find."""
    digits = re.sub("[^A-Z2-7]", "A", text) + "A" * (-len(text) % _BLOCK)
    return b32decode(digits)[: len(text) * 5 // _BLOCK]


def _name_in(data: bytes) -> str:
    name, end, _ = data.partition(_END_OF_NAME)
    try:
        return _read_name(name) if end else ""
    except (MalformedError, UnicodeError):
        return ""

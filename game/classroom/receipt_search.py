"""Finds every receipt in a chat, a mail or a whole mailbox."""

import re
import zlib
from binascii import a2b_base64, a2b_qp
from collections.abc import Iterator
from html import unescape
from io import BytesIO
from itertools import pairwise
from typing import NamedTuple
from urllib.parse import unquote
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from game.classroom.receipt import (
    LONGEST,
    MARK,
    Flaw,
    Receipt,
    ReceiptError,
    read_receipt,
    whole_length,
)
from game.errors import MalformedError

# Unpacked, where it comes as a zip.
MAX_BYTES = 50_000_000
_BASE64_BLOCK = 4
_ZIP = b"PK\x03\x04"
_BASE64_PART = re.compile(
    rb"^Content-Transfer-Encoding: *base64.*\n(?:[^\r\n].*\n){0,20}\r?\n([0-9A-Z+/\r\n]*)",
    re.MULTILINE | re.IGNORECASE,
)
# What a program puts into a long word, so that it can break there.
_WORD_BREAK = re.compile("<wbr ?/?>|[\u00ad\u200b\u2060]")
# A mail program may wrap a link, and quote its lines.
_WRAP = r"[ \t]*(?:[\r\n]|<br ?/?>)[\s>]*"
_RECEIPT = re.compile(
    f"{MARK}(?=([0-9A-Z]{{0,{LONGEST}}})((?:{_WRAP}[0-9A-Z]{{1,{LONGEST}}}){{0,30}}))",
    re.IGNORECASE | re.ASCII,
)


class Found(NamedTuple):
    # Of two for one piece of work, only the fuller.
    receipts: list[Receipt]
    refused: list[ReceiptError]


def find_receipts(source: str | bytes) -> Found:
    """Raises MalformedError for a zip that cannot be read."""
    data = source.encode(errors="replace") if isinstance(source, str) else source
    whole: dict[str, Receipt] = {}
    broken: dict[str, ReceiptError] = {}
    for text in _texts(data):
        for first, rest in _RECEIPT.findall(text):
            joined = (first + re.sub(_WRAP, "", rest)).upper()
            try:
                whole[joined[: whole_length(joined)]] = read_receipt(joined)
            except ReceiptError as error:
                broken[first.upper()] = _fault_of(first, error)
    # A mail shows a shortened link beside the whole one.
    pairs = pairwise(sorted({*whole, *broken}))
    shortened = {start for start, following in pairs if following.startswith(start)}
    refused = [error for start, error in broken.items() if start not in shortened]
    in_order = sorted(whole.values(), key=lambda receipt: len(receipt.results.answers))
    fullest = {receipt.results.id: receipt for receipt in whole.values()}
    fullest |= {receipt.results.id: receipt for receipt in in_order}
    return Found(list(fullest.values()), refused)


def _fault_of(first_line: str, error: ReceiptError) -> ReceiptError:
    """The words after a cut receipt make it seem whole, and damaged."""
    is_cut = len(first_line) < whole_length(first_line) and error.flaw is Flaw.DAMAGED
    return ReceiptError(Flaw.CUT, error.name) if is_cut else error


def _texts(data: bytes) -> Iterator[str]:
    for file in _unzipped(data) if data.startswith(_ZIP) else [data]:
        # A receipt is ASCII, which is the same in every encoding but for the zeros of UTF-16.
        plain = file.replace(b"\0", b"")
        for part in (plain, *_base64_parts(plain)):
            text = a2b_qp(part.replace(b"\0", b"")).decode(errors="replace")
            # A link that a mail filter has wrapped in its own may be escaped twice.
            yield _WORD_BREAK.sub("", unquote(unquote(_unescaped(text))))


def _unescaped(text: str) -> str:
    # Python refuses to read a number of thousands of digits.
    return unescape(re.sub("&#(?=[0-9]{9})", "", text))


def _base64_parts(data: bytes) -> Iterator[bytes]:
    """Found by their own headers, so that mails may be pasted together in any way."""
    for part in _BASE64_PART.findall(data):
        digits = b"".join(part.split())
        # Zeros fill the last block, as the part may have been cut short.
        yield a2b_base64(digits + b"A" * (-len(digits) % _BASE64_BLOCK))


def _unzipped(data: bytes) -> list[bytes]:
    """WhatsApp exports a chat as a zip."""
    try:
        with ZipFile(BytesIO(data)) as archive:
            chats = [each for each in archive.infolist() if each.filename.endswith(".txt")]
            if sum(each.file_size for each in chats) > MAX_BYTES:
                raise MalformedError(f"the zip holds over {MAX_BYTES // 1_000_000} MB of text")
            # Only these two methods unpack no more than a file says that it holds.
            if any(each.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for each in chats):
                raise MalformedError("the zip is packed in an unusual way: unpack it first")
            return [archive.read(each) for each in chats]
    except (BadZipFile, EOFError, OSError, RuntimeError, ValueError, zlib.error) as error:
        raise MalformedError(f"the zip cannot be read: {error}") from error

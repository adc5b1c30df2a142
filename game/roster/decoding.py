"""From the bytes of a text file to its text."""

import codecs
import re
from contextlib import suppress
from itertools import pairwise

from game.roster.errors import Problem, RosterError

# What spreadsheets write where Windows-1252 is not the custom.
OLD_ENCODINGS = ("cp1252", "mac-roman", "cp850", "cp1250", "cp1251", "shift-jis", "gbk")
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_BINARY = re.compile("[\x00-\x08\x0e-\x19]")
_DOCUMENT = re.compile(r'\s*(%PDF|\{\\rtf|<\?xml|<!doctype|<html|<table|[\[{]\s*["{\[])', re.I)
_PUNCTUATION = "\u2018’\u201c\u201d–\u00b4·\u00ba\u00aa"


def decoded(data: bytes, encoding: str | None) -> tuple[str, bool]:
    """The text, and whether its encoding is only a guess."""
    marked = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if certain := encoding or marked or _unmarked_utf16(data):
        try:
            return data.decode(certain), False
        except (UnicodeError, LookupError):
            problem = Problem.GARBLED if encoding or marked else Problem.NOT_TEXT
            raise RosterError(problem, f"it cannot be read as {certain:.30} text") from None
    with suppress(UnicodeError):
        return data.decode(), False
    # Line by line, as a list that two programs have added to may hold both encodings.
    lines = data.removeprefix(codecs.BOM_UTF8).splitlines(keepends=True)
    return "".join(map(_utf8_or_windows, lines)), True


def _utf8_or_windows(line: bytes) -> str:
    try:
        return line.decode()
    except UnicodeError:
        return line.decode("cp1252", "replace")


def _unmarked_utf16(data: bytes) -> str | None:
    even, odd = data[::2].count(0), data[1::2].count(0)
    if max(even, odd) * 16 <= len(data):
        return None
    return "utf-16-le" if odd > even else "utf-16-be"


def check_plain(text: str) -> None:
    if _BINARY.search(text) or _DOCUMENT.match(text.lstrip("\ufeff")[:200]):
        message = "it is not plain text: save the list as CSV or .xlsx, or with one name a line"
        raise RosterError(Problem.NOT_TEXT, message)


def repaired(name: str) -> str:
    """Undoes UTF-8 that a spreadsheet opened as Windows-1252, and then saved."""
    if re.search("[ÃÄÅÐÑ]|â€|á[º»]", name):
        with suppress(UnicodeError):
            return name.encode("cp1252").decode()
    return name


def looks_misread(name: str) -> bool:
    """Whether these are unlikely letters for a name that was really in Windows-1252."""
    foreign = [each for each in name if not each.isascii() and each not in _PUNCTUATION]
    return (
        any(not each.isalpha() or each in "ƒ\u02c6µ" for each in foreign)
        or any(one.islower() and two.isupper() and two in foreign for one, two in pairwise(name))
        or bool(re.search("[\xc0-\xff]{4}|[a-z][–\u201c\u201d][a-z]", name))
    )

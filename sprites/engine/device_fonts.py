"""Finding a font on this computer that has certain characters."""

import logging
import os
import struct
import sys
from bisect import bisect_left
from collections.abc import Iterator
from functools import cache
from pathlib import Path

_log = logging.getLogger(__name__)

_SUFFIXES = (".ttf", ".otf", ".ttc")
# Parts of the file names of fonts that look well beside the game's, the best first.
_LIKED = (
    *("notosans", "segoeui", "nirmala", "leela", "msyh", "malgun", "yugoth"),
    *("geeza", "kohinoor", "thonburi", "hiragino", "applesd", "sans"),
)
_DISLIKED = ("italic", "oblique", "mono", "condensed", "light", "thin", "serif")
# A font's tables of Unicode characters, by platform and encoding, the fullest first.
_UNICODE_TABLES = ((3, 10), (0, 4), (3, 1), (0, 3), (0, 1))


def folders() -> list[Path]:
    home = Path(os.path.expanduser("~"))  # noqa: PTH111 (Path.home raises if there is none)
    if sys.platform == "win32":
        own = home / "AppData/Local/Microsoft/Windows/Fonts"
        return [Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts"), own]
    if sys.platform == "darwin":
        return [Path("/System/Library/Fonts"), Path("/Library/Fonts"), home / "Library/Fonts"]
    shared = (os.environ.get("XDG_DATA_DIRS") or "/usr/local/share:/usr/share").split(":")
    data = [os.environ.get("XDG_DATA_HOME") or home / ".local/share", *filter(None, shared)]
    return [*(Path(each, "fonts") for each in data), home / ".fonts"]


def fonts_with(characters: str, emoji: bool) -> Iterator[Path]:
    """The files that have them all, the most fitting first."""
    for path in _files(emoji):
        if all(_has(path, ord(each)) for each in characters):
            yield path


@cache
def _files(emoji: bool) -> list[Path]:
    def rank(path: Path) -> tuple[object, ...]:
        name = path.stem.lower()
        return (
            ("emoji" in name or "emj" in name) != emoji,
            sum(word in name for word in _DISLIKED),
            next((place for place, word in enumerate(_LIKED) if word in name), len(_LIKED)),
            not name.endswith(("bold", "b", "bd")),
            name,
        )

    found = (Path(at, name) for top in folders() for at, _, names in os.walk(top) for name in names)
    # Apple's last resort has a box for every character.
    fonts = (
        path for path in found if path.suffix.lower() in _SUFFIXES and path.stem != "LastResort"
    )
    return sorted(fonts, key=rank)


def _has(path: Path, code: int) -> bool:
    """SDL can't tell: it measures and draws a box for what a font lacks."""
    table = _character_table(path)

    def number(place: int, size: int = 2) -> int:
        return int.from_bytes(table[place : place + size], "big")

    if number(0) == 12:
        groups = range(16, len(table), 12)
        index = bisect_left(groups, code, key=lambda group: number(group + 4, 4))
        return index < len(groups) and number(groups[index], 4) <= code
    if number(0) != 4:
        return False
    # Four lists follow: the segments' ends, starts, shifts, and where their glyphs are listed.
    size = number(6)
    index = bisect_left(range(14, 14 + size, 2), code, key=number)
    start, shift, listed = (16 + 2 * index + size * each for each in (1, 2, 3))
    if 2 * index >= size or code < number(start):
        return False
    if number(listed):
        return number(listed + number(listed) + 2 * (code - number(start))) != 0
    return (code + number(shift)) % 0x10000 != 0


@cache
def _character_table(path: Path) -> bytes:
    """The Unicode part of the OpenType "cmap" of the file's first font. Empty if it has none."""
    try:
        with path.open("rb") as file:

            def read(place: int, layout: str) -> tuple[int, ...]:
                file.seek(place)
                return struct.unpack(f">{layout}", file.read(struct.calcsize(f">{layout}")))

            font = read(12, "I")[0] if file.read(4) == b"ttcf" else 0
            tables = (read(font + 12 + 16 * n, "I4xI") for n in range(*read(font + 4, "H")))
            cmap = next(at for tag, at in tables if tag.to_bytes(4, "big") == b"cmap")
            listed = (read(cmap + 4 + 8 * n, "HHI") for n in range(*read(cmap + 2, "H")))
            places = {(platform, encoding): cmap + at for platform, encoding, at in listed}
            place = next(places[kind] for kind in _UNICODE_TABLES if kind in places)
            form, short_length, long_length = read(place, "HHI")
            file.seek(place)
            return file.read(min(long_length, 2**21) if form == 12 else short_length)
    except (OSError, struct.error, StopIteration) as error:
        _log.info("Passing over the font %s: %r", path, error)
        return b""

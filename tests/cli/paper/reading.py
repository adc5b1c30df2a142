"""Reads the text back out of our own PDFs, through the font's map to Unicode."""

import re
import zlib
from ast import literal_eval
from typing import NamedTuple


class Page(NamedTuple):
    size: tuple[int, int]
    lines: list[str]


def pages(pdf):
    streams = [
        zlib.decompressobj().decompress(pdf[found.end() :])
        for found in re.finditer(rb">>\s*stream\r?\n", pdf)
        if not pdf.startswith(b"\xff\xd8", found.end())  # A JPEG has no words.
    ]
    [font_map] = [stream for stream in streams if b"beginbfchar" in stream]
    pairs = re.findall(rb"<(\w\w)> <(\w{4})>", font_map)
    letters = {int(code, 16): chr(int(letter, 16)) for code, letter in pairs}
    w, h = map(float, re.search(rb"/MediaBox \[ 0 0 (\S+) (\S+)", pdf).groups())

    def lines(stream):
        for text in re.findall(rb"\(((?:[^\\)]|\\.)*)\) Tj", stream):
            escaped = re.sub(r"\\([()])", r"\1", text.decode("latin-1")).replace('"', '\\"')
            yield "".join(letters[ord(code)] for code in literal_eval(f'"{escaped}"'))

    return [Page((round(w), round(h)), list(lines(each))) for each in streams if b") Tj" in each]

"""The QR code that `pushpop serve` prints, as a terminal shows it."""

import re

import pytest
import segno

from cli.site.announcement import invitation

BLACK, WHITE = 16, 231
# Whether a character's upper and lower halves are in the text's colour.
INKED = {" ": (False, False), "▀": (True, False), "▄": (False, True), "█": (True, True)}


def shown(lines, theme):
    """The colour of each half of each character."""
    rows = []
    ink, paper = theme
    for line in lines:
        cells = []
        for code, character in re.findall(r"\033\[([\d;]+)m|(.)", line):
            match code.split(";"):
                case ["38", "5", colour]:
                    ink = int(colour)
                case ["48", "5", colour]:
                    paper = int(colour)
                case ["0"]:
                    ink, paper = theme
                case _:
                    cells.append([ink if is_inked else paper for is_inked in INKED[character]])
        rows += map(list, zip(*cells, strict=True))
        assert (ink, paper) == theme, "the colours run on to the end of the line"
    return rows


@pytest.mark.parametrize("theme", [(BLACK, WHITE), (WHITE, BLACK)])
@pytest.mark.parametrize(("encoding", "scale"), [("utf-8", 1), ("cp1252", 2)])
def test_the_code_is_black_on_white_with_a_margin_in_any_terminal(theme, encoding, scale):
    printed = invitation("192.168.1.20", 8000, encoding).encode(encoding).decode(encoding)
    code = segno.make_qr("http://192.168.1.20:8000/").matrix_iter(scale=scale, border=4)
    wanted = [[BLACK if is_dark else WHITE for is_dark in row] for row in code]
    assert shown(printed.splitlines()[1:-2], theme)[: len(wanted)] == wanted

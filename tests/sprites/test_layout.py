from itertools import combinations

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sprites.engine.box import Box
from sprites.engine.lettering import LINE, can_draw, fit, line_art, width
from sprites.engine.shapes import plate_art
from sprites.theme import INK, PAPER


@pytest.fixture(autouse=True, scope="module")
def display():
    pygame.display.init()
    pygame.font.init()


@given(st.integers(1, 20), st.floats(150, 900), st.floats(150, 900), st.floats(0.5, 2))
def test_tiles_keep_their_shape_inside_the_box_and_apart(count, w, h, shape):
    tiles = Box(0, 0, w, h).tiles(count, shape, 4)
    assert len(tiles) == count
    for tile in tiles:
        assert tile.h == pytest.approx(tile.w * shape)
        assert min(tile.x, tile.y, w - tile.right, h - tile.bottom) > -0.01
    assert not any(one.holds(*other.centre) for one, other in combinations(tiles, 2))


def test_a_label_keeps_its_number_and_a_dot_its_phrase_unless_the_line_is_too_short():
    def lines(text, widest):
        return fit(text, width(widest) * 20 + 1, 200, 20).lines

    assert lines("Ana. Needs help: 22", "Ana. Needs help:") == ("Ana. Needs", "help: 22")
    assert lines("one two · seven", "one two") == ("one", "two ·", "seven")
    assert lines("Answers: 22", "Answers:") == ("Answers:", "22")
    assert lines("Level 2: Zig", "Level 2:") == ("Level 2:", "Zig")


@given(st.text("Wi 0:·", max_size=60), st.integers(30, 400), st.integers(16, 200))
def test_fitted_text_stays_in_its_box_and_is_whole_unless_it_says_so(text, w, h):
    lines, size, clipped = fit(text, w, h, 30)
    assert max(map(width, lines)) * size <= w + 0.01
    assert len(lines) * size * LINE <= h + size / 4
    assert clipped or " ".join(lines) == text


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("Sums so far: 35,000", ("Sums so", "far: 35,000")),
        ("Hide Rummy 21\nfor now", ("Hide", "Rummy 21", "for now")),
        ("Terbang hari ini", ("Terbang", "hari ini")),
        ("Multiplication 22", ("Multiplication", "22")),
        ("Sums to do: 22 left", ("Sums to", "do: 22 left")),
        ("The winning chest", ("The winning", "chest")),
        ("A long name\n22", ("A long name", "22")),
    ],
)
def test_a_last_number_or_short_word_takes_its_neighbour_down_with_it(text, lines):
    first = text.split("\n")[0]
    room = max(width(first) - 0.1, width("A long name") + 0.1)
    assert fit(text, room * 20, 200, 20).lines == lines


@pytest.mark.parametrize("scale", [0.7, 1, 1.28, 2.625, 3.84])
def test_art_is_painted_at_the_screens_own_resolution(scale):
    assert plate_art(100, 50, PAPER, 16).paint(scale).size == (
        round(100 * scale),
        round(50 * scale),
    )
    line = line_art("35,000 ÷ 5", 20, INK)
    assert 0.9 < line.paint(scale).width / round(line.w * scale) <= 1


def test_edges_are_anti_aliased():
    image = plate_art(40, 40, INK, 20).paint(1)
    assert len({image.get_at((x, y)).a for x in range(20) for y in range(20)}) > 8


def test_the_font_knows_what_it_cannot_draw():
    assert can_draw("Ñandú Nguyễn Юля + − × ÷ ·")
    assert not can_draw("明")

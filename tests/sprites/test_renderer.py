"""What the renderer repaints."""

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sprites.engine.canvas import Canvas
from sprites.engine.renderer import Renderer
from sprites.engine.shapes import solid

SIZE = (100, 100)
PIECES = st.tuples(
    st.sampled_from(["#FF0000", "#00FF00"]),
    st.sampled_from([-5, 40, 50]),
    st.sampled_from([1, 0.5]),
)


def frame(pieces):
    """None is a veil."""
    canvas = Canvas(*SIZE)
    canvas.put(solid(*SIZE, "#FFFFFF"), canvas.box.centre)
    for piece in pieces:
        if piece:
            canvas.put(solid(20, 20, piece[0]), (piece[1], 50), alpha=piece[2])
        else:
            canvas.veil("#000000", 0.6)
    return canvas.placed


def new_screen():
    screen, renderer = pygame.Surface(SIZE), Renderer()
    renderer.aim(screen, 1, 0)
    return screen, renderer


@given(st.lists(st.lists(PIECES | st.none(), max_size=5), min_size=2, max_size=4))
def test_the_patches_alone_bring_a_copy_of_the_screen_up_to_date(frames):
    screen, renderer = new_screen()
    copy = screen.copy()
    for pieces in frames:
        for patch in renderer.show(frame(pieces)):
            assert screen.get_rect().contains(patch)
            copy.blit(screen, patch, patch)
        fresh, fresh_renderer = new_screen()
        fresh_renderer.show(frame(pieces))
        assert copy.get_buffer().raw == fresh.get_buffer().raw


def test_a_veil_tints_all_that_is_under_it_and_nothing_over_it():
    screen, renderer = new_screen()
    renderer.show(frame([("#FF0000", 20, 1), None, ("#00FF00", 70, 1)]))
    seen = [screen.get_at(place)[:3] for place in ((0, 0), (99, 99), (20, 50), (70, 50))]
    due = [(102, 102, 102), (102, 102, 102), (102, 0, 0), (0, 255, 0)]
    assert seen == [pytest.approx(colour, abs=2) for colour in due]


def test_a_piece_that_moves_repaints_only_where_it_was_and_is():
    _, renderer = new_screen()
    renderer.show(frame([("#FF0000", 10, 1)]))
    patches = renderer.show(frame([("#FF0000", 80, 1)]))
    assert sorted(map(tuple, patches)) == [(0, 40, 20, 20), (70, 40, 20, 20)]

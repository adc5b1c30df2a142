"""What the renderer keeps, and what the desktop's compositor draws."""

from concurrent.futures import Future
from random import Random

import pygame
import pytest

from scenes.engine.display import Frame
from sprites.engine import renderer as rendering
from sprites.engine import sdl_stamps
from sprites.engine.ambient import Channel, Shape, Wave, drift
from sprites.engine.art import Art
from sprites.engine.canvas import Canvas
from sprites.engine.effects import halo
from sprites.engine.group import Placed, arts_in, group, moving, sized
from sprites.engine.renderer import Renderer
from sprites.engine.sdl_compositor import SdlCompositor
from sprites.engine.shapes import solid
from sprites.engine.svg import svg
from tests.scenes.painting import on_screen, paint

FRAME = Frame(100, 100, 1, 1)
WHITE, RED = Placed(solid(100, 100, "#FFFFFF"), 50, 50), solid(10, 10, "#FF0000")
BALLOON = "balloon/envelope_classic"


class Later:
    """An executor that works only when told to."""

    def __init__(self):
        self.jobs = []

    def submit(self, work, *values):
        self.jobs.append((future := Future(), work, values))
        return future

    def finish(self):
        for future, work, values in self.jobs:
            if not future.done():
                future.set_result(work(*values))


@pytest.fixture(autouse=True)
def _display():
    pygame.display.init()


@pytest.fixture
def renderer():
    window = pygame.Window(size=(100, 100), hidden=True)
    later = Later()
    renderer = Renderer(SdlCompositor(window, later))
    renderer.later = later
    renderer.aim(1, 0)
    yield renderer
    renderer.compositor.close()
    window.destroy()


def red_area(picture):
    [area] = pygame.mask.from_threshold(picture, "#FF0000", (99, 99, 99)).get_bounding_rects()
    return area


def where_red(*placed, clock=None):
    return pytest.approx(red_area(paint([WHITE, *placed], FRAME, clock)).center, abs=1)


def test_a_veil_tints_all_that_is_under_it_and_nothing_over_it():
    canvas = Canvas(100, 100)
    canvas.placed += [WHITE, Placed(RED, 20, 50)]
    canvas.veil("#000000", 0.6)
    canvas.put(RED, (70, 50))
    screen = paint(canvas.placed, FRAME)
    seen = [screen.get_at(place)[:3] for place in ((0, 0), (99, 99), (20, 50), (70, 50))]
    due = [(102, 102, 102), (102, 102, 102), (102, 0, 0), (255, 0, 0)]
    assert seen == [pytest.approx(colour, abs=2) for colour in due]


def test_nothing_is_drawn_under_a_veil_that_hides_it_all(renderer, monkeypatch):
    drawn = []
    monkeypatch.setattr(sdl_stamps, "_draw", lambda _sdl, stamp, _has_card: drawn.append(stamp))
    for alpha, count in (0.9, 4), (1, 2):
        canvas = Canvas(100, 100)
        canvas.placed += [Placed(RED, 20, 50), Placed(RED, 40, 50)]
        canvas.veil("#000000", alpha)
        canvas.put(RED, (70, 50))
        assert renderer.show(canvas.placed)
        drawn.clear()
        renderer.compositor.compose()
        assert len(drawn) == count


@pytest.mark.parametrize(
    ("radius", "has_card", "turns"), [(40, False, True), (400, True, True), (400, False, False)]
)
def test_big_rays_stand_still_without_a_graphics_card(renderer, radius, has_card, turns):
    frame, compositor, seen = [WHITE, Placed(halo(radius), 50, 50)], renderer.compositor, set()
    assert not compositor.has_card
    renderer.show(frame)
    renderer.later.finish()
    assert renderer.show(frame)
    compositor.has_card = has_card
    for compositor.clock in (0, 1):
        seen.add(pygame.image.tobytes(on_screen(compositor), "RGB"))
    assert len(seen) == 1 + turns


def test_a_group_turns_clockwise_stretches_and_mirrors_about_its_pivot():
    arm = group([Placed(RED, 30)])
    assert where_red(Placed(arm, 50, 50, angle=90)) == (50, 80)
    assert where_red(Placed(arm, 50, 50, 0.5, 0.5)) == (65, 50)
    raised = group([Placed(arm, angle=-90 + 37)])
    assert where_red(Placed(raised, 50, 50)) == (68, 26)
    assert where_red(Placed(raised, 50, 50, stretch_x=-1)) == (32, 26)


def test_art_stands_on_its_pivot_at_any_size():
    offset = RED._replace(offset=(10, -5))
    assert where_red(Placed(offset, 50, 50)) == (60, 45)
    assert red_area(paint([WHITE, Placed(sized(offset, 3), 50, 50)], FRAME)) == (65, 20, 30, 30)


def test_ambient_motion_follows_the_clock_and_grows_with_its_group():
    cloud = moving(RED, drift(40, 8))
    assert where_red(Placed(cloud, 10, 50), clock=2) == (20, 50)
    assert where_red(Placed(cloud, 10, 50), clock=10) == (20, 50)
    assert where_red(Placed(sized(cloud, 2), 10, 50), clock=2) == (30, 50)


def test_what_appears_now_and_then_is_hidden_at_rest():
    blink = Placed(moving(RED, (Wave(Channel.APPEAR, Shape.ON, 1, 10, 0, 0.1),)), 50, 50)
    seen = [paint([WHITE, blink], FRAME, clock).get_at((50, 50)).g for clock in (None, 0.5, 2)]
    assert seen == [255, 0, 255]


def test_an_svg_takes_other_colours():
    blue = svg(BALLOON, 1, (("#D61F5C", "#0000FF"),)).paint(1)
    count = [
        pygame.mask.from_threshold(blue, each, (2, 2, 2)).count() for each in ("#D61F5C", "#0000FF")
    ]
    assert count[0] == 0 and count[1] > 100


def test_the_last_frame_stays_until_an_svg_is_ready_even_when_the_scale_changes(renderer):
    assert renderer.show([WHITE, Placed(RED, 20, 20)])
    renderer.aim(2, 0)
    frame = [WHITE, Placed(group([Placed(svg(BALLOON, 0.1))]), 30, 30)]
    assert not renderer.show(frame)
    assert red_area(on_screen(renderer.compositor)).center == (20, 20)
    renderer.later.finish()
    assert renderer.show(frame)
    assert len(renderer.compositor._pictures) == 3


def test_art_that_was_prepared_needs_no_wait_and_never_queues(renderer):
    arts = [svg(BALLOON, size / 40) for size in range(1, 11)]
    for count in (4, 8):
        assert not renderer.prepare(arts, bool)
        assert len(renderer.later.jobs) == count
        renderer.later.finish()
    assert renderer.prepare(arts, bool)
    renderer.later.finish()
    assert renderer.show([*map(Placed, arts)])


def test_painting_stops_when_time_is_up_and_goes_on_from_there(renderer):
    painted = []

    def painter(size, name):
        painted.append(name)
        return pygame.Surface(size.pixels)

    frame = [Placed(group(Placed(Art(painter, 4, 4, (name,))) for name in "abc"))]
    assert [renderer.show(frame, lambda: True) for _ in range(4)] == [False, False, False, True]
    assert painted == [*"abc"]


def test_the_texture_that_has_gone_unused_longest_is_dropped_first(renderer):
    arts = [solid(10, 10, f"#00000{shade}") for shade in range(10)]
    renderer.budget = 9 * 400
    for art in (*arts[:9], arts[0], arts[9]):
        renderer.show([Placed(art)])
    assert [art for art in arts if art not in renderer._kept] == arts[1:4]


def test_textures_stay_within_their_budget_and_none_goes_while_a_group_needs_it(
    renderer, monkeypatch
):
    monkeypatch.setattr(rendering, "MOST_PICTURES", 40)
    renderer.budget, rng = 12 * 400, Random(1)
    pictures = [solid(10, 10, f"#0000{shade:02X}") for shade in range(30)]
    for depth in (30, 60):
        pictures += [group(map(Placed, rng.sample(pictures[:depth], 2))) for _ in range(30)]
    for _ in range(500):
        frame = [Placed(each, 50, 50) for each in rng.choices(pictures, k=3)]
        assert renderer.show(frame)
        assert on_screen(renderer.compositor).get_at((50, 50)) == pygame.Color(
            [*arts_in(frame)][-1].details[0]
        )
        assert renderer.held <= renderer.budget
        assert len(renderer.compositor._pictures) <= 40

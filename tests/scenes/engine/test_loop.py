"""The loop, the window and the keyboard's focus."""

from random import Random

import pygame
import pytest

from scenes.engine.display import frame_for
from scenes.engine.resolution import Resolution
from tests.scenes.driver import Driver


def count_flips(game):
    flips = []
    game.display.flip = lambda: flips.append(1)
    return flips


def test_a_screen_left_alone_stops_redrawing_until_it_is_touched():
    game = Driver(paint=True, seed=1)
    for controls in ((), ("play",), ("start",)):
        game.walk(*controls)
        game.wait(5)
        flips, frame = count_flips(game), game.ui
        assert not any(game.tick() for _ in range(50))
        assert not flips
        assert game.ui is frame
    game.key("right")
    assert flips


def test_repainting_only_what_changed_gives_the_same_picture_as_repainting_all():
    game = Driver((320, 568), paint=True, preset="within100", opponent="level2", seed=4)
    frames = []

    def compare(game):
        frames.append(1)
        if len(frames) % 7 == 0:
            shown, whole = game.display.surface, game.shot()
            assert pygame.image.tobytes(shown, "RGB") == pygame.image.tobytes(whole, "RGB"), (
                game.where
            )

    game.watchers.append(compare)
    game.walk("play", "start", "pause", "resume")
    game.finish(rng=Random(1))
    assert len(frames) > 300


def test_the_picture_follows_the_window_mid_animation():
    game = Driver((320, 568), paint=True, seed=1)
    game.walk("play", "start")
    game.act(settle=False)
    for size in ((1920, 1080), (568, 320), (700, 900)):
        game.resize(size)
        assert game.display.surface.size == size
        assert game.display.surface.get_at((size[0] - 2, size[1] - 2))[:3] == (0x2B, 0x31, 0x86)


@pytest.mark.parametrize("size", [(320, 568), (568, 320), (412, 915), (1024, 768), (3840, 2160)])
def test_a_layout_unit_is_never_less_than_a_css_pixel(size):
    frame = frame_for(*size, 2)
    assert frame.zoom >= 1
    assert (frame.w * frame.scale, frame.h * frame.scale) == pytest.approx(
        (size[0] * 2, size[1] * 2)
    )


def test_arrow_keys_go_where_they_point_and_the_focus_is_drawn():
    game = Driver(by="keyboard")
    assert game.scene.focus == "play"
    game.key("down")
    game.key("right")
    focused = game.ui.control(game.scene.focus)
    assert focused.id == "rummy21"
    assert (game.ui.placed[-1].x, game.ui.placed[-1].y) == pytest.approx(focused.box.centre)


def test_escape_goes_back_one_screen_and_never_closes_the_game():
    game = Driver()
    game.walk("play", "start")
    for expected in ("pause", "pick"):
        game.key("escape")
        game.settle()
        assert game.where == expected
    game.walk("pause", "home")
    game.key("escape")
    assert game.where == "title"
    assert game.app.running


def test_settings_are_kept():
    game = Driver()
    game.walk("settings", "music_volume-1", "tab-screen", "speed", "tab-maths", "divide_sign")
    settings = Driver().app.settings
    assert (settings.music_volume, settings.speed.value, settings.divide_sign) == (0.2, "fast", ":")


def test_a_slow_device_is_coarse_only_while_things_move():
    resolution = Resolution()
    for _ in range(100):
        resolution.passed(0.05, moving=True)
        resolution.drew(0.05, pixel_ratio=2.625)
    assert resolution.wanted == 0.5
    resolution.passed(1, moving=False)
    assert resolution.wanted == 1


def test_a_quick_device_and_a_coarse_screen_keep_their_resolution():
    for cost, ratio in ((0.01, 3), (0.05, 1)):
        resolution = Resolution()
        for _ in range(100):
            resolution.passed(cost, moving=True)
            resolution.drew(cost, ratio)
        assert resolution.wanted == 1


def test_an_arrow_during_an_animation_leaves_enter_to_hurry():
    game = Driver(by="keyboard", seed=1)
    game.walk("play", "start")
    game.act(settle=False)
    game.tick()
    game.key("right")
    game.key("return")
    assert game.scene.name == "table"


def test_animation_goes_on_while_the_mouse_moves():
    game = Driver(seed=1)
    game.walk("play", "start")
    game.act(settle=False)
    for frame in range(10):
        for y in (1, 2, 3):
            game.post(pygame.MOUSEMOTION, pos=(frame, y))
        game.tick()
    assert game.where == "reveal"

"""The loop, the window and the keyboard's focus."""

from random import Random

import pygame
import pytest

from scenes.engine.display import frame_for
from sprites.engine.ui import Ui
from tests.scenes.driver import Driver, ListeningHost
from tests.scenes.painting import on_screen


def count_frames(game):
    drawn, compositor = [], game.display.compositor
    compose = compositor.compose
    compositor.compose = lambda: drawn.append(compose())
    return drawn


def small_table(**settings):
    game = Driver((320, 568), seed=1)
    game.app.change_settings(**settings)
    game.walk("games", "pushpop", "start")
    game.loop.renderer = game.renderer
    game.key("right")
    game.wait(2)
    return game


def test_a_screen_left_alone_lives_for_a_minute_without_being_laid_out_again():
    game = small_table()
    drawn, frame = count_frames(game), game.ui
    before = pygame.image.tobytes(on_screen(game.display.compositor), "RGB")
    assert not any(game.tick() for _ in range(5))
    assert len(drawn) == 6
    assert pygame.image.tobytes(on_screen(game.display.compositor), "RGB") != before
    game.tick(55)
    game.wait(1)
    assert game.display.compositor.liveliness == 1
    game.wait(3)
    drawn.clear()
    game.wait(5)
    assert not drawn
    assert game.ui is frame
    game.key("right")
    game.wait(0.5)
    assert len(drawn) >= 5


def test_with_less_motion_a_screen_is_drawn_once():
    game = small_table(reduced_motion=True)
    drawn = count_frames(game)
    game.wait(3)
    assert not drawn
    assert game.display.compositor.clock == 0


def test_a_minimised_window_comes_to_rest():
    game = small_table()
    game.post(pygame.WINDOWMINIMIZED)
    game.wait(2)
    drawn = count_frames(game)
    game.wait(1)
    assert not drawn
    game.post(pygame.WINDOWRESTORED)
    game.wait(0.5)
    assert drawn


def test_kept_layouts_give_the_same_frames_as_laying_all_out_again():
    game = Driver((320, 568), preset="within100", opponent="level2", seed=4)
    frames = []

    def compare(game):
        fresh = Ui(game.ui.box.w, game.ui.box.h, game.ui.attention)
        game.app.stack.draw(fresh)
        assert game.ui.placed[: len(fresh.placed)] == fresh.placed, game.where
        assert game.ui.writings == fresh.writings, game.where
        frames.append(1)

    game.watchers.append(compare)
    game.walk("games", "pushpop", "start", "pause", "resume")
    game.finish(rng=Random(1))
    assert len(frames) > 300


def test_the_picture_follows_the_window_mid_animation():
    game = Driver((320, 568), paint=True, seed=1)
    game.walk("games", "pushpop", "start")
    game.wait(1)
    game.act(settle=False)
    for size in ((1920, 1080), (568, 320), (700, 900)):
        game.resize(size)
        shown = on_screen(game.display.compositor)
        assert shown.size == size
        assert pygame.image.tobytes(shown, "RGB") == pygame.image.tobytes(
            game.shot(clock=game.display.compositor.clock), "RGB"
        )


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
    assert focused.id == "hangar"
    assert (game.placed[-1].x, game.placed[-1].y) == pytest.approx(focused.box.centre)


def test_escape_goes_back_one_screen_and_never_closes_the_game():
    game = Driver()
    game.walk("games", "pushpop", "start")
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


def test_a_screen_reader_hears_a_volume_as_it_changes():
    game = Driver(by="keyboard")
    game.walk("settings", *["music_volume-1"] * 3)
    assert game.app.host.announced[-3:] == ["Music: 1 / 5", "Music: 0 / 5", "Music: 0 / 5"]
    assert "Music: 0 / 5" in game.ui.reading()


def test_a_question_is_said_once_and_again_after_a_pause():
    game = Driver(by="keyboard", seed=1)
    game.walk("games", "pushpop", "start")
    game.play_until("type")
    question, announced = game.step.narration(), game.app.host.announced
    assert announced.count(question) == 1
    game.walk("pause", "resume")
    assert announced.count(question) == 2 and announced[-1] == question


def test_an_arrow_during_an_animation_leaves_enter_to_hurry():
    game = Driver(by="keyboard", seed=1)
    game.walk("games", "pushpop", "start")
    game.act(settle=False)
    game.tick()
    game.key("right")
    game.key("return")
    assert game.scene.name == "table"


def test_animation_goes_on_while_the_mouse_moves():
    game = Driver(seed=1)
    game.walk("games", "pushpop", "start")
    game.act(settle=False)
    for frame in range(10):
        for y in (1, 2, 3):
            game.post(pygame.MOUSEMOTION, pos=(frame, y))
        game.tick()
    assert game.where == "reveal"


def test_a_first_visit_takes_the_systems_wish_for_less_motion_and_the_switch_overrules_it():
    class Calm(ListeningHost):
        def asks_for_less_motion(self):
            return True

    game = Driver(host=Calm())
    assert game.app.settings.reduced_motion
    game.app.change_settings(reduced_motion=False)
    assert not Driver(host=Calm()).app.settings.reduced_motion

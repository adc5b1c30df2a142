"""A double tap acts once."""

from tempfile import mkdtemp

import pytest

from game.maths.cards import Op
from tests.scenes.classroom.teaching import open_class, wanted
from tests.scenes.driver import Driver
from tests.scenes.pushpop.choices import at_choice

PHONE, SIDEWAYS, PROJECTOR = (412, 780), (780, 360), (1280, 720)


def double_tap(game, name, gap, across=0.5, down=0.5):
    game.pause_before(name)
    box = game.ui.control(name).box
    point = box.at(across, down)
    game.tap_at(*point)
    game.wait(gap)
    game.tap_at(*point)
    game.settle()
    return point


def at_the_remainder(**options):
    game = at_choice(Op.DIVIDE, 33, **options)
    game.press("move/5>1")
    game.type("6")
    return game


@pytest.mark.parametrize("by", ["touch", "mouse"])
@pytest.mark.parametrize("gap", [0, 0.2, 0.4])
def test_ok_submits_no_empty_remainder(by, gap):
    game = at_the_remainder(by=by)
    double_tap(game, "ok", gap)
    assert game.step.attempt.is_fresh and "Any left over?" in game.words


def test_nor_does_return_pressed_twice():
    game = at_the_remainder(by="keyboard")
    game.key("return")
    game.key("return", pause=False)
    assert game.step.attempt.is_fresh
    game.type("3")
    game.key("return", pause=False)
    game.settle()
    assert game.app.player.coins == 2


def test_a_tap_that_waited_behind_a_slow_frame_is_still_the_second_half():
    game = at_the_remainder(by="touch")
    point = game.ui.control("ok").box.centre
    game.tap_at(*point)
    game.tick()
    game.tick(2.0)
    game.tap_at(*point)
    game.settle()
    assert game.step.attempt.is_fresh


def test_a_digit_and_a_stepper_take_every_tap():
    game = at_choice(Op.ADD, 6)
    game.press("move+5>0")
    double_tap(game, "key1", 0.1)
    game.press("ok")
    assert game.app.player.coins == 2
    game = Driver()
    game.press("settings")
    double_tap(game, "music_volume+1", 0.1)
    assert game.app.settings.music_volume == 0.8


def test_a_hint_costs_one_star_and_a_switch_stays_switched():
    game = Driver()
    game.walk("games", "puzzles", "daily")
    double_tap(game, "hint", 0.4)
    assert game.step.attempt.hints == 1
    game = Driver()
    game.walk("settings", "tab-screen")
    double_tap(game, "reduced_motion", 0.2)
    assert game.app.settings.reduced_motion
    double_tap(game, "language", 0.2)
    assert game.app.language == "es"


@pytest.mark.parametrize("size", [PHONE, SIDEWAYS, PROJECTOR])
@pytest.mark.parametrize(("calm", "gap"), [(True, 0), (True, 0.2), (False, 0.4)])
def test_no_button_of_the_title_presses_what_comes_under_it(size, calm, gap, tmp_path, monkeypatch):
    def outcome(press):
        # Playing the other game changes the title.
        monkeypatch.setenv("PUSHPOP_HOME", mkdtemp(dir=tmp_path))
        game = Driver(size, "touch")
        game.app.change_settings(reduced_motion=calm)
        press(game)
        return game.where, game.words, [(each.id, each.chosen) for each in game.ui.controls]

    names = Driver(size).ids
    assert "play" in names
    for name in names:
        once = outcome(lambda game, name=name: game.press(name))
        assert outcome(lambda game, name=name: double_tap(game, name, gap)) == once, name


def test_the_first_games_last_button_chooses_nothing_on_the_next_screen():
    game = Driver(PHONE, "touch", taught=False)
    game.walk("games", "pushpop")
    game.settle()
    while not game.app.player.taught:
        game.act()
    game.wait(2)
    preferences = game.app.player.preferences
    while game.scene.overlay:
        point = double_tap(game, "ok", 0.2, across=0.65, down=0.85)
    assert game.where == "setup"
    assert any(each.chosen is False and each.box.holds(*point) for each in game.ui.controls)
    assert game.app.player.preferences == preferences


@pytest.mark.parametrize("pause", [0.1, 0.4, 0.6])
def test_taps_that_hurry_a_classs_last_move_do_not_land_on_done(pause):
    def at_the_last_move():
        game = open_class(Driver(PROJECTOR, "touch", seed=5))
        game.walk("teams2", "deal")
        if "new-game" in game.ids:
            game.press("new-game")
        game.walk("tools", "last-trick")
        while not game.scene.lesson.game.outcome:
            game.press(wanted(game), settle=False)
            game.until(lambda: game.scene.lesson.game.outcome or not game.scene.busy)
        return game

    game = at_the_last_move()
    game.until(lambda: "done" in game.ids)
    point = game.ui.control("done").box.centre
    game.press("done")

    game = at_the_last_move()
    while "done" not in game.ids:
        game.tap_at(*point)
        for _ in range(round(pause / game.frame)):
            if "done" not in game.ids:
                game.tick()
    game.tap_at(*point)
    game.settle()
    assert game.where == "class-review"
    game.press("done")
    assert game.where == "class-setup"


def test_someone_who_keeps_tapping_a_new_button_gets_it_in_the_end():
    game = Driver(PHONE, "touch")
    game.app.change_settings(reduced_motion=True)
    game.walk("settings")
    point = game.ui.control("back").box.centre
    game.pause_before("back")
    game.tap_at(*point)
    places = []
    for _ in range(10):
        game.wait(0.2)
        places.append(game.where)
        game.tap_at(*point)
    assert places[:7] == ["title"] * 7
    assert places[-1] == "players"

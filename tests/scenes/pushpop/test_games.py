"""Whole games, played through pygame's event queue."""

from dataclasses import replace
from math import dist
from random import Random

import pygame
import pytest

from game.core.session import Seat
from game.pushpop import play
from game.pushpop.record import Record
from game.pushpop.rules import PRESETS
from game.pushpop.state import Ending
from game.settings import Speed
from scenes.engine.notation import card_text
from scenes.pushpop.replay import replay
from scenes.table.characters import CHARACTERS
from sounds.cues import Cue
from tests.scenes.card_faces import card_faces, glowing_cards
from tests.scenes.driver import Driver
from tests.scenes.pushpop.coach import games as coach_games
from tests.scenes.pushpop.tables import new_table


def started(**options):
    game = Driver(**{"preset": "within100", "opponent": "level2", "seed": 4} | options)
    game.walk("games", "new-pushpop" if "resume" in game.ids else "pushpop", "start")
    return game


def test_two_taps_reach_the_first_cards_which_the_seed_fixes():
    game = started()
    dealt = play.seeded_hands(play.new_game(PRESETS["within100"]), 4)[0]
    assert [name for name in game.ids if name.startswith("card")] == [f"card{c}" for c in dealt]


def test_mouse_touch_and_keyboard_each_play_the_same_whole_game(tmp_path, monkeypatch):
    finished = []
    for by, size in (("mouse", (1280, 720)), ("touch", (360, 640)), ("keyboard", (640, 360))):
        monkeypatch.setenv("PUSHPOP_HOME", str(tmp_path / by))
        game = started(by=by, size=size)
        finished.append(game.finish(Random(3)))
    assert finished[0].outcome
    assert finished[0] == finished[1] == finished[2]


@pytest.mark.parametrize("opponent", CHARACTERS)
def test_every_character_can_be_played_to_the_end_and_again(opponent):
    game = started(opponent=opponent, preset="within20")
    game.app.change_preferences(does_maths=False)
    game.app.change_settings(speed=Speed.FAST)
    game.finish()
    assert sum(game.app.player.opponents[opponent][:2]) == 1
    game.press("again")
    assert game.where == "pick"
    assert game.step.game.trick == 0


@pytest.mark.parametrize(
    ("ending", "changes", "cue"),
    [
        (Ending.GOAL, {"start": 19, "cap": None}, Cue.ADD),
        (Ending.POP, {"start": 1, "goal": 500, "cap": None}, Cue.POP),
        (Ending.CAP, {"start": 250, "goal": 500, "cap": 2}, Cue.BELL),
    ],
)
def test_each_ending_is_shown_and_heard(ending, changes, cue):
    game = Driver(seed=2)
    rules = replace(PRESETS["within20"], preset=None, **changes)
    game.app.stack.push(new_table(game.app, rules, (Seat("level4"),)))
    assert game.finish().outcome.ending is ending
    assert cue in game.cues
    assert {Cue.SHUFFLE, Cue.DEAL, Cue.FLIP} <= set(game.cues)


def test_a_card_is_thrown_only_by_a_second_tap_on_the_same_card():
    game = started()
    first, second = game.step.game.hands[0][:2]
    game.walk(f"card{first}", f"card{second}", f"card{first}", f"card{second}")
    assert game.where == "pick"
    game.press(f"throw{second}")
    assert game.step.board.game.thrown[-1][0] == second


def test_the_opponents_cards_are_never_drawn_before_they_are_thrown():
    game = started()
    frames, drawn = [], set()

    def watch(game):
        if game.step and (now := game.step.board.game):
            drawn.update(faces := card_faces(game))
            frames.append(faces & set(now.hands[1]))

    game.watchers.append(watch)
    history = game.finish().history
    assert drawn >= {trick.throws[1] for trick in history} and len(frames) > 100
    assert not any(frames)


def test_two_people_never_see_each_others_hand():
    game = Driver(preset="within20", seed=1)
    game.walk("games", "pushpop", "friend", "start")
    for seat in (0, 1):
        assert game.where == "hand-over"
        assert not card_faces(game)
        game.press("ready")
        assert card_faces(game) == set(game.step.game.hands[seat])
        game.act()
    assert game.where == "choose"


def test_a_tap_hurries_an_animation_and_never_also_moves(tmp_path, monkeypatch):
    def frames_to_the_question(tapping):
        monkeypatch.setenv("PUSHPOP_HOME", str(tmp_path / str(tapping)))
        game = started(size=(412, 780))
        game.app.change_preferences(keeps_score=False)
        strongest = game.step.game.hands[0][-1]
        game.press(f"card{strongest}")
        game.press(f"throw{strongest}", settle=False)
        for frames in range(999):
            if tapping:
                game.tap_at(100, 600)
            game.tick()
            if game.step.seconds is None and frames:
                break
        asked = game.step
        for _ in range(5 * tapping):
            game.tap_at(100, 600)
            game.tick()
        assert game.step is asked
        return frames

    assert frames_to_the_question(True) < frames_to_the_question(False) / 2


def test_a_press_that_slides_off_does_nothing():
    game = Driver()
    x, y = game.ui.control("play").box.centre
    game.post(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1)
    game.post(pygame.MOUSEBUTTONUP, pos=(x, 5), button=1)
    game.settle()
    assert game.where == "title"


def test_the_cards_thrown_this_round_can_be_looked_up():
    game = started()
    game.act()
    thrown = game.step.board.game.thrown[0]
    game.press("thrown")
    assert [line.partition(": ")[2] for line in game.ui.descriptions] == [*map(card_text, thrown)]


def test_tricks_left_are_in_view_on_every_frame():
    game = started()
    shown = []

    def look(game):
        if game.step and game.ui.writings and not game.where.startswith("chest"):
            shown.append(game.words)

    game.watchers.append(look)
    game.finish(rng=Random(1))
    assert len(shown) > 100
    assert all(" left" in words and "· trick" not in words for words in shown)


def test_the_crown_stays_on_the_card_that_won_and_only_the_card_in_use_glows():
    game = started(preset="within20")
    losers_used = set()

    def watch(game):
        if game.where in ("choose", "their-choice") and not game.app.stack.in_transition:
            layout, winner = game.step.layout(game.ui), game.step.game.trick_winner
            [crown] = [each for each in game.placed if each.art.details[:1] == ("props/crown",)]
            nearest = min(layout.slots, key=lambda slot: dist(slot, (crown.x, crown.y)))
            assert nearest == layout.slots[winner]
            glowing = glowing_cards(game)
            assert len(glowing) <= 1
            losers_used.update(glowing - {max(game.step.game.thrown[-1])})

    game.watchers.append(watch)
    game.finish(Random(1))
    assert losers_used


def test_arrows_never_turn_back_on_the_result_or_in_the_look_back():
    game = started(preset="within20", by="keyboard", size=(1280, 720))
    game.app.change_preferences(does_maths=False)
    game.app.change_settings(speed=Speed.FAST)
    game.finish()

    def after(*keys):
        for key in keys:
            game.key(key)
        return game.scene.focus

    assert after("down", "right") == "scores"
    assert after("left") == "home"
    assert after("left") != "scores"
    game.walk("scores", "look-back")
    assert after("up", "up") == after("up") == "back"


def test_a_replay_keeps_the_hands_open_through_the_trick():
    game, played = Driver((1280, 720)), coach_games.finished("within20", 4)
    game.app.stack.reset(replay(game.app, [Record(("level1", "level2"), played)]))
    for name in ("throw", "reveal", "their-choice"):
        game.until(lambda name=name: game.where == name)
        first, second = game.step.board.game.hands
        assert card_faces(game) >= {*first, *second}


def test_a_hidden_window_pauses_and_time_stands_still():
    game = started()
    game.act(settle=False)
    game.wait(0.3)
    step, age = game.step, game.step.age
    game.post(pygame.WINDOWMINIMIZED)
    game.wait(5)
    assert game.where == "pause"
    assert step.age == age


def test_with_less_motion_nothing_moves_within_a_step():
    game = Driver(preset="within100", opponent="level2", seed=4)
    game.app.change_settings(reduced_motion=True)
    game.wait(2)
    pictures = {}

    def watch(game):
        if game.step and game.step.seconds:
            pictures.setdefault(game.step, set()).add(tuple(game.placed[:-2]))

    game.watchers.append(watch)
    game.walk("games", "pushpop", "start")
    game.finish()
    assert len(pictures) > 10
    # The focus ring and a pressed button may come and go.
    assert max(map(len, pictures.values())) <= 2


def test_a_bot_that_fails_ends_the_game_with_a_message():
    class Broken:
        def __init__(self, rng):
            pass

        def throw(self, view):
            raise ValueError("no idea")

    game = Driver(opponent="guest", guest=Broken)
    game.walk("games", "pushpop", "start")
    game.act()
    game.settle()
    assert "no idea" in game.words


def test_three_people_and_a_bot_share_a_device_in_teams():
    game = Driver(size=(320, 568), by="touch", seed=3, preset="party", opponent="level2")
    game.app.change_preferences(does_maths=False)
    game.walk("games", "pushpop", "start", "seat2", "guest", "seat3", "guest", "people", "start")
    assert game.finish().teams == (0, 1, 0, 0)

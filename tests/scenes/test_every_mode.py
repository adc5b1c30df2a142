"""What must hold however the game is played: nothing that a child has done is lost or doubled."""

import re
from functools import cache
from itertools import product
from random import Random
from typing import NamedTuple

import pytest

from tests.scenes.every_mode.careless import Careless
from tests.scenes.every_mode.modes import MODES

GUESTS = ["room_guest", "hunt_room", "rummy_room"]
PHONES = ["room_host", *GUESTS, "pupil", "hunt_pupil"]
# Only the Race questions a harmful choice.
CHOOSING = [name for name in MODES if "choose type" in MODES[name].asks and "hunt" not in name]
LOCAL = [name for name in MODES if MODES[name].server_seed is None]
SHARED = ["two_children", "rummy_shared"]
ALONE = ["against_a_bot", "four_seats", "rummy_alone", "room_host", *GUESTS]
KEPT = "Your answer is kept."
TOO_LATE = "the game moved on before your answer arrived"
# Long enough for a device to notice that it hears nothing.
CUT_SECONDS = 9
MOST_QUESTIONS = 80


class Story(NamedTuple):
    questions: list
    progress: list
    # None if the page was reloaded once the result had come up.
    result: tuple | None


def play_to_the_end(child, answer=Careless.answer):
    """Returns the questions met. `answer` is given the child at each."""
    questions = []
    while not child.place.has_gone and child.come_to_question():
        assert len(questions) < MOST_QUESTIONS, f"it keeps asking {child.screen}"
        if child.device.where == "class-spread" and questions[-1] == child.screen:
            # The server holds a class at its answers until the whole move has been shown.
            child.answer()
        else:
            questions.append(child.screen)
            answer(child)
    return questions


def play(mode, answer=Careless.answer):
    with MODES[mode].opened() as place:
        child = Careless(place)
        questions = play_to_the_end(child, answer)
        child.driver.dismiss()
        return Story(questions, child.progress(), None if place.has_gone else child.screen)


undisturbed = cache(play)


def assert_is_undisturbed(story, mode):
    expected = undisturbed(mode)
    for asked, usual in zip(story.questions, expected.questions, strict=False):
        assert " ".join(asked) == " ".join(usual)
    assert story == expected._replace(result=story.result and expected.result)


@pytest.mark.parametrize("mode", MODES)
def test_a_reload_at_every_question_changes_nothing(mode):
    def answer(child):
        asked = child.screen
        child.place.reload(even_if_unsaved=True)
        assert child.come_to_question()
        assert child.screen == asked
        child.answer()

    story = play(mode, answer)
    assert_is_undisturbed(story, mode)
    asks, asked = set(MODES[mode].asks.split()), {where for where, _words in story.questions}
    assert asks <= asked
    assert ("chest" in asks) == ("chest" in asked)


@pytest.mark.parametrize("mode", MODES)
def test_a_reload_in_the_middle_of_an_animation_neither_skips_nor_repeats_a_sum(mode):
    rng = Random(1)

    def answer(child):
        child.answer()
        child.watch(frames=rng.choice((1, 3, 10, 30)))
        child.place.reload()

    assert_is_undisturbed(play(mode, answer), mode)


def stored_on_the_way(child):
    """Answers, and gives all that a reload could find before the next question or the result."""
    found, has_arrived = [], False

    def note(driver):
        nonlocal has_arrived
        # The first game ends in a dialog, and a badge may cover a result.
        has_arrived |= child.is_at_the_end or driver.where in ("dialog", "celebration")
        if not has_arrived and child.device.storage.texts not in found:
            found.append(dict(child.device.storage.texts))

    child.answer()
    note(child.driver)
    child.driver.watchers.append(note)
    child.come_to_question()
    child.driver.watchers.remove(note)
    return found


@pytest.mark.parametrize("mode", LOCAL)
def test_a_reload_at_any_moment_from_the_last_trick_still_shows_the_result_once(mode):
    expected = undisturbed(mode)
    last_trick = max(at for at, (where, _) in enumerate(expected.questions) if where != "chest")
    with MODES[mode].opened() as place:
        child, texts = Careless(place), place.device.storage.texts
        for _ in range(last_trick):
            child.come_to_question()
            child.answer()
        for following in [*expected.questions[last_trick + 1 :], expected.result]:
            child.come_to_question()
            moments = stored_on_the_way(child)
            assert moments
            progress = child.progress()
            for stored in moments:
                texts.clear()
                texts.update(stored)
                place.reload()
                assert not place.has_gone
                child.come_to_question()
                assert (child.screen, child.progress()) == (following, progress)
        assert progress == expected.progress
        # A class's lesson ends in its review, which stays until the teacher puts it away.
        place.reload()
        assert place.has_gone or mode == "class_lesson"
        assert child.progress() == progress


@pytest.mark.parametrize("reloads", [False, True], ids=["waits", "reloads"])
@pytest.mark.parametrize("mode", PHONES)
def test_an_answer_made_during_a_cut_arrives_afterwards(mode, reloads):
    said = []

    def answer(child):
        place = child.place
        place.wifi.cut()
        child.answer()
        child.driver.wait(CUT_SECONDS)
        said.append(child.device.words)
        if reloads:
            place.reload()
        place.mend()

    assert_is_undisturbed(play(mode, answer), mode)
    assert any(KEPT in words for words in said)


@pytest.mark.parametrize("reloads", [False, True], ids=["waits", "reloads"])
@pytest.mark.parametrize("mode", [*GUESTS, "pupil", "hunt_pupil"])
def test_a_child_is_told_if_the_game_moved_on_before_their_answer_arrived(mode, reloads):
    with MODES[mode].opened() as place:
        child = Careless(place)
        while child.come_to_question() and child.device.where in ("ace", "add"):
            child.answer()
        place.wifi.cut()
        child.answer()
        child.driver.wait(CUT_SECONDS)
        if reloads:
            place.reload()
        place.go_on_without_me()
        place.mend()
        assert TOO_LATE in child.device.words
        child.device.press("ok")
        place.reload()
        child.driver.wait(1)
        assert TOO_LATE not in child.device.words


def test_the_teachers_press_during_a_cut_arrives_afterwards():
    def answer(child):
        if child.device.where != "class-spread":
            child.place.let_others_play()
            child.driver.settle()
        child.place.wifi.cut()
        while child.device.default and "Reconnecting" not in child.device.words:
            child.driver.press(child.device.default)
            child.driver.wait(CUT_SECONDS)
        child.place.mend()

    story, expected = play("projector", answer), undisturbed("projector")
    assert (story.result, story.progress) == (expected.result, expected.progress)


@pytest.mark.parametrize("mode", [*SHARED, *ALONE])
def test_each_child_is_told_their_own_coins(mode):
    story = undisturbed(mode)
    earned = {each["name"]: each["counts"].get("stars") for each in story.progress}
    _where, words = story.result
    if mode in SHARED:
        told = re.findall(r"(\w+)\s(\d+)", words.partition("Coins earned:")[2].partition(".")[0])
        assert {name: int(coins) for name, coins in told} == earned
        assert len(earned) == 2
    else:
        [coins] = earned.values()
        assert f"You earned {coins} coins." in words


@pytest.mark.parametrize("mode", CHOOSING)
def test_every_harmful_choice_is_questioned_however_many_came_before(mode):
    def harmful(step):
        game = step.game
        return [move for move in game.moves if game.favours(game.trick_winner, move) < 0]

    with MODES[mode].opened() as place:
        child, device = Careless(place), place.device
        while child.come_to_question() and device.where != "choose":
            child.answer()
        moves = harmful(child.driver.step)
        assert moves
        for move, way_back in product(moves, (["choose-again"], ["sure", "other-move"]) * 2):
            if device.offered("use"):
                device.press(f"use{move.card}")
            device.press(f"move{move.card}>{move.target}")
            assert device.where == "sure"
            device.press(way_back[0])
            if device.where == "spot":
                break
            device.press(*way_back[1:])


@pytest.mark.parametrize("reloads", [False, True], ids=["waits", "reloads"])
@pytest.mark.parametrize("mode", GUESTS)
def test_a_slow_guest_sees_their_result_though_the_host_plays_again_at_once(mode, reloads):
    expected = undisturbed(mode)
    with MODES[mode].opened() as place:
        child, device, [host] = Careless(place), place.device, place.peers

        def play_again(_driver):
            if (host.play["game"], host.play["stage"]) == (1, "over"):
                host.do("start")

        child.driver.watchers.append(play_again)
        assert play_to_the_end(child) == expected.questions
        assert host.play["game"] == 2
        child.driver.dismiss()
        assert (child.screen, child.progress()) == (expected.result, expected.progress)

        if reloads:
            place.reload()
        child.driver.until(lambda: not child.is_at_the_end, 10)
        assert play_to_the_end(child)[0][0] == expected.questions[0][0]
        child.driver.dismiss()
        [[before], [after]] = expected.progress, child.progress()
        assert after["counts"]["games"] == 2
        assert f"You earned {after['counts']['stars'] - before['counts']['stars']} " in device.words


@pytest.mark.parametrize("mode", GUESTS)
def test_a_chest_outlasts_a_reload_though_the_host_has_begun_again(mode):
    expected = undisturbed(mode)
    with MODES[mode].opened() as place:
        child, [host], locks = Careless(place), place.peers, []
        while child.come_to_question() and child.device.where != "chest":
            child.answer()
        host.do("start")
        while child.come_to_question() and child.device.where == "chest":
            place.reload()
            child.come_to_question()
            locks.append(child.screen)
            child.answer()
        assert locks == [each for each in expected.questions if each[0] == "chest"]
        assert (host.play["game"], child.progress()) == (2, expected.progress)
        assert child.device.where == expected.questions[0][0]

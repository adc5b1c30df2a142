"""A child does a homework."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from game.classroom.homework_diary import DIARY
from game.classroom.receipt import read_receipt
from game.classroom.results import Grade
from game.maths.facts import fact_of
from game.maths.topics import TOPICS
from game.progress.player import Count
from scenes.engine import routes
from scenes.homework.diary import diary_of
from scenes.homework.handing_in import receipts_of
from scenes.journey.slots import HOMEWORK as SLOT
from tests.fuzz.target import sample
from tests.game.classroom.homeworks import HOMEWORK, SHORT
from tests.scenes.driver import Driver

ENDS = "homework-name", "receipt", "celebration"


def begin(homework=SHORT, name="", **options):
    game = Driver(taught=False, **options)
    game.app.change_player(lambda player: replace(player, name=name or player.name))
    game.app.go(routes.CodedGame(homework.code))
    game.settle()
    return game


def latest(game):
    return diary_of(game.app).assignments[0]


def test_a_new_child_plays_at_once_and_is_asked_their_name_only_at_the_end():
    game = begin(HOMEWORK, by="keyboard")
    assert game.where == "pick" and game.step.table.guided

    shown = set()

    def shows_what_is_left(game):
        if game.step and not game.app.stack.in_transition:
            shown.add(left := game.scene.sitting.assignment.left)
            assert f"{left} sum" in game.words

    game.watchers.append(shows_what_is_left)
    game.play_until(*ENDS)
    assert shown == set(range(31))
    game.press("ok")
    assert "Type your name first" in game.words
    game.type("Ana López")
    game.press("ok", settle=False)
    game.wait(0.6)
    assert game.where == "celebration"
    game.dismiss()
    name, results = read_receipt(game.scene.link)
    assert (name, results) == ("Ana López", latest(game).results)
    assert len(results.answers) == game.app.player.count(Count.ANSWERS) == 30
    assert game.app.player.coins == 60
    unclued = Counter(fact_of(sum_) for sum_, grade in results.answers if grade is not Grade.CLUED)
    assert 15 <= len(unclued) < 30 and set(unclued.values()) == {1}

    game = Driver(taught=False)
    assert game.ui.control("resume").label == "Receipt"
    game.press("resume")
    assert read_receipt(game.scene.link).results == results
    game.walk("home")
    assert "play" in game.ids
    game.walk("rooms", "send", "homework0")
    assert read_receipt(game.scene.link).results == results


@pytest.mark.parametrize("topic", ["times-all", "negatives", "fractions"])
def test_a_reload_at_any_question_loses_no_answer_and_counts_none_twice(topic):
    game, rng = begin(SHORT._replace(topic=TOPICS[topic]), "Ana"), Random(topic)
    reloaded_at = set()
    while game.where not in ENDS:
        game.act(rng, settle=False)
        game.tick()
        assert len(latest(game).results.answers) == game.app.player.count(Count.ANSWERS)
        if game.where in ("type", "chest", "fly", "chest-open"):
            reloaded_at.add(game.where)
            game = Driver(taught=False)
            game.press("resume")
        game.settle()
    assert {"type", "chest"} <= reloaded_at
    assert len(latest(game).results.answers) == 10 and 0 < latest(game).in_sky <= 5


def test_a_code_is_typed_under_friends_or_join_and_goes_on_where_it_was():
    game = begin()
    game.play_until("chest")
    left = latest(game).left
    game.press("pause")
    assert "skip-chest" not in game.ids
    for door in ("code", "join"):
        game = Driver(taught=False)
        game.walk("rooms", door)
        game.type(SHORT.code.lower())
        game.press("ok")
        assert (game.where, latest(game).left) == ("chest", left)


def test_play_comes_back_to_an_unfinished_homework_after_other_games():
    game = begin()
    game.app.change_player(lambda old: replace(old, journey=old.journey._replace(playing=None)))
    game = Driver(taught=False)
    assert game.ui.control("resume").label == "Keep playing"
    game.press("resume")
    assert "10 sums to go" in game.words


def test_children_who_share_a_device_each_do_their_own():
    game = begin(name="Ana")
    ana = game.app.player.id
    game.play_until("chest")
    [anas] = receipts_of(game.app)
    game.walk("pause", "swap", "add")
    assert "first and last name" in game.words
    game.type("Budi")
    game.press("ok")
    assert (game.app.player.name, latest(game).left, receipts_of(game.app)) == ("Budi", 10, [])

    game = begin()
    assert game.where == "homework-whose"
    game.press(ana)
    assert (game.where, receipts_of(game.app)) == ("chest", [anas])


def test_another_class_s_homework_asks_whose_it_is():
    begin(name="Ana")
    assert begin(SHORT._replace(class_tag=1)).where == "homework-whose"


def test_the_first_version_of_the_save_opens():
    game, saved = Driver(taught=False), sample("homework-v1.json")
    assert DIARY.to_json(DIARY.from_json(saved)) == saved
    game.app.saves.save_game(game.app.player.id, saved, slot=SLOT)
    for assignment, screen in zip(diary_of(game.app).assignments, ("pick", "chest"), strict=True):
        game.app.go(routes.DoHomework(assignment.homework.code))
        game.settle()
        assert game.where == screen and f"{assignment.left} sums to go" in game.words


@pytest.mark.parametrize("size", [(320, 568), (568, 320), (412, 915)])
def test_the_gauge_stays_clear_of_the_marks(size):
    game = begin(size=size)
    game.play_until("type")
    [gauge] = [
        each.box for each in game.ui.writings if "10 sums to go" in (each.text, each.reading)
    ]
    assert gauge.right <= game.step.layout(game.ui).middle.x

"""A lesson that all play at once, on the projector and on a phone."""

from random import Random

import pytest

from game.classroom.class_journey import class_stop
from game.classroom.homework import Homework
from game.classroom.homework_diary import Assignment
from game.classroom.receipt import Receipt, read_receipt, results_for, write_receipt
from game.classroom.results import Answered, Grade
from game.errors import MalformedError
from game.maths.facts import fact_of
from game.maths.topics import topic_named
from game.progress.facts import record_missed_fact
from game.progress.player import Count
from game.rooms.actions import EndNow, HandIn, Pause
from game.rooms.at_once import RIGHT_EACH
from game.rooms.values import Reason
from host.saves.classbook import ClassBook
from scenes.engine.notation import sum_text
from scenes.homework.diary import keep
from scenes.online.returning import return_quietly
from scenes.table.topic_words import topic_name
from tests.benchmarks import at_once as benchmark
from tests.scenes.classroom.at_once.lessons import begin, give, join, open_lobby, start
from tests.scenes.classroom.phones import lessons as voting
from tests.scenes.classroom.teaching import click_on
from tests.scenes.classroom.touring import cut_off
from tests.scenes.driver import TODAY
from tests.scenes.online.online import client_of, online, reach
from tests.server.at_once import TOPIC, answer, at_once
from tests.server.lessons import SMALL
from tests.server.test_at_once import work_by_name

HOMEWORK = Homework.set_on(TODAY, 0, TOPIC, 10)
TEN_RIGHT = tuple(Answered(each, Grade.RIGHT) for each in TOPIC.sums[:10])


def reloaded(net, game, scene, **options):
    client_of(game).close()
    game = online(net, **options)
    return_quietly(game.app)
    game.until(lambda: game.scene.name in scene)
    game.settle()
    return game


def play_sums(game, count, rng=None):
    wanted = game.app.player.count(Count.ANSWERS) + count
    while game.app.player.count(Count.ANSWERS) < wanted:
        game.act(rng)


def booked(game):
    pupils = ClassBook(game.app.host.storage).pupils()
    return {each.name: [len(results.answers) for results in each.results] for each in pupils}


def test_a_new_child_answers_fifty_sums_in_ten_minutes(net):
    sums, _right = benchmark.lesson(net, online(net, taught=False), TOPIC, 0.2, Random(1))
    assert sums >= 50


def test_a_phone_plays_through_a_cut_and_reloads_and_each_answer_counts_once(net):
    game = online(net)
    host = join(net, game)
    other_fact = fact_of(topic_named("times-3").sums[2])
    game.app.change_player(lambda old: record_missed_fact(old, other_fact, TODAY.replace(2020)))
    start(net, game, host)
    play_sums(game, 3, Random(1))
    game.app.host.lose_wifi()
    play_sums(game, 9, Random(2))
    assert dict(client_of(game).play.lesson.counted).popitem()[1] <= 3
    for _ in range(2):
        where, game = game.where, reloaded(net, game, game.scene.name)
        assert game.where == where
        play_sums(game, 1)
    game.until(lambda: not client_of(game).pending)
    [results] = work_by_name(net, host)["Ana"].results
    assert len(results.answers) == game.app.player.count(Count.ANSWERS) == 14


def test_a_phone_is_paused_cheers_once_and_is_stopped(net):
    game = online(net)
    host = join(net, game)
    start(net, game, host)
    step = game.step
    net.do(host, Pause(True))
    reach(game, "pupil-look-up")
    assert "Look at the board!" in game.words and game.ids == ["home"]
    net.do(host, Pause(False))
    game.until(lambda: game.step is step)
    answer(net.child(host, "Budi"), 2 * RIGHT_EACH)
    game.until(lambda: game.where == "pupil-victory" and "We beat Hoot!" in game.words)
    game.until(lambda: game.step is step, 6)
    game = reloaded(net, game, (game.scene.name, "pupil-victory"))
    assert game.step
    play_sums(game, 1)
    net.do(host, EndNow(True))
    reach(game, "pupil-look-up")
    assert "You gave the class 1 star." in game.words


def test_a_clicker_pauses_shows_the_most_missed_sums_and_ends(net):
    game = voting.projector(net)
    open_lobby(game)
    phones = begin(net, game, 3, ["Ana", "Budi", "Citra"])
    give(game, phones, 4, TOPIC.sums[20:21])
    give(game, phones[:1], missed=TOPIC.sums[5:7])
    for is_paused in (True, False):
        click_on(game, "pause")
        game.until(lambda wanted=is_paused: phones[2].play.lesson.paused == wanted)
    click_on(game, "most-missed")
    assert (game.where, game.step.sum) == ("class-picture", TOPIC.sums[20])
    game.until(lambda: phones[2].play.lesson.paused)
    game.until(lambda: len(list(game.scene.register.work)) == 3)
    shown = []
    while game.where == "class-picture":
        shown.append(sum_ := game.step.sum)
        assert sum_text(*sum_, True) not in game.words
        click_on(game, "solve")
        assert sum_text(*sum_, True) in game.words
        click_on(game, "next" if "next" in game.ids else "other-move")
    assert sorted(shown[1:]) == sorted(TOPIC.sums[5:7])
    click_on(game, "end-now")
    game.until(lambda: phones[2].play.ended)
    click_on(game, "close")
    click_on(game, "close-room")
    game.until(lambda: booked(game) == {"Ana": [7], "Budi": [5], "Citra": [5]})


def test_names_are_shown_only_after_a_warning_and_not_after_a_reload(net):
    game = voting.projector(net)
    open_lobby(game)
    ana, budi = begin(net, game, 2, ["Ana", "Budi"])
    give(game, [ana], missed=TOPIC.sums[:3])
    give(game, [budi], 2)
    game.walk("tools", "stuck")
    assert "Ana" not in game.words and game.ui.control("no").default
    game.press("show-names")
    assert "Ana" in game.words and "Budi" not in game.words
    game = reloaded(net, game, ("class-at-once",), size=(1280, 720))
    assert "Ana" not in game.words and f"Right answers: 2 of {2 * RIGHT_EACH}" in game.words


def test_results_reach_the_book_as_they_come_and_a_win_moves_the_class_one_stop(elsewhere):
    net, game = elsewhere, voting.projector(elsewhere)
    book = ClassBook(game.app.host.storage)
    first = class_stop(book.details().journey)
    open_lobby(game)
    phones = begin(net, game, 2, ["Ana", "Budi"])
    give(game, phones, 3)
    game.until(lambda: booked(game) == {"Ana": [3], "Budi": [3]}, 35)
    give(game, phones, RIGHT_EACH)
    assert "We beat Hoot!" in game.words
    second = class_stop(book.details().journey)
    game = reloaded(net, game, ("class-at-once",), size=(1280, 720))
    assert second.place > first.place and class_stop(book.details().journey) == second
    give(game, phones[:1], 1)
    game.walk("tools", "leave", "close-room")
    reach(game, "class-front")
    assert booked(game) == {"Ana": [RIGHT_EACH + 4], "Budi": [RIGHT_EACH + 3]}


@pytest.mark.parametrize(("setup", "scene"), [(SMALL, "pupil"), (at_once(), "pupil-look-up")])
def test_a_phone_hands_in_its_homework_as_it_joins(net, setup, scene):
    game, host = online(net), net.create(setup)
    results = results_for(HOMEWORK, game.app.player.id, TODAY, TEN_RIGHT)
    keep(game.app, Assignment(HOMEWORK, results))
    voting.join_as(game, host, "Ana", scene)
    [receipt] = work_by_name(net, host)["Ana"].receipts
    assert read_receipt(receipt).results == results


@pytest.mark.parametrize("open_room", [voting.open_lobby, open_lobby])
def test_the_projector_takes_in_a_receipt_for_the_pupil_who_brought_it(elsewhere, open_room):
    game = voting.projector(elsewhere)
    phone = elsewhere.child(open_room(game), "Ana Putri")
    receipt = write_receipt(Receipt("", results_for(HOMEWORK, "a" * 12, TODAY, TEN_RIGHT)))
    for _ in range(2):
        elsewhere.do(phone, HandIn(receipt))
        game.until(lambda: booked(game) == {"Ana Putri": [10]}, 20)


def test_a_server_from_before_says_that_the_versions_differ(net, monkeypatch):
    def refuse(_opening):
        raise MalformedError('"activity" is not a field')

    monkeypatch.setattr("game.rooms.actions.from_text", refuse)
    client = net.client()
    client.create(at_once())
    assert net.enter(client).ending is Reason.VERSION


def test_a_pupils_progress_and_results_are_one_write(elsewhere, monkeypatch):
    game = voting.projector(elsewhere)
    open_lobby(game)
    give(game, begin(elsewhere, game, 2, ["Ana", "Budi"]), 3)
    storage, written = game.app.host.storage, []
    write = storage.write
    monkeypatch.setattr(storage, "write", lambda *what: (written.append(what[0]), write(*what)))
    game.press("pause")
    game.until(lambda: booked(game) == {"Ana": [3], "Budi": [3]}, 20)
    assert written.count("class") == 2


def test_a_lost_connection_is_told_beside_the_title(net):
    game = voting.projector(net)
    open_lobby(game)
    for _stop in cut_off(game, "lobby"):
        assert "Reconnecting…" in game.words and "Join with phones" in game.words
    begin(net, game, 1)
    for _stop in cut_off(game, "board"):
        assert "Reconnecting…" in game.words and topic_name(TOPIC) in game.words
    assert "Reconnecting…" not in game.words


@pytest.mark.parametrize("size", [(1280, 720), (320, 568)])
def test_a_latecomer_can_read_the_code_during_play_whichever_way_the_screen_is_held(net, size):
    game = voting.projector(net)
    code = open_lobby(game).room.code
    begin(net, game, 1)
    game.resize(size)
    game.settle()
    assert f"Room {code}" in game.words

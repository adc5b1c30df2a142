from dataclasses import replace

import pytest

from game.progress.player import Count
from game.pushpop.rules import PRESETS
from game.rooms.actions import Allow, EndNow, Fetch, Next, Remove, Roster, Solve, Start
from game.rooms.values import Kind, Mode, Setup, Stage
from scenes.router import follow_link
from tests.scenes.classroom.phones.lessons import go_on, join_as
from tests.scenes.online.covering import covering_faults, written_at_every_size
from tests.scenes.online.online import answered, client_of, online, reach
from tests.server.lessons import current_sum, hunt, to_the_sum

SETUP = Setup(Kind.CLASS, 2, rules=replace(PRESETS["within50"], cap=2, preset=None))


def kept_answers(net, host):
    net.do(host, Fetch())
    return [(each.count(Count.ANSWERS), each.coins) for each in host.take_progress()]


@pytest.mark.parametrize("by", ["touch", "keyboard"])
def test_a_child_votes_answers_and_is_counted_once(net, by):
    host, game = net.create(SETUP), online(net, by=by)
    phone = join_as(game, host, "Ana")
    go_on(net, game, host, Start())
    sums, asked = 0, set()
    while host.play.stage is not Stage.OVER:
        asked.add(game.where)
        if game.where == "pupil-throw":
            hand = phone.views[-1].hands[0]
            assert [each for each in game.ids if each != "home"] == [f"card{c}" for c in hand]
            game.walk(f"card{hand[0]}", f"card{hand[-1]}")
            answered(game)
            go_on(net, game, host)
            assert host.views[-1].thrown[-1][0] == hand[-1]
            continue
        if game.where == "pupil-move":
            move = game.step.moves[-1]
            game.press(f"move{move.card}>{move.target}")
            answered(game)
            go_on(net, game, host)
            assert host.play.chosen == (move.card, move.target)
            continue
        if game.where == "type":
            assert "help" not in game.ids
            game.enter(game.shown_answer)
            answered(game)
            assert "That’s right!" in game.words
            go_on(net, game, host)
            assert host.play.stage is Stage.SPREAD and "That’s right!" in game.words
            sums += 1
        assert "Look at the board!" in game.words
        go_on(net, game, host)
    assert sums >= 2 and {"pupil-throw", "pupil-move"} <= asked
    assert kept_answers(net, host) == [(sums, 2 * sums)]
    assert (game.app.player.count(Count.ANSWERS), game.app.player.coins) == (sums, 2 * sums)


def test_a_late_child_gets_help_that_outlasts_the_question(net):
    host, game = net.create(SETUP), online(net)
    to_the_sum(net, host, [])
    join_as(game, host, "Ana")
    wrong = current_sum(host).result + 1
    game.enter((wrong, 0))
    answered(game)
    go_on(net, game, host)
    assert [share.answer.result for share in host.play.spread] == [wrong]
    assert "Have another try." in game.words
    game.enter((wrong, 0))
    assert game.where == "working"
    go_on(net, game, host)
    assert game.where == "pupil-throw"
    assert (game.app.player.count(Count.ANSWERS), game.app.player.coins) == (1, 0)


def test_progress_comes_back_to_its_own_player_on_a_shared_tablet(net):
    host = net.create(SETUP)
    net.do(host, Roster(("Budi", "محمد")))
    old_phone = net.child(host, "محمد")
    to_the_sum(net, host, [old_phone])
    net.do(old_phone, Solve(*current_sum(host).answer))
    old_phone.close()
    assert net.do(host, Remove(old_phone.room.you.id)) is None

    for _visit in range(2):
        game = online(net)
        if not game.app.player.name:
            game.app.change_player(lambda player: replace(player, name="Budi"))
            follow_link(game.app, host.room.invitation, None)
            game.walk("name1", "yes")
        else:
            follow_link(game.app, None, None)
        reach(game, "pupil-look")
        answered(game)
        assert "Your answer is in." in game.words
        assert [(p.name, p.coins) for p in game.app.saves.players()] == [("Budi", 0), ("محمد", 2)]
        client_of(game).close()


def test_a_sleeper_wakes_to_the_present(net):
    host, game = net.create(SETUP), online(net)
    join_as(game, host, "Ana")
    go_on(net, game, host, Start())
    game.app.host.lose_wifi()
    game.wait(2)
    assert "Reconnecting…" in game.words
    while host.play.stage is not Stage.SUM:
        net.do(host, Next())
    game.app.host.cut_off = False
    reach(game, "type")
    assert game.step.problem.sum == current_sum(host)


@pytest.mark.parametrize("place", ["pupil-throw", "type"])
def test_reconnecting_hides_no_number_in_star_hunt(net, place):
    host, game = net.create(hunt("negatives", Mode.TOGETHER)), online(net)
    join_as(game, host, "Ana")
    go_on(net, game, host, Start())
    while place == "type" and host.play.stage is not Stage.SUM:
        go_on(net, game, host)
    reach(game, place)
    before = written_at_every_size(game)
    game.app.host.lose_wifi()
    game.wait(2)
    assert not list(covering_faults(game, "Reconnecting…", before))


def test_a_name_in_use_or_an_empty_one_is_refused(net):
    host, game = net.create(SETUP), online(net)
    net.child(host, "Ana")
    follow_link(game.app, host.room.invitation, None)
    reach(game, "pupil-who")
    assert "name0" not in game.ids
    game.walk("type-name", "ok")
    assert "Type your name first." in game.words
    game.type("ana")
    game.press("ok")
    game.until(lambda: "ana is already playing" in game.words)


def type_sam(net, host, by="mouse"):
    game = online(net, by=by)
    follow_link(game.app, host.room.invitation, None)
    reach(game, "pupil-who")
    game.press("type-name")
    game.type("Sam")
    game.press("ok")
    assert "Sam is on the class list already" in game.words
    return game


@pytest.mark.parametrize("by", ["touch", "keyboard"])
@pytest.mark.parametrize("insists", [False, True])
def test_a_second_sam_does_not_get_the_seat_of_one_whose_phone_sleeps(net, by, insists):
    host = net.create(SETUP)
    first = net.child(host, "Sam")
    to_the_sum(net, host, [first])
    first.close()
    net.until(lambda: not host.room.members[0].present)
    game = type_sam(net, host, by)
    game.walk(*["yes"] * insists, "another")
    game.type("B")
    game.press("ok")
    reach(game, "type")
    game.enter((current_sum(host).result + 1, 0))
    answered(game)
    first.resume()
    assert net.do(net.enter(first), Solve(*current_sum(host).answer)) is None
    net.do(host, Fetch())
    right = {each.name: each.count(Count.FIRST_TRIES) for each in host.take_progress()}
    assert right == {"Sam": 1, "Sam B": 0}


def test_the_real_sam_comes_back_on_a_new_phone_when_the_teacher_agrees(net):
    host = net.create(SETUP)
    net.child(host, "Ana")
    net.child(host, "Sam").close()
    net.until(lambda: [each.present for each in host.room.members] == [True, False])
    game = type_sam(net, host)
    game.walk("yes", "ask")
    game.until(lambda: host.room.asking)
    assert "Ask your teacher" in game.words
    net.do(host, Allow(host.room.asking[0].id, False))
    game.until(lambda: "did not let you" in game.words)
    game.walk("ok", "name1", "yes", "ask")
    game.until(lambda: host.room.asking)
    net.do(host, Allow(host.room.asking[0].id, True))
    reach(game, "pupil-look")
    assert "Hello, Sam!" in game.words and client_of(game).room.you.seat == 1


def test_end_now_reaches_a_phone_at_every_stage_and_so_does_going_on(net):
    host, game = net.create(SETUP), online(net)
    join_as(game, host, "Ana")
    go_on(net, game, host, Start())
    stages = []
    while Stage.SPREAD not in stages:
        stages.append(host.play.stage)
        before = game.where
        net.do(host, EndNow(True))
        game.until(lambda: "The game has ended." in game.words, 30)
        assert game.ids == ["home"]
        net.do(host, EndNow(False))
        game.until(lambda: "The game has ended." not in game.words, 30)
        assert game.where == before
        if before == "type":
            game.enter(game.shown_answer)
        go_on(net, game, host)
    assert stages == [Stage.THROW, Stage.MOVE, Stage.SUM, Stage.SPREAD]


def test_namesakes_are_told_apart_by_their_places_in_the_list(net):
    host, game = net.create(SETUP), online(net)
    net.do(host, Roster(("Ana", "Budi", "Ana")))
    follow_link(game.app, host.room.invitation, None)
    reach(game, "pupil-who")
    assert "Ana (1) Ana (3) Budi" in game.words

"""The voting game at Star Hunt, on the projector and on a phone."""

from fractions import Fraction
from random import Random

import pytest

from game.classroom.results import Answered, Grade
from game.maths.sums import Answer
from game.maths.topics import TOPICS
from game.progress.player import Count
from game.rooms.actions import Fetch, Start
from game.rooms.values import Mode, Stage
from host.saves.classbook import ClassBook
from scenes.engine.i18n import number
from scenes.starhunt.kite import mark_name
from tests.scenes.classroom.phones.lessons import (
    ASKING,
    children,
    click,
    click_to,
    go_on,
    join_as,
    open_vote,
    projector,
    take_part,
)
from tests.scenes.online.online import answered, online, reach
from tests.server.lessons import current_sum, hunt, to_the_sum


def shows_marks(game, sky):
    written = {(each.text, each.reading) for each in game.ui.writings}
    return {(number(each.number), mark_name(each)) for each in sky.marks} <= written


def results(game):
    return {each.name: each.results for each in ClassBook(game.app.host.storage).pupils()}


@pytest.mark.parametrize(("topic", "teams"), [("negatives", 1), ("tenths", 2)])
def test_a_clicker_plays_a_game_and_each_answer_reaches_the_book_once(elsewhere, topic, teams):
    game, rng, sums, slip = projector(elsewhere), Random(1), [], Fraction(-41, 2)
    ClassBook(game.app.host.storage).import_names(["Ana", "Absent"])
    host = open_vote(game, topic, teams)
    phones = children(elsewhere, game, 3, ["Ana", "Budi", "Cai"])
    click(game)
    while game.where != "class-review":
        if game.where == "class-answering":
            sums.append(current_sum(host))
        if game.where in ASKING:
            assert shows_marks(game, host.views[-1].sky)
            take_part(elsewhere, game, phones, rng, lambda index: slip * (index == 1))
        if game.where == "class-spread":
            right = sums[-1].result
            assert game.step.rows() == [(number(right), 2, True), (number(right + slip), 1, False)]
            assert "Ana" not in game.words
        click(game)
        # Teams that vote by lot would take too long to reach the goal.
        if teams == 2 and len(sums) == 3 and game.where == "class-votes":
            game.walk("tools", "end-now")
    assert game.step.sums == sums and len(sums) >= 3
    assert host.play.ended if teams == 2 else max(host.views[-1].points) >= 6
    game.walk("done", "close-room")
    reach(game, "class-front")
    kept = results(game)
    assert kept.pop("Absent") == ()
    for name, grade in (("Ana", Grade.CLUED), ("Budi", Grade.MISSED), ("Cai", Grade.CLUED)):
        [sheet] = kept[name]
        assert sheet.topic == TOPICS[topic]
        assert sheet.answers == tuple(Answered(each, grade) for each in sums)


def test_the_desktop_game_and_its_own_server_book_an_answer_once(net):
    game = projector(net)
    game.app.host.page, game.app.host.can_serve = None, True
    host = open_vote(game, "add-10", 2, "network")
    phones = children(net, game, 1, ["Budi"])
    click_to(game, "class-answering")
    sum_ = current_sum(host)
    take_part(net, game, phones, Random(1))
    game.press("tools")
    assert "last-round" not in game.ids
    game.press("leave")
    game.press("close-room", settle=False)
    game.until(lambda: game.where == "class-front")
    game.wait(0.5)
    net.until(lambda: not list(net.home.glob("rooms/server-*/*.jsonl")))
    game.wait(5)
    [[sheet]] = results(game).values()
    assert sheet.answers == (Answered(sum_, Grade.CLUED),)


@pytest.mark.parametrize(
    ("topic", "by"), [("negatives", "touch"), ("tenths", "keyboard"), ("fractions", "touch")]
)
def test_a_child_sees_the_marks_votes_and_answers(net, topic, by):
    host, game = net.create(hunt(topic, Mode.TOGETHER)), online(net, by=by)
    phone, asked, sums = join_as(game, host, "Ana"), set(), 0
    go_on(net, game, host, Start())
    while host.play.stage is not Stage.OVER:
        where, view = game.where, phone.views[-1]
        asked.add(where)
        if where in ("pupil-throw", "pupil-move", "type"):
            assert shows_marks(game, view.sky)
        if where == "pupil-throw":
            game.walk(f"card{view.hands[0][0]}", f"card{view.hands[0][-1]}")
        elif where == "pupil-move":
            move = max(view.moves, key=lambda each: view.gain(each, 0))
            game.press(f"move{move.card}>{move.target}")
        elif where == "type":
            game.enter(game.shown_answer)
            sums += 1
        answered(game)
        go_on(net, game, host)
        if where == "pupil-throw":
            assert host.views[-1].thrown[-1][0] == view.hands[0][-1]
        elif where == "pupil-move":
            assert host.play.chosen == (move.card, move.target)
        elif where == "type":
            assert "That’s right!" in game.words
    assert {"pupil-throw", "pupil-move", "type"} <= asked
    net.do(host, Fetch())
    [kept] = host.take_progress()
    assert kept.count(Count.FIRST_TRIES) == game.app.player.count(Count.FIRST_TRIES) == sums


def test_a_wrong_answer_below_zero_is_sent_and_brings_a_second_try(net):
    host, game = net.create(hunt("negatives")), online(net)
    to_the_sum(net, host, [])
    join_as(game, host, "Ana")
    wrong = Answer(-8 if current_sum(host).result == -7 else -7)
    game.enter(wrong)
    answered(game)
    go_on(net, game, host)
    assert [share.answer for share in host.play.spread] == [wrong]
    assert "Have another try." in game.words

from dataclasses import replace
from random import Random

import pytest

from game.rooms.actions import Reclaim
from game.rooms.values import Kind, Reason, Setup, Stage
from host.saves.classbook import ClassBook
from scenes.router import follow_link
from tests.scenes.classroom.phones.lessons import (
    ASKING,
    SHORT,
    book,
    children,
    click,
    click_to,
    open_lobby,
    projector,
    take_part,
)
from tests.scenes.classroom.teaching import open_class
from tests.scenes.online.online import answered, client_of, reach
from tests.server.lessons import current_sum


@pytest.mark.parametrize("teams", [1, 3])
def test_a_clicker_plays_a_lesson_into_the_heat_map(elsewhere, teams):
    game, rng, sums = projector(elsewhere), Random(1), []
    ClassBook(game.app.host.storage).import_names(["Ana", "Ana", "Absent"])
    host = open_lobby(game, teams, SHORT)
    phones = children(elsewhere, game, 3, ["Ana", "Ana (2)", "محمد"])
    cards, spreads = [], []
    game.watchers.append(lambda _: cards.extend(each for each in game.ids if each[:4] == "card"))
    click(game)
    while game.where != "class-review":
        if game.where == "class-answering":
            sums.append(current_sum(host))
            assert "0 of 3" in game.words
        if game.where in ASKING:
            take_part(elsewhere, game, phones, rng, lambda index: index == 1)
        if game.where == "class-answering":
            assert "3 of 3" in game.words
        if game.where == "class-spread":
            spreads.append([row[1:] for row in game.step.rows()])
            assert "Ana" not in game.words
        click(game)
    assert game.step.sums == sums
    assert cards == []
    # Each is shown twice: before its answer is marked, and after.
    assert spreads == [[(2, True), (1, False)]] * 2 * len(sums)
    count = sum(each.is_typed(SHORT.goal) for each in sums)
    assert count >= 2
    game.walk("done", "close-room")
    reach(game, "class-front")
    assert book(game) == [
        ("Ana", count, count),
        ("Ana", count, 0),
        ("Absent", 0, 0),
        ("محمد", count, count),
    ]
    elsewhere.until(lambda: all(each.ending is Reason.CLOSED for each in phones))


def test_the_desktop_game_and_its_own_server_count_a_child_once(net):
    game = projector(net)
    game.app.host.page, game.app.host.can_serve = None, True
    open_lobby(game, 2, SHORT, "network")
    assert "192.0.2.20:8000" in game.words
    phones = children(net, game, 1, ["Budi"])
    click_to(game, "class-answering")
    take_part(net, game, phones, Random(1))
    game.walk("tools", "leave")
    game.press("close-room", settle=False)
    game.until(lambda: game.where == "class-front")
    game.wait(0.5)
    net.until(lambda: not list(net.home.glob("rooms/server-*/*.jsonl")))
    game.wait(5)
    assert book(game) == [("Budi", 1, 1)]


def test_the_desktop_game_lists_new_names_if_a_local_server_has_another_book(elsewhere):
    game = projector(elsewhere)
    game.app.host.page, game.app.host.can_serve = None, True
    open_lobby(game, 2, SHORT, "local")
    phones = children(elsewhere, game, 1, ["Budi"])
    click_to(game, "class-answering")
    take_part(elsewhere, game, phones, Random(1))
    game.walk("tools", "leave", "close-room")
    game.wait(5)
    assert book(game) == [("Budi", 1, 1)]


def test_the_teacher_moves_removes_and_locks(net):
    game = projector(net)
    host = open_lobby(game)
    first, second = children(net, game, 2)
    game.walk("pupils", "pupil1", "team1", "pupil2", "remove", "from-room", "back", "lock")
    game.until(lambda: second.ending and host.room.locked and first.room.you.seat == 1)
    assert second.ending is Reason.REMOVED
    assert net.join(host).ending is Reason.LOCKED


def test_a_reload_returns_to_the_answers_and_the_last_round_can_be_played_again(net):
    game = projector(net)
    open_lobby(game, 2, replace(SHORT, cap=50, hand=1))
    phones = children(net, game, 2)
    click_to(game, "class-answering")
    game.walk("tools", "last-round")
    answered(game)
    take_part(net, game, phones, Random(1))
    click(game)
    rows = game.step.rows()
    client_of(game).close()

    game = projector(net)
    game.frame = 0.02
    follow_link(game.app, None, None)
    reach(game, "class-spread")
    game.frame = 0.1
    assert game.step.rows() == rows
    click_to(game, "class-review")
    assert len(game.step.sums) == 1
    game.press("again")
    reach(game, "class-votes")
    assert client_of(game).play.game == 2


def test_ending_now_leaves_the_game_to_go_back_to(net):
    game = projector(net)
    host = open_lobby(game)
    click_to(game, "class-answering")
    [phone] = children(net, game, 1)
    game.walk("tools", "end-now")
    game.until(lambda: phone.play.ended, 30)
    game.walk("done", "stay", "again", "tools", "lobby", "resume")
    game.until(lambda: not phone.play.ended, 30)
    assert (game.where, host.play.stage) == ("class-answering", Stage.SUM)


def test_a_reload_after_end_now_returns_to_the_sums_of_every_game(net):
    game = projector(net)
    open_lobby(game, 2, SHORT)
    click_to(game, "class-review")
    game.press("again")
    reach(game, "class-votes")
    game.walk("tools", "end-now")
    answered(game)
    sums = game.step.sums
    assert len(sums) >= 2
    client_of(game).close()

    # Its address opens class mode too.
    game = open_class(projector(net))
    game.frame = 0.02
    follow_link(game.app, None, None)
    reach(game, "class-review")
    assert game.step.sums == sums


def test_a_server_without_the_additions_is_sent_none(net, monkeypatch):
    monkeypatch.setattr("game.rooms.room.REVISION", 1)
    game = projector(net)
    host = open_lobby(game)
    click_to(game, "class-votes")
    game.walk("tools", "end-now")
    answered(game)
    assert game.where == "class-review" and not host.play.ended


def test_the_teacher_decides_in_the_lobby_who_gets_a_name_that_is_held(net):
    game = projector(net)
    host = open_lobby(game)
    [first] = children(net, game, 1, ["Sam"])
    second = net.join(host)
    net.do(second, Reclaim("Sam"))
    game.until(lambda: "Sam asks to come back" in game.words, 30)
    game.walk("asking", "refuse")
    game.until(lambda: not second.room.asking, 30)
    assert (first.ending, second.room.you.seat) == (None, None)
    assert "asking" not in game.ids


def test_a_name_that_is_taken_during_the_game_is_shown_to_the_room(net):
    game = projector(net)
    host = open_lobby(game)
    [sleeper] = children(net, game, 1, ["Budi"])
    click_to(game, "class-votes")
    assert "has joined" not in game.words
    sleeper.close()
    game.until(lambda: not host.room.members[0].present)
    net.do(net.join(host), Reclaim("Budi"))
    game.until(lambda: "Budi is waiting: see Tools" in game.words, 30)
    game.walk("tools", "asking")
    game.press("allow", settle=False)
    game.until(lambda: "Budi has joined" in game.words)
    game.settle()
    assert "has joined" not in game.words


def test_a_clicker_starts_the_desktop_games_server(net):
    game = open_class(projector(net))
    game.app.host.page, game.app.host.can_serve, game.frame = None, True, 0.01
    game.press("phones")
    for key in ("page up", "page up", "page down"):
        game.key(key)
    reach(game, "class-lobby")
    assert "192.0.2.20:8000" in game.words


def test_after_a_deal_by_clicker_its_next_press_counts(net):
    game = projector(net)
    open_lobby(game)
    click_to(game, "class-votes")
    game.key("page down")
    game.until(lambda: game.where == "class-lot", 5)


def test_a_link_closes_a_projectors_class_only_if_asked_and_with_its_answers(elsewhere):
    game = projector(elsewhere)
    open_lobby(game, 2, SHORT)
    [phone] = children(elsewhere, game, 1, ["Budi"])
    click_to(game, "class-answering")
    take_part(elsewhere, game, [phone], Random(1))
    client_of(game).close()

    game = projector(elsewhere)
    follow_link(game.app, elsewhere.create(Setup(Kind.PUSHPOP, 2)).room.invitation, None)
    game.until(lambda: "Your class is still open" in game.words)
    assert (phone.ending, book(game)) == (None, [])
    game.press("switch")
    reach(game, "room-lobby")
    game.until(lambda: phone.ending is Reason.CLOSED and book(game) == [("Budi", 1, 1)], 30)

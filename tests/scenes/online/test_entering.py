"""Getting into a room, and back into it."""

import asyncio
import time

import pytest

from game.rooms.actions import Lock, Remove
from game.rooms.values import Kind, Reason, Setup
from host.desktop import DesktopHost
from host.rooms.address import Unreachable
from host.rooms.tickets import saved_ticket
from host.sockets import SocketState
from scenes.online.invitation import invitation_for
from scenes.router import follow_link
from scenes.table.characters import AVATAR_NAMES
from scenes.table.room.words import address_words, reason_words
from tests.scenes.driver import Driver
from tests.scenes.online.online import answered, client_of, join, make_table, online, reach

TABLE = Setup(Kind.PUSHPOP, 4)


def test_every_reason_has_a_sentence():
    assert all(map(reason_words, Reason)) and all(map(address_words, Unreachable))


@pytest.mark.parametrize("by", ["touch", "keyboard"])
def test_a_typed_code_joins_and_a_locked_room_says_so(net, by):
    host, game = net.create(TABLE), online(net, by=by)
    net.do(host, Lock(True))
    game.walk("rooms", "join")
    game.type(f"{host.room.code[:3]} {host.room.code[3:]}".lower())
    game.press("ok")
    assert "locked" in game.words
    net.do(host, Lock(False))
    game.walk("ok", "ok")
    reach(game, "room-lobby")
    assert "start" not in game.ids
    game.press("seat3")
    answered(game)
    assert client_of(game).room.you.seat == 3


def test_what_cannot_be_a_code_is_not_sent(net):
    game = online(net)
    game.walk("rooms", "join")
    game.type("HELLO1")
    game.press("ok")
    assert "no vowels" in game.words and not game.app.host.sockets


def test_a_static_site_says_that_it_has_no_server_and_can_be_pointed_at_one(net):
    game = online(net)
    game.app.host.page = "http://games.example/pushpop/"
    game.walk("rooms", "make")
    assert "This site has no room server" in game.words
    game.press("server")
    game.type(f"127.0.0.1:{net.port}")
    game.press("ok")
    reach(game, "room-lobby")
    link = invitation_for(game.scene.connection).link
    assert link == (
        f"http://games.example/pushpop/?room={client_of(game).room.invitation}"
        f"&server=ws%3A%2F%2F127.0.0.1%3A{net.port}%2Frooms"
    )


def test_an_https_page_says_that_it_needs_wss(net):
    game = online(net)
    game.app.host.page = "https://games.example/"
    follow_link(game.app, "BCDFGH", net.address)
    game.settle()
    assert "wss" in game.words and not game.app.host.sockets


def test_a_reload_returns_to_the_seat_until_it_is_given_up(net):
    host, game = net.create(TABLE), online(net)
    you = join(game, host).room.you.id
    game = online(net)
    follow_link(game.app, None, None)
    reach(game, "room-lobby")
    assert client_of(game).room.you.id == you
    game.walk("back", "leave")
    net.until(lambda: len(host.room.members) == 1)
    follow_link(game.app, None, None)
    assert game.where == "title" and not game.app.every_frame


def seated_before_a_reload(net, by="mouse"):
    """The host of a table at which this device has a seat, and the game as it starts again."""
    host, game = net.create(TABLE), online(net)
    join(game, host).close()
    assert "room" in game.app.host.forgotten
    return host, online(net, by=by)


@pytest.mark.parametrize("by", ["touch", "keyboard"])
def test_a_link_to_another_room_asks_before_it_costs_a_seat(net, by):
    (held, game), other = seated_before_a_reload(net, by), net.create(TABLE)
    follow_link(game.app, other.room.invitation, None)
    game.until(lambda: f"You have a seat in room {held.room.code}" in game.words)
    game.press("return")
    reach(game, "room-lobby")
    assert (client_of(game).room.code, client_of(game).room.you.id) == (held.room.code, 1)
    assert len(other.room.members) == 1 and "room" in game.app.host.forgotten


def test_a_seat_is_given_up_only_once_the_new_room_has_let_the_player_in(net):
    (held, game), other = seated_before_a_reload(net), net.create(TABLE)
    net.do(other, Lock(True))
    follow_link(game.app, other.room.invitation, None)
    game.walk("switch", "ok")
    assert saved_ticket(game.app.host.storage).code == held.room.code
    assert len(held.room.members) == 2
    net.do(other, Lock(False))
    game.press("switch")
    reach(game, "room-lobby")
    net.until(lambda: (len(held.room.members), len(other.room.members)) == (1, 2))
    assert saved_ticket(game.app.host.storage).code == other.room.code


def test_making_a_table_asks_too_even_if_the_seat_cannot_be_reached(net):
    held, game = seated_before_a_reload(net)
    game.app.host.cut_off = True
    game.walk("rooms", "make")
    assert f"You have a seat in room {held.room.code}" in game.words


def test_a_link_asks_nothing_about_the_same_room_or_a_seat_that_has_gone(net):
    held, game = seated_before_a_reload(net)
    join(game, held).close()
    assert len(held.room.members) == 2
    net.do(held, Remove(1))
    other = net.create(TABLE)
    assert join(online(net), other).room.code == other.room.code


def test_a_nameless_child_has_their_own_nickname_at_every_table(net):
    game, faces = online(net), []
    for _ in range(3):
        faces.append(join(game, net.create(TABLE)).room.you.avatar)
        assert AVATAR_NAMES[game.app.player.avatar] in game.words
        game.walk("back", "leave")
    assert faces == [game.app.player.avatar] * 3


def test_a_seat_that_has_gone_is_forgotten_without_a_word(net):
    host, game = net.create(TABLE), online(net)
    client = join(game, host)
    client.close()
    net.do(host, Remove(client.room.you.id))
    game = online(net)
    follow_link(game.app, None, None)
    game.until(lambda: not game.app.every_frame)
    game.settle()
    assert game.where == "title" and saved_ticket(game.app.host.storage) is None


def test_someone_removed_is_told_so_whatever_is_on_top(net):
    host, game = net.create(TABLE), online(net)
    you = join(game, host).room.you.id
    game.press("back")
    net.do(host, Remove(you))
    game.until(lambda: "taken you out" in game.words)
    game.press("ok")
    assert game.where == "title" and not game.app.every_frame


def test_the_host_removes_a_player_and_is_offered_only_tables_that_fit(net):
    game = online(net)
    host = make_table(game)
    guests = [net.join(host, name) for name in ("A", "B", "C")]
    game.until(lambda: len(host.room.members) == 4)
    game.walk("seat3", "remove")
    game.until(lambda: guests[2].ending is Reason.REMOVED)
    game.press("options")
    seen = set()
    for row in ("seats", "sides", "sides", "sides") * 2:
        game.press(row)
        answered(game)
        assert game.where == "room-options"
        seen.add((host.room.setup.seats, host.room.setup.mode.value))
    assert seen == {(3, "alone"), (4, "alone"), (4, "pairs"), (4, "together")}


def test_rummy_is_neither_offered_nor_joined_where_it_is_hidden(net):
    game = online(net, hides_rummy=True)
    host = make_table(game)
    game.press("options")
    for kind in (Kind.STARHUNT, Kind.PUSHPOP):
        game.press("game")
        answered(game)
        assert host.room.setup.kind is kind
    game.walk("done", "back", "leave")
    follow_link(game.app, net.create(Setup(Kind.RUMMY21, 3)).room.code, None)
    game.until(lambda: "switched off" in game.words)
    assert [scene.name for scene in game.app.stack.scenes] == ["title", "dialog"]


def test_a_desktop_that_is_not_online_opens_nothing():
    host = DesktopHost()
    host.serve(to_network=False)
    assert host.own_server is None
    assert host.open_socket("ws://127.0.0.1:1/rooms").state is SocketState.CLOSED


def test_the_desktop_game_hosts_a_real_server_from_a_button(monkeypatch, home):
    # An empty mirror, so that nothing is downloaded.
    monkeypatch.setenv("PUSHPOP_RUNTIME_URL", home.as_uri())
    host = DesktopHost(online=True)

    async def play():
        game, began = Driver(host=host, language="en"), time.monotonic()
        game.walk("rooms", "make")
        game.press("local", settle=False)
        while game.where != "room-lobby":
            assert time.monotonic() < began + 60, game.words
            await asyncio.sleep(0.02)
            game.tick(0.02)
        invitation = invitation_for(game.scene.connection)
        game.walk("back", "leave")
        await asyncio.sleep(0.1)
        return invitation

    try:
        invitation = asyncio.run(play())
    finally:
        host.own_server.stop()
    assert invitation.local and invitation.address.startswith("127.0.0.1:")


def test_either_kind_of_code_works_in_either_box(net):
    host, game = net.create(TABLE), online(net)
    game.walk("rooms", "code")
    game.type(host.room.code.lower())
    game.press("ok")
    reach(game, "room-lobby")
    game.app.stack.reset()
    game.press("rooms")
    assert {"return", "code"} <= set(game.ids)
    game.press("join")
    game.type("p200 56vq")
    game.press("ok")
    assert game.step.board.game.rules.preset == "within100"


def test_there_is_no_qr_code_until_phones_can_join(net):
    game = online(net)
    host = game.app.host
    host.page, host.can_serve = None, True
    game.walk("rooms", "make", "network")
    reach(game, "room-lobby")
    for has_site, words in ((None, "Getting ready"), (True, "?room="), (False, "with internet")):
        host.own_server.has_site, host.own_server.poll = has_site, lambda: True
        game.wait(0.2)
        assert words in game.words and ("?room=" in game.words) == bool(has_site)

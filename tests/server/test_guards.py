import asyncio
from random import Random

import aiohttp
import pytest

from game.errors import PushPopError
from game.pushpop.rules import PRESETS
from game.rooms.actions import Join, Lock, Start
from game.rooms.values import Kind, Reason, RefusedError, Setup
from host.rooms.client import Status
from host.rooms.tickets import new_secret
from server.access import Access, Caller
from server.hub import Hub
from server.limits import Limits, Rate
from tests.server.network import QUICK

TWO = Setup(Kind.PUSHPOP, 2, rules=PRESETS["within20"])
TABLE = {"kind": "pushpop", "seats": 2}
PING = {"type": "ping"}


def test_bad_messages_get_errors_and_the_game_goes_on(net):
    host = net.create(TWO._replace(seats=3))
    raw = net.raw()
    assert raw.ask({"type": "start", "id": 1})["reason"] == "out-of-turn"
    raw.enter("join", room=host.room.code)
    net.do(host, Start())
    state = raw.next("state")
    throw = {"type": "throw", "id": 1, "turn": 1, "card": state["events"][1]["hand"][0]}
    for message, reason in [
        ("", "malformed"),
        ("[" * 10_000, "malformed"),
        ('{"type":"lock","id":' + "9" * 5_000 + "}", "malformed"),
        ('{"type":"throw","id":1,"turn":1,"card":"\\ud800"}', "malformed"),
        (b"\x00", "malformed"),
        ({"type": "deal", "id": 1}, "malformed"),
        (throw | {"seat": 0}, "malformed"),
        (throw | {"id": True}, "malformed"),
        (throw | {"card": "é" * 9_000}, "too-big"),
        (throw | {"turn": 0}, "out-of-turn"),
        ({"type": "resume", "version": 1, "token": "0" * 32}, "repeated"),
    ]:
        error = raw.ask(message, "error")
        assert (error["reason"], "final" in error) == (reason, False)
    raw.send(throw)
    while raw.next("state")["ack"] != 1:
        pass
    assert raw.ask(throw, "error")["reason"] == "repeated"
    assert raw.ask({"type": "leave", "id": 2}, "error")["reason"] == "closed"
    net.play_out([host], Random(1))


def test_a_huge_frame_closes_only_its_own_socket(net):
    host, raw = net.create(TWO), net.raw()
    raw.enter("join", room=host.room.code)
    assert raw.ask("x" * 140_000, "error") == aiohttp.WSCloseCode.MESSAGE_TOO_BIG
    assert net.do(host, Start()) is None


def test_another_version_is_told_so(net):
    error = net.raw().ask({"type": "hello", "version": 2})
    assert (error["reason"], error["final"]) == ("version", True)


def test_a_flood_is_refused_and_then_cut_off(net):
    net.start(Limits(messages=Rate(5, 1)))
    raw = net.raw()
    assert [raw.ask(PING).get("reason") for _ in range(6)] == [None] * 5 + ["too-fast"]
    net.now += 1
    assert raw.ask(PING) == {"type": "pong"}
    for _ in range(8):
        raw.send(PING)
    assert isinstance(raw.next("pong"), int)


def test_the_client_waits_when_told_that_it_is_too_fast(net):
    net.start(Limits(messages=Rate(2, 1)))
    host = net.create(TWO)
    host.act(Lock(True))
    host.act(Start())
    net.until(lambda: any("too-fast" in text for text in host.heard))
    net.now += 5
    net.until(lambda: host.play, pace=20)
    assert host.take_refusals() == []


def test_a_whole_school_may_mistype_and_a_guesser_still_gets_few_tries(tmp_path):
    now, limits = [0.0], Limits()
    hub, school = Hub(tmp_path, tmp_path, limits, lambda: now[0], Random(1)), Caller("s", False)

    async def is_answered(code):
        try:
            await hub.enter(Join(new_secret(), code), school)
        except RefusedError as error:
            return error.reason is not Reason.TOO_MANY_GUESSES
        return True

    async def day():
        # 25 classes of 40 mistype twice each, in the same minute.
        slips = [await is_answered("BBBBBB") for _ in range(25 * 40 * 2)]
        guesses = 0
        for now[0] in range(0, 24 * 3600 + 1, 60):
            while await is_answered("BBBBBB"):
                guesses += 1
        return slips, guesses

    slips, guesses = asyncio.run(day())
    assert all(slips)
    assert len(slips) + guesses == 46_200


def test_past_the_limit_typed_codes_wait_and_links_and_seats_do_not(net):
    net.start(QUICK._replace(wrong_codes=Rate(100, 0.5)))
    host, [early] = net.classroom(1)
    wrong = "AAAAAA"

    def knock(code):
        return net.raw().enter("join", room=code).get("reason")

    # Forty children mistype twice each, and then get it right.
    assert {knock(wrong) for _ in range(80)} == {"no-room"}
    assert {knock(host.room.code) for _ in range(40)} == {None}
    assert [knock(wrong) for _ in range(21)] == ["no-room"] * 20 + ["too-many-guesses"]
    assert knock(host.room.code) == knock(host.room.code + "B" * 16) == "too-many-guesses"
    assert knock(host.room.invitation) is None
    early.resume()
    assert net.enter(early).status is Status.ONLINE
    net.now += 2
    assert knock(host.room.code) is None


def test_forwarded_addresses_count_only_behind_a_proxy(net):
    def knock(forwarded):
        return net.raw(X_Forwarded_For=forwarded).enter("join", room="AAAAAA")["reason"]

    strict = QUICK._replace(wrong_codes=Rate(1, 0))
    net.start(strict)
    assert [knock("192.0.2.1"), knock("192.0.2.2")] == ["no-room", "too-many-guesses"]
    net.start(strict, Access(behind_proxy=True))
    assert [knock("192.0.2.1"), knock("192.0.2.2"), knock("2001:db8::1")] == ["no-room"] * 3
    assert knock("192.0.2.9, 192.0.2.1") == knock("2001:db8::2") == "too-many-guesses"


@pytest.mark.parametrize(
    ("access", "origin", "allowed"),
    [
        (Access(), "http://127.0.0.1:{port}", True),
        (Access(), "http://127.0.0.1:1", False),
        (Access(), "https://127.0.0.1:{port}", False),
        (Access(), "http://games.example", False),
        (Access(), "null", False),
        (Access(behind_proxy=True), "https://127.0.0.1:{port}", True),
        (Access(["https://Games.example:443/pushpop/"]), "https://games.example", True),
        (Access(["https://games.example"]), "https://games.example.org", False),
        (Access(["https://games.example"]), "http://games.example", False),
    ],
)
def test_origins(net, access, origin, allowed):
    net.start(access=access)
    raw = net.raw(Origin=origin.format(port=net.port))
    assert raw.enter("create", setup=TABLE).get("reason") == (None if allowed else "origin")


def test_a_mistyped_origin_is_named():
    with pytest.raises(PushPopError, match="games"):
        Access(["games.example"])


@pytest.mark.parametrize(
    "limit",
    [
        {"rooms": 2},
        {"rooms_per_address": 2},
        {"tables_per_address": 2},
        {"connections": 2},
        {"connections_per_address": 2},
        {"openings": Rate(2, 0)},
    ],
)
def test_past_a_limit_the_server_is_full(net, limit):
    net.start(QUICK._replace(**limit))
    hosts = [net.create(TWO) for _ in range(3)]
    assert [host.ending for host in hosts] == [None, None, Reason.SERVER_FULL]
    assert net.do(hosts[0], Start()) is None


def test_a_school_is_not_locked_out_by_its_abandoned_tables(net):
    net.start(QUICK._replace(silence=10**6))
    playing, asleep = net.create(TWO), net.create(TWO)
    net.do(asleep, Start())
    asleep.close()
    for _ in range(98):
        last = net.create(TWO)
        last.close()
    assert net.create(TWO).ending is Reason.SERVER_FULL
    assert net.create(Setup(Kind.CLASS, 2)).status is Status.ONLINE
    net.now += 60
    assert [net.create(TWO).status for _ in range(3)] == [Status.ONLINE] * 3
    asleep.resume()
    assert net.enter(asleep).play
    assert net.do(playing, Start()) is None


def test_a_strangers_table_gives_way_only_after_ten_minutes(net):
    def create(address):
        return net.raw(X_Forwarded_For=address).enter("create", setup=TABLE).get("reason")

    net.start(QUICK._replace(rooms=1), Access(behind_proxy=True))
    net.create(TWO).close()
    assert create("192.0.2.1") == "server-full"
    net.now += 599
    assert create("192.0.2.1") == "server-full"
    net.now += 1
    assert create("192.0.2.1") is None


def test_the_number_of_class_books_is_limited(net, home):
    (home / "rooms" / "classes" / "taken").mkdir(parents=True)
    net.start(QUICK._replace(class_books=1), Access(behind_proxy=True))
    assert net.create(Setup(Kind.CLASS, 2)).ending is Reason.SERVER_FULL


def test_idle_and_deserted_rooms_expire(net, home):
    net.start(QUICK._replace(silence=10**6))
    idle, busy, deserted = (net.create(TWO) for _ in range(3))
    deserted.close()
    net.do(idle, Start())

    def journals():
        return {path.stem for path in home.glob("rooms/*/*.jsonl")}

    net.now = 31 * 60
    net.until(lambda: journals() == {idle.room.code, busy.room.code})
    assert net.do(busy, Lock(True)) is None
    net.now = 121 * 60
    net.until(lambda: journals() == {busy.room.code} and idle.ending is Reason.EXPIRED)
    assert net.join(idle).ending is Reason.NO_ROOM
    deserted.resume()
    assert net.enter(deserted).ending is Reason.NO_ROOM


def test_a_room_cannot_fill_the_disk(net):
    net.start(QUICK._replace(journal_entries=3))
    host = net.create(TWO)
    net.do(host, Lock(True))
    net.do(host, Lock(False))
    assert host.ending is Reason.EXPIRED


def test_silent_and_seatless_connections_are_dropped(net):
    host = net.create(TWO)
    silent, seatless = net.raw(), net.raw()
    silent.enter("join", room=host.room.code)
    net.now += 15
    assert seatless.ask(PING) == {"type": "pong"}
    assert net.do(host, Lock(True)) is None
    net.now += 15
    assert isinstance(silent.next("pong"), int)
    assert isinstance(seatless.next("pong"), int)
    net.until(lambda: [each.present for each in host.room.members] == [True, False])

import json
from itertools import pairwise
from random import Random

import pytest

from game.rooms.values import REVISION, Kind, Reason, Setup
from host.rooms.address import Unreachable, invitation_link, socket_address
from host.rooms.client import RoomClient, Status
from host.rooms.link import Link
from host.rooms.tickets import class_key, saved_ticket
from host.sockets import SocketState
from tests.host.saves.storages import MemoryStorage
from tests.server.network import net

__all__ = ["net"]
TABLE = Setup(Kind.PUSHPOP, 2)


@pytest.mark.parametrize(
    ("page", "server", "expected"),
    [
        ("http://10.0.0.5:8000/?room=BCDFGH#top", None, "ws://10.0.0.5:8000/rooms"),
        ("https://a.example/maths/index.html", "", "wss://a.example/maths/rooms"),
        ("http://[::1]:8000/", None, "ws://[::1]:8000/rooms"),
        (None, " 10.0.0.5:8000 ", "ws://10.0.0.5:8000/rooms"),
        (None, "http://10.0.0.5:8000/?room=BCDFGH", "ws://10.0.0.5:8000/rooms"),
        ("https://a.example/", "b.example/games", "wss://b.example/games/rooms"),
        ("http://a.example/", "wss://b.example/rooms", "wss://b.example/rooms"),
        ("https://a.example/", "ws://b.example", Unreachable.NEEDS_WSS),
        ("https://a.example/", "http://10.0.0.5:8000", Unreachable.NEEDS_WSS),
        (None, None, Unreachable.NO_SERVER),
        ("file:///games/index.html", None, Unreachable.BAD_ADDRESS),
        (None, "javascript://b.example", Unreachable.BAD_ADDRESS),
        (None, "a.example@b.example", Unreachable.BAD_ADDRESS),
        (None, "b.example:99999", Unreachable.BAD_ADDRESS),
        (None, "[::1", Unreachable.BAD_ADDRESS),
    ],
)
def test_the_sockets_address(page, server, expected):
    assert socket_address(page, server) == expected


def test_an_invitation_names_the_room_and_any_other_server():
    assert invitation_link("http://a.example/?lang=es", "BC") == "http://a.example/?room=BC"
    link = invitation_link("https://a.example/", "BC", "wss://b.example/rooms")
    assert link == "https://a.example/?room=BC&server=wss%3A%2F%2Fb.example%2Frooms"


class Scripted:
    def __init__(self, state, *texts):
        self.state, self.texts = state, list(texts)

    def send(self, text):
        pass

    def receive(self):
        texts, self.texts = self.texts, []
        return texts

    def close(self):
        self.state = SocketState.CLOSED


def test_tries_grow_further_apart_up_to_five_seconds():
    tries, frame = [], 0

    def connect():
        tries.append(frame / 100)
        return Scripted(SocketState.CLOSED)

    link = Link(connect, str, Random(1))
    for frame in range(6_000):  # noqa: B007 (connect reads it)
        link.poll(0.01)
    gaps = [after - before for before, after in pairwise(tries)]
    assert gaps[0] < 0.3
    assert 2.5 <= min(gaps[5:]) < max(gaps[5:]) <= 5.1


@pytest.mark.parametrize(
    "text",
    ["<html>", '{"type":"state","ack":0}', '{"type":"state","ack":0,"events":[{"type":"dealt"}]}'],
)
def test_a_server_that_talks_nonsense_ends_the_visit(text):
    client = RoomClient(lambda: Scripted(SocketState.OPEN, text), MemoryStorage())
    client.join("BCDFGH")
    for _ in range(3):
        client.poll(0.01)
    assert (client.status, client.ending) == (Status.ENDED, Reason.VERSION)


@pytest.mark.parametrize(
    ("revision", "text", "ending"),
    [
        (REVISION, "<html>", Reason.MALFORMED),
        (REVISION + 1, '{"type":"unheard-of"}', Reason.VERSION),
        (REVISION, '{"type":"state","ack":0,"events":[{"type":"dealt"}]}', Reason.VERSION),
    ],
)
def test_within_a_room_the_ending_tells_a_garbled_message_from_another_version(
    net, revision, text, ending
):
    welcome = json.loads(net.create(TABLE).heard[0])
    welcome["room"]["revision"] = revision
    socket = Scripted(SocketState.OPEN, json.dumps(welcome), text)
    client = RoomClient(lambda: socket, MemoryStorage())
    client.join("BCDFGH")
    for _ in range(3):
        client.poll(0.01)
    assert client.room and (client.status, client.ending) == (Status.ENDED, ending)


def test_with_no_server_the_client_gives_up(net):
    net.stop()
    client = net.client()
    client.create(TABLE)
    net.until(lambda: client.status is Status.UNREACHABLE, pace=20)


def test_a_mistyped_code_does_not_cost_the_seat(net):
    host = net.create(TABLE)
    code = host.room.code
    host.join("AAAAAA")
    assert net.enter(host).ending is Reason.NO_ROOM
    assert host.resume()
    assert net.enter(host).room.code == code


def test_a_room_works_without_storage(net):
    storage = MemoryStorage()
    storage.forbidden = True
    assert net.create(Setup(Kind.CLASS, 2), storage=storage).status is Status.ONLINE


def test_one_servers_secrets_are_not_shown_to_another(net):
    storage = net.create(TABLE).storage
    assert saved_ticket(storage)
    assert not RoomClient(net.socket, storage, server="ws://b.example/rooms").resume()
    assert class_key(storage, "a") == class_key(storage, "a") != class_key(storage, "b")

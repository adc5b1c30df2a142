"""What the room server stores, what it is sent, and what it sends."""

import json
import re
import shutil
from datetime import date
from functools import cache
from itertools import starmap
from random import Random

from game.core import codec
from game.core.rulebook import Event
from game.launch import Launch
from game.rooms import actions, news, place
from game.rooms.class_room import ClassRoom
from game.rooms.room import Enrolled, Opening
from game.rooms.sheet import SHEET
from game.rooms.updates import Teller
from game.rooms.values import Activity, Kind, Phrase, Reason, Setup, Stage
from host.rooms import amending
from host.rooms.client import RoomClient
from host.sockets import SocketState
from server import bots
from server.books import Books
from server.hub import digest_of
from server.journal import Acted, BotDecided, Entry, enact, new_room, recover
from tests.fuzz.mutating import dumped
from tests.fuzz.stored import data, sealed
from tests.fuzz.target import CleanlyRefused, Target, go, home, sample
from tests.game.classroom.homeworks import link_of
from tests.game.rooms.test_messages import ACTIONS, HUNT, kinds_of
from tests.host.saves.storages import MemoryStorage
from tests.scenes.monkey.device import PAGE, ROOMS, SAMPLES
from tests.scenes.monkey.monkey import Monkey
from tests.server.at_once import at_once
from tests.server.lessons import hunt

_CODES = {"pushpop": "VQDHLP", "rummy21": "DBCBZV", "class": "RXKFTF"}
# Only one of these is put on a server at a time, as most of them have one code.
_LATER_JOURNALS = {
    "amended": "v2",
    "starhunt": "v3",
    "outfits": "v4",
    "at-once": "v5",
    "class-vote": "v5-vote",
}
# How a teacher opens each kind of room.
_PROJECTORS = {
    "class 0": "settings class more phones local?",
    "class-vote 0": "settings class project vote local?",
    "at-once 0": "settings class project at-once local?",
}
_FRESH_ID = re.compile(r'"id":1\d\d\b')
_BOOK = "rooms/classes/1fbd83ce44ae4b945a01395f48072638"
_PUPIL = "pupil-68d1e3eee1ff.json"
_WORDS = [
    *(codec.tag(kind) for union in (actions.Action, Event) for kind in kinds_of(union)),
    *(each.value for kind in (Kind, Activity, Stage, Reason) for each in kind),
    *("pairs", "together", "seat", "mine", "chosen", "waiting", "deputy", "member", "book"),
    *Setup._fields,
    *news.Lesson._fields,
]


def _place(given):
    """How far a player had got in a room's game."""
    with given.parsing():
        place.PLACE.from_json(given.value if isinstance(given.value, dict) else {})
    _restore_samples()
    storage = MemoryStorage()
    save = data("saves-v1/player-0123456789ab.json") | {"games": {place.PLACE.name: given.value}}
    storage.write("player-0123456789ab", sealed("save", save))
    with Monkey(given.seed, storage) as monkey:
        _go_back(monkey, given, "pushpop")


def _sheet(given):
    """A child's part in a lesson that all play at once, to which their phone comes back."""
    with given.parsing():
        SHEET.from_json(given.value if isinstance(given.value, dict) else {})
    _restore_samples()
    _put_journal("at-once")
    storage = MemoryStorage()
    save = data("saves-v1/player-0123456789ab.json") | {"games": {SHEET.name: given.value}}
    storage.write("player-0123456789ab", sealed("save", save))
    with Monkey(given.seed, storage) as monkey:
        _go_back(monkey, given, "at-once")


@cache
def _journals():
    """In the later ones, each member's token is made to be their number."""
    found = {kind: sample(f"rooms-v1/rooms/server-1/{code}.jsonl") for kind, code in _CODES.items()}
    for kind, version in _LATER_JOURNALS.items():
        found[kind] = sample(f"room-journal-{version}.jsonl")
        for member, entry in enumerate(each for each in found[kind] if "digest" in each):
            entry["digest"] = digest_of(_token(kind, member))
    return found


def _token(kind, member):
    """A first release's room has only the one that its sample device had."""
    if kind in _CODES:
        return data(f"rooms-v1/devices/{kind}/room-ticket.json")["token"]
    return f"{member:032x}"


def _member(given):
    """The host, or in the rooms that still have their first guest, sometimes that one."""
    return given.seed % 2 if given.sample in ("outfits", "at-once", "class-vote") else 0


def _journal_path(kind):
    return home() / "rooms" / "server-1" / f"{_journals()[kind][0]['code']}.jsonl"


def _put_journal(kind, length=None):
    """With a class's book, as its room would remove the children whom that lacks."""
    path, lines = _journal_path(kind), _journals()[kind][:length]
    path.write_text("".join(f"{dumped(each)}\n" for each in lines))
    if isinstance(room := recover(path).room, ClassRoom):
        pupils = list(starmap(Enrolled, room.players.items()))
        Books(home(), 1).exchange(room.opening.book, pupils, {}, set())


def _restore_samples():
    shutil.copytree(SAMPLES / "rooms-v1" / "rooms", home() / "rooms")


def _go_back(monkey, given, kind, member=1):
    """To a member's seat."""
    ticket = {"token": _token(kind, member), "code": _journal_path(kind).stem, "server": ROOMS}
    monkey.storage.write("room-ticket", sealed("room-ticket", ticket))
    monkey.reopen()
    for _ in range(20):
        monkey.frame()
    assert monkey.room or given.edits, "the sample's seat cannot be had"
    monkey.wander(55)
    monkey.server.restart()
    monkey.wander(5)


def _journal(given):
    _restore_samples()
    _put_journal(given.sample)
    (path := _journal_path(given.sample)).write_bytes(given.file)
    with given.parsing():
        damage = recover(path).damage
        if damage and given.only_parse:
            raise CleanlyRefused(damage)
    with Monkey(given.seed, MemoryStorage()) as monkey:
        monkey.server.restart()
        _go_back(monkey, given, given.sample, _member(given))


def _pupil(given):
    _restore_samples()
    text = given.damaged(sealed("room-player", given.value, given.version))
    (home() / _BOOK / _PUPIL).write_bytes(text.encode(errors="surrogatepass"))
    storage = MemoryStorage()
    storage.write("class-keys", (SAMPLES / "rooms-v1/devices/class/class-keys.json").read_text())
    with Monkey(given.seed) as monkey:
        monkey.server.is_local = False
        host = RoomClient(monkey.server.connect, storage)
        host.create(Setup(Kind.CLASS, 2))
        for _ in range(20):
            monkey.server.pump(0.1, 3)
            host.poll(0.1)
        assert host.room, host.ending


def _amendments(given):
    """They are delivered as the game starts."""
    _restore_samples()
    text, storage = given.damaged(sealed("class-amendments", given.value)), MemoryStorage()
    with given.parsing():
        amending._WAITING.open(text)
    key = data("rooms-v1/devices/class/class-keys.json")["keys"][0]["key"]
    storage.write("class-keys", sealed("class-keys", {"keys": [{"key": key, "server": ROOMS}]}))
    storage.write("class-amendments", text)
    with Monkey(given.seed, storage) as monkey:
        monkey.reopen()
        monkey.wander(20)


def _waiting_changes():
    waiting = data("class-amendments-v1.json")["amendments"]
    return {"changes": {"amendments": [each | {"servers": [ROOMS]} for each in waiting]}}


def _requests():
    """Every kind of message, sent from a seat in each of the sample rooms."""
    asked = [each for each in ACTIONS if not isinstance(each, actions.Leave)]
    asked += [actions.HandIn(link_of("Ana", answers=6)), actions.Report("b" * 12, 0, "0K09", 1)]
    texts = [actions.to_text(actions.Request(100 + at, each)) for at, each in enumerate(asked)]
    entries = (
        actions.Create("a" * 32, Setup(Kind.CLASS, 2), "Ana", 1, "b" * 32),
        actions.Create("a" * 32, Setup(Kind.PUSHPOP, 4, bot="level1"), "Ana", 1),
        actions.Create("a" * 32, HUNT, "Ana", 1),
        actions.Create("a" * 32, at_once(), key="b" * 32),
        actions.Create("a" * 32, hunt("tenths"), key="b" * 32),
        actions.Join("a" * 32, _CODES["class"], "Ana", 1),
        actions.Amend("b" * 32, "c" * 32, ("Ana",), actions.Renaming("Budi", "Bima")),
    )
    requests = list(map(json.loads, texts))
    return dict.fromkeys([*_CODES, "at-once", "class-vote"], requests) | {
        f"entry {at}": [json.loads(actions.to_text(each))] for at, each in enumerate(entries)
    }


def _request(given):
    """The server must answer with what a client can read, and keep a journal that it can read."""
    _restore_samples()
    if given.sample in _LATER_JOURNALS:
        # At any moment after the first child has a name.
        _put_journal(given.sample, Random(given.seed).randint(5, len(_journals()[given.sample])))
    with Monkey(given.seed) as monkey:
        server, turn, lines = monkey.server, 0, given.lines[:100]
        socket = server.connect()
        if given.sample in _journals():
            monkey.rng.shuffle(lines)
            lines.insert(0, actions.to_text(actions.Resume(_token(given.sample, _member(given)))))
        else:
            lines += [actions.to_text(actions.Request(1, actions.Start()))]
        for number, line in enumerate(lines, 100):
            line = line.replace('"turn":0', f'"turn":{turn}')
            line = _FRESH_ID.sub(f'"id":{number}', line)
            socket.send(given.damaged(line).encode(errors="replace").decode())
            server.pump(0.1, 6)
            for heard in map(news.from_text, socket.receive()):
                turn = heard.play.turn if getattr(heard, "play", None) else turn
        server.restart()
    assert not list(server.journals.glob("*.damaged")), "the server can't read its own journal"


def _entries(room, journal):
    """The sample's, and then more, to the end of the game."""
    yield from (codec.decode(Entry, each) for each in journal)
    host = room.people[room.host]
    for number in range(100, 160):
        if not room.is_playing or room.setup.activity is Activity.AT_ONCE:
            return
        if room.opening.setup.kind is Kind.CLASS and room.bot_to_play() is None:
            yield Acted(host.id, number, date(2027, 3, 1), actions.Next())
        elif (seat := room.bot_to_play()) is not None:
            yield BotDecided(seat, bots.decide(room.match, seat))
        else:
            seat = room.play_view(host).waiting[0]
            member = next(each.id for each in room.people.values() if each.seat == seat)
            yield Acted(member, number, date(2027, 3, 1), bots.decide(room.match, seat))


@cache
def _stories():
    """All that one member of a sample room is told. Member 0 is the host."""
    stories = {}
    for kind in (*_CODES, "starhunt", "class-vote", "at-once"):
        opening, *journal = _journals()[kind]
        for member in (0, 1)[: 1 + (kind not in ("rummy21", "starhunt"))]:
            room, teller, told = new_room(codec.decode(Opening, opening, strict=False)), None, []
            for entry in _entries(room, journal):
                enact(room, entry)
                for person in room.people.values():
                    person.present = True
                if member in room.people:
                    teller = teller or Teller(room, room.people[member])
                    told.append(teller.next_state())
            told = list(filter(None, told))
            told.insert(3, news.Said(0, Phrase.THANKS))
            if room.setup.kind is Kind.CLASS:
                person = room.people[member]
                told.insert(8, news.Progress(room.progress(person), room.work(person)))
            for length in (3, 8, 14, len(told)):
                stories[f"{kind} {member} {length}"] = list(map(codec.encode, told[:length]))
    return stories


class _Story:
    """A socket that tells its lines, whatever it is sent. The last few come slowly."""

    state = SocketState.OPEN

    def __init__(self, lines):
        self.lines, self._greeted, self._frames = lines, False, 0

    def send(self, text):
        self._greeted = True

    def receive(self):
        if not self._greeted:
            return []
        self._frames += 1
        if self.lines and (len(self.lines) > 8 or self._frames % 10 == 1):
            return [self.lines.pop(0) for _ in range(1 + (len(self.lines) > 20) * 4)]
        return [] if self._frames % 20 else ['{"type":"pong"}']

    def close(self):
        self.lines.clear()


def _hear_out(lines):
    """A client with no screen, which ends the visit at a message that it can't use."""
    story = _Story(lines[:])
    client = RoomClient(lambda: story, MemoryStorage())
    client.join("BCDFGH")
    while story.lines:
        client.poll(0)
    if client.ending:
        raise CleanlyRefused(client.ending)


def _news(given):
    lines = given.lines[:200]
    with given.parsing():
        _hear_out(lines)
    story = _Story(lines)
    with Monkey(given.seed, MemoryStorage()) as monkey:
        monkey.server.connect, monkey.crowd.move = lambda: story, lambda *_: None
        presses = _PROJECTORS.get(given.sample.rpartition(" ")[0], "")
        monkey.reopen(None if presses else Launch(room="BCDFGH", server=PAGE))
        go(monkey, presses, min(len(lines), 10) * 11 + 30)


TARGETS = {
    "journal": Target(_journals, _journal, _WORDS, 6),
    "room-pupil": Target(
        lambda: {"v1": data(f"rooms-v1/{_BOOK}/{_PUPIL}"), "v2": data("room-player-v2.json")},
        _pupil,
    ),
    "room-place": Target(
        lambda: {
            f"v{n}": sample(f"room-place-v{n}.json") | {"code": _CODES["pushpop"], "game": 1}
            for n in (1, 2)
        },
        _place,
        gathers=2,
    ),
    "at-once": Target(lambda: {"v1": sample("at-once-v1.json")}, _sheet, gathers=2),
    "class-amendments": Target(_waiting_changes, _amendments, gathers=8),
    "to-server": Target(_requests, _request, _WORDS),
    "from-server": Target(_stories, _news, _WORDS, 5),
}

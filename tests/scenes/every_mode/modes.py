"""Every way to play: how it is begun, how a child gets back to it, and who else takes part."""

from collections.abc import Callable
from contextlib import contextmanager
from dataclasses import replace
from random import Random
from typing import NamedTuple
from unittest.mock import patch

from game.maths.topics import TOPICS
from game.rooms.values import Activity, Kind, Setup
from game.starhunt.rules import Rules
from host.rooms.client import Status
from scenes.classroom.phones.projector import open_projector
from scenes.engine import routes
from scenes.online.entering import make_room
from tests.playthroughs.child import Child, answer_to
from tests.playthroughs.device import PROJECTOR, Device
from tests.playthroughs.network import serving
from tests.playthroughs.peer import Peer
from tests.playthroughs.scripts import class_phones, classroom, hunt, local, rooms, rummy21
from tests.playthroughs.transcript import Transcript
from tests.scenes.every_mode.wifi import Wifi
from tests.scenes.journey.travelling import begin_stop, put_at
from tests.scenes.online.online import client_of

SHORT = rooms.SHORT | {"cap": 5, "start": 9}
SHORT_HUNT = {"topic": "add-10", "goal": 4}
VOTED_HUNT = {"kind": "class", "seats": 2, "activity": "hunt", "hunt": SHORT_HUNT | {"goal": 3}}


class Place:
    """A game on one device. `way_back` is pressed on the title screen after a reload."""

    def __init__(self, device, *way_back, is_under_way=lambda app: True):
        self.device, self._way_back, self._is_under_way = device, way_back, is_under_way
        # Whether a reload found no game to go back to.
        self.has_gone = False

    def reload(self, even_if_unsaved=False):
        self.device.reload()
        self.has_gone = not (even_if_unsaved or self._is_under_way(self.device.driver.app))
        if not self.has_gone:
            self.device.press(*self._way_back)

    def let_others_play(self):
        raise AssertionError(f"nobody else is here, and the screen is at {self.device.where}")


class Linked(Place):
    """The address leads back with no press. After the game, it would deal a new one."""

    def reload(self, even_if_unsaved=False):
        self.has_gone = not _saved_in("starhunt")(self.device.driver.app)
        self.device.reload()


class Room(Place):
    """The others decide only once this screen waits for them, unless they are `quick`."""

    def __init__(self, wifi, *peers, quick=False):
        super().__init__(wifi.device)
        self.wifi, self.peers, self._rng, self._is_quick = wifi, peers, Random(0), quick
        self._watch()

    def reload(self, even_if_unsaved=False):
        self.wifi.hang_up()
        self.device.reload()
        self._watch()
        if self.wifi.is_cut:
            # Until the page gives up looking for its room.
            self.device.driver.wait(3)
        else:
            self.device.driver.until(lambda: self.device.where != "title", 10)

    def mend(self):
        """Until the room has heard all that this device had to say."""
        self.wifi.mend()
        driver = self.device.driver
        if driver.where == "title":
            driver.walk("rooms", "return")
        client = client_of(driver)
        driver.until(lambda: self.wifi.is_connected, 30)
        driver.until(lambda: client.status is Status.ONLINE and not client.pending, 30)
        driver.settle()

    def let_others_play(self):
        while due := [peer for peer in self.peers if peer.is_waited_for]:
            due[0].decide(self._rng)

    def go_on_without_me(self):
        [host] = self.peers
        [me] = [each["id"] for each in host.room["members"] if not each.get("present", True)]
        host.do("stand-in", member=me)
        self.let_others_play()

    def _watch(self):
        if self._is_quick:
            self.device.driver.watchers.append(lambda _driver: self.let_others_play())


class PupilsRoom(Room):
    def let_others_play(self):
        [teacher] = self.peers
        teacher.do_in_turn("next")

    go_on_without_me = let_others_play


class ProjectorsRoom(Room):
    def let_others_play(self):
        where, words = self.device.where, self.device.words
        for out_by, phone in enumerate(self.peers):
            if where == "class-answering" and phone.plays_star_hunt:
                phone.do_in_turn("starhunt-solve", result=str(answer_to(words)[0] + out_by))
            elif where == "class-answering":
                result, remainder = answer_to(words)
                phone.do_in_turn("solve", result=max(result, 0) + out_by, remainder=remainder)
            elif phone.is_waited_for:
                phone.decide(self._rng)


def _saved_in(slot):
    return lambda app: app.saves.game(app.player.id, slot) is not None


def _pushpop(seed, *choices, switches=()):
    device, _child = local.start(Transcript(), seed, *choices, switches=switches)
    return Place(device, "resume", is_under_way=_saved_in("pushpop"))


def against_a_bot():
    return _pushpop(5, "size", "within100", "level3")


def without_sums():
    return _pushpop(3, "level2", switches=["does_maths"])


def _shared_device(seed):
    device = Device(Transcript(), seed=seed)
    for name in ("Ayu", "Budi"):
        local.add_player(device, name)
    device.driver.app.change_player(lambda player: replace(player, taught=True))
    return device


def two_children():
    device = _shared_device(seed=7)
    device.press("games", "pushpop", "friend", "start")
    device.press(next(name for name in device.ids if "Ayu" in device.label(name)))
    return Place(device, "resume", is_under_way=_saved_in("pushpop"))


def four_seats():
    return _pushpop(9, "level2", "more", "group")


def first_game():
    device = Device(Transcript(), taught=False)
    device.press("games", "pushpop")
    return Place(device, "games", "pushpop", is_under_way=_saved_in("first-game"))


def hunt_alone():
    return Place(hunt.start_alone(Transcript()), "resume", is_under_way=_saved_in("starhunt"))


def hunt_with_a_friend():
    device = hunt.start_with_a_friend(Transcript())
    return Place(device, "resume", is_under_way=_saved_in("starhunt"))


def hunt_lesson():
    device = Device(Transcript(), taught=False)
    device.press("games", "starhunt")
    return Place(device, "games", "starhunt", is_under_way=_saved_in("first-hunt"))


def hunt_from_a_link():
    return Linked(hunt.open_link(Transcript()))


def _stop(name):
    device = Device(Transcript())
    begin_stop(device.driver, name)
    return Place(device, "resume", is_under_way=_saved_in(f"stop-{name}"))


def hunt_stop():
    return _stop("add-10")


def race_stop():
    return _stop("meadow-race")


def rummy_stop():
    return _stop("bali-rummy")


def puzzle_stop():
    """It is saved from its first move on."""
    place = _stop("puzzle-8")
    place.device.press("use+5", "move+5>0")
    return place


def hunt_flight():
    device = Device(Transcript())
    put_at(device.driver, "add-10").app.go(routes.TodaysFlight())
    device.settle()
    device.press("play")
    return Place(device, "resume", is_under_way=_saved_in("flight"))


def _puzzle(name, slot, device=None):
    device = device or Device(Transcript())
    device.press("games", "puzzles", name)
    return Place(device, "games", "puzzles", name, is_under_way=_saved_in(slot))


def reach_puzzle():
    return _puzzle("daily", "puzzle-daily")


def win_puzzle():
    device = Device(Transcript())
    device.driver.app.change_player(lambda player: replace(player, puzzles={1: 3, 2: 3, 3: 3}))
    return _puzzle("puzzle4", "puzzle-4", device)


def practice():
    device = Device(Transcript())
    device.press("games", "puzzles", "puzzle1", "use+1")
    Child(device).slip(2)
    device.reload()
    return _puzzle("practice", "puzzle-practice", device)


def rummy_alone():
    device, _child = rummy21.set_table(Transcript(), 6)
    return Place(device, "games", "rummy21", "resume", is_under_way=_saved_in("rummy21"))


def rummy_shared():
    device = _shared_device(seed=2)
    device.press("games", "rummy21", "new", "fewer", *["length"] * 4, "seat1")
    device.press(next(name for name in device.ids if "Ayu" in device.label(name)), "start")
    return Place(device, "games", "rummy21", "resume", is_under_way=_saved_in("rummy21"))


def class_lesson():
    device, _teacher = classroom.open_class(Transcript(), 7, "presets", "within20")
    device.press("deal", "tools", "last-round")
    return Place(device, "settings", "class", "resume")


def class_rummy():
    device, _teacher = classroom.open_class(Transcript(), 3, "rummy21")
    return Place(
        device, "settings", "class", "more", "rummy21", is_under_way=_saved_in("class-rummy21")
    )


def class_puzzle():
    way = "puzzle", "tier1"
    device, _teacher = classroom.open_class(Transcript(), 2, *way)
    return Place(
        device, "settings", "class", "more", *way, is_under_way=_saved_in("class-puzzle-1")
    )


def room_host(server):
    wifi = Wifi(server)
    friend = rooms.make_table(server, wifi.device)
    wifi.device.press("start", "just-us")
    rooms.arrive(wifi.device, "pick")
    return Room(wifi, friend)


def _guest(server, setup):
    host, wifi = Peer(server, "create", setup=setup, name="Ana"), Wifi(server)
    rooms.follow_invitation(wifi.device, host, "room-lobby")
    host.do("start")
    wifi.device.driver.until(lambda: wifi.device.where != "room-lobby")
    return Room(wifi, host, quick=True)


def room_guest(server):
    return _guest(server, {"kind": "pushpop", "seats": 3, "rules": SHORT})


def room_guest_who_is_popped(server):
    """The others then play on to the end, far ahead of this screen."""
    return _guest(server, {"kind": "pushpop", "seats": 4, "rules": rooms.SHORT | {"cap": 6}})


def hunt_room(server):
    return _guest(server, {"kind": "starhunt", "seats": 2, "hunt": SHORT_HUNT})


def rummy_room(server):
    return _guest(server, {"kind": "rummy21", "seats": 3, "deals": 3})


def pupil(server):
    return _pupil(server, {"kind": "class", "seats": 2, "rules": SHORT | {"cap": 3}})


def hunt_pupil(server):
    return _pupil(server, VOTED_HUNT)


def _pupil(server, setup):
    teacher, wifi = Peer(server, "create", setup=setup, key=server.new_token()), Wifi(server)
    teacher.do("roster", names=["Ana", "Budi"])
    rooms.follow_invitation(wifi.device, teacher, "pupil-who")
    wifi.device.press("name0", "yes")
    teacher.do("start")
    rooms.arrive(wifi.device, "pupil-throw")
    return PupilsRoom(wifi, teacher)


def projector(server):
    wifi = Wifi(server, size=PROJECTOR)
    device = wifi.device
    device.press("settings", "class", "more", "presets", "within20", "teams2", "phones")
    rooms.arrive(device, "class-lobby")
    code = device.host.socket.room["code"]
    phones = [class_phones.pupil(server, code, name) for name in ("Ana", "Budi")]
    device.press("deal")
    rooms.arrive(device, "class-votes")
    device.press("tools", "last-round")
    return ProjectorsRoom(wifi, *phones)


def hunt_projector(server):
    wifi = Wifi(server, size=PROJECTOR)
    device = wifi.device
    setup = Setup(Kind.CLASS, 2, hunt=Rules(TOPICS["add-10"], own_goal=3), activity=Activity.HUNT)
    make_room(device.driver.app, setup, open_projector)
    rooms.arrive(device, "class-lobby")
    code = device.host.socket.room["code"]
    phones = [class_phones.pupil(server, code, name) for name in ("Ana", "Budi")]
    device.press("deal")
    rooms.arrive(device, "class-votes")
    return ProjectorsRoom(wifi, *phones)


class Mode(NamedTuple):
    begin: Callable
    # The questions that its game must come to, or the tests would prove less than they say.
    asks: str
    # For a mode that needs a server.
    server_seed: int | None = None

    @contextmanager
    def opened(self):
        # A player's id is random, and decides their practice puzzles.
        with patch("os.urandom", Random(0).randbytes):
            if self.server_seed is None:
                yield self.begin()
            else:
                with serving(self.server_seed) as server:
                    yield self.begin(server)


MODES = {
    mode.begin.__name__: mode
    for mode in (
        Mode(against_a_bot, "pick choose type chest"),
        Mode(without_sums, "pick choose"),
        Mode(two_children, "pick choose type chest"),
        Mode(four_seats, "pick choose type chest"),
        Mode(first_game, "pick choose type"),
        Mode(hunt_alone, "pick choose type chest"),
        Mode(hunt_with_a_friend, "pick choose type chest"),
        Mode(hunt_lesson, "pick choose type"),
        Mode(hunt_from_a_link, "pick choose type chest"),
        Mode(hunt_stop, "pick choose type chest"),
        Mode(race_stop, "pick type chest"),
        Mode(rummy_stop, "add decide chest"),
        Mode(puzzle_stop, "type chest"),
        Mode(hunt_flight, "pick type chest"),
        Mode(reach_puzzle, "puzzle-card type"),
        Mode(win_puzzle, "puzzle-move spot"),
        Mode(practice, "puzzle-card type"),
        Mode(rummy_alone, "ace add decide chest"),
        Mode(rummy_shared, "add decide chest"),
        Mode(class_lesson, "class-throw class-moves"),
        Mode(class_rummy, "ace class-add class-vote"),
        Mode(class_puzzle, "class-reach"),
        Mode(room_host, "pick choose type chest", server_seed=3),
        Mode(room_guest, "pick choose type chest", server_seed=10),
        Mode(room_guest_who_is_popped, "pick spot chest", server_seed=9),
        Mode(rummy_room, "add decide chest", server_seed=7),
        Mode(hunt_room, "pick choose type chest", server_seed=1),
        Mode(pupil, "pupil-throw pupil-move type", server_seed=2),
        Mode(hunt_pupil, "pupil-throw pupil-move type", server_seed=2),
        Mode(hunt_projector, "class-votes class-answering class-spread", server_seed=6),
        Mode(projector, "class-votes class-answering class-spread", server_seed=6),
    )
}

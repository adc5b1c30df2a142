"""Tables in a room, seen from one device. The others speak the protocol."""

from tests.playthroughs import internals
from tests.playthroughs.child import Child
from tests.playthroughs.network import serving
from tests.playthroughs.peer import Peer

SHORT = {"numbers": [1, 2, 3, 4, 5], "operations": ["+", "-"], "hand": 2, "start": 4, "goal": 20}


class Member(Child):
    """The others decide only once this screen has nothing to do but wait for them."""

    def __init__(self, device, *peers):
        super().__init__(device)
        self.peers = peers

    def act(self):
        if self.device.where != "waiting":
            super().act()
            return
        self.device.look()
        due = [peer for peer in self.peers if peer.is_waited_for]
        assert due, "the screen waits for nobody"
        due[0].decide(self.rng)
        self.device.settle()


def arrive(device, place):
    device.reach(place)
    device.settle()


def follow_invitation(device, host, place):
    internals.follow_link(device.driver, room=host.room["invitation"])
    arrive(device, place)


def reload(device, place):
    device.host.socket.close()
    device.reload()
    arrive(device, place)


def make_table(server, device, *options):
    """Returns a friend who has joined."""
    with device.unrecorded():
        device.press("rooms")
    device.press("make")
    arrive(device, "room-lobby")
    device.press("options", *options, "done")
    friend = Peer(server, "join", room=device.host.socket.room["code"], name="Budi", avatar=2)
    device.settle()
    return friend


def play_pushpop_as_host(transcript):
    with serving(seed=3) as server:
        device = server.device(transcript)
        friend = make_table(server, device)
        device.press("start")
        child = Member(device, friend)
        child.play_until("type")
        child.slip(1)
        child.finish()
        device.press("again")
        arrive(device, "pick")
        device.look()
        device.note_storage()
        device.expect("waiting", "choose", "their-choice", "sure", '"game":2')


def play_pushpop_as_guest(transcript):
    with serving(seed=10) as server:
        setup = {"kind": "pushpop", "seats": 3, "rules": SHORT | {"cap": 5}}
        host = Peer(server, "create", setup=setup, name="Ana")
        device = server.device(transcript)
        follow_invitation(device, host, "room-lobby")
        device.look()
        host.do("start")
        arrive(device, "pick")
        reload(device, "pick")
        child = Member(device, host)
        child.finish()
        host.do("start")
        arrive(device, "pick")
        device.press("pause", "leave")
        device.press("leave")
        device.note_storage()
        device.expect("waiting", "type", '"type":"resume"', '"game":2', '"type":"leave"')


def play_pushpop_watching_once_out(transcript):
    with serving(seed=23) as server:
        setup = {"kind": "pushpop", "seats": 4, "mode": "pairs", "rules": SHORT | {"cap": 5}}
        host = Peer(server, "create", setup=setup, name="Ana")
        mate = Peer(server, "join", room=host.room["code"], name="Budi")
        device = server.device(transcript)
        follow_invitation(device, host, "room-lobby")
        device.driver.app.change_preferences(does_maths=False)
        host.do("start")
        arrive(device, "pick")
        device.press("say", "help-me")
        mate.hang_up()
        device.settle()
        host.do("stand-in", member=mate.room["you"]["id"])
        Member(device, host).finish()
        device.note_storage()
        assert "waiting" in transcript.text().partition("Your balloon pops!")[2].splitlines()
        device.expect('"type":"say"', '"stood_in":true')


def play_rummy21(transcript):
    with serving(seed=7) as server:
        device = server.device(transcript)
        friend = make_table(server, device, "game", *["deals"] * 4)
        device.press("start")
        child = Member(device, friend)
        child.play_until("add")
        child.slip(1)
        child.finish()
        device.press("again")
        device.look()
        device.note_storage()
        device.expect("waiting", "decide", "verdict", '"type":"draw"', '"type":"stand"', '"game":2')

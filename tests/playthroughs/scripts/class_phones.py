"""A class with phones, seen from the projector and from one phone."""

from tests.playthroughs.child import Child, answer_to
from tests.playthroughs.device import PROJECTOR
from tests.playthroughs.network import serving
from tests.playthroughs.peer import Peer
from tests.playthroughs.scripts.rooms import arrive, follow_invitation, reload

_DIVIDING = {"numbers": [2, 3, 4], "operations": ["+", "-", "/"], "hand": 2, "start": 7, "goal": 9}


def pupil(server, code, name):
    phone = Peer(server, "join", room=code)
    phone.do("claim", name=name)
    return phone


class Teacher(Child):
    """Waits for every phone before going on. The last one is always one out."""

    def __init__(self, device, phones):
        super().__init__(device)
        self.phones = phones

    def act(self):
        device = self.device
        device.look()
        for phone in self.phones:
            if device.where == "class-answering":
                result, remainder = answer_to(device.words)
                out_by = 1 if phone is self.phones[-1] else 0
                phone.do_in_turn("solve", result=max(result, 0) + out_by, remainder=remainder)
            elif device.where in ("class-votes", "class-move-votes") and phone.is_waited_for:
                phone.decide(self.rng)
        device.settle()
        device.press(device.default)


def open_lobby(server, transcript, names, *choices):
    device = server.device(transcript, size=PROJECTOR)
    with device.unrecorded():
        device.press("settings", "class", "more", "presets", "within20", *choices)
    device.press("phones")
    arrive(device, "class-lobby")
    phones = [pupil(server, device.host.socket.room["code"], name) for name in names]
    device.settle()
    device.press("deal")
    arrive(device, "class-votes")
    return device, Teacher(device, phones)


def play_projector_with_teams(transcript):
    with serving(seed=6) as server:
        names = ("Ana", "Budi", "Carmen")
        device, teacher = open_lobby(server, transcript, names, "teams2")
        teacher.play_until("class-spread")
        teacher.play_until("class-votes")
        reload(device, "class-votes")
        device.press("tools", "last-round")
        teacher.play_until("class-review")
        device.look()
        device.note_storage()
        device.expect("class-move-votes", "class-answering", "class-lot", '"type":"progress"')


def play_projector_against_a_bot(transcript):
    with serving(seed=5) as server:
        device, teacher = open_lobby(server, transcript, ("Ana", "Budi"))
        for _trick in range(2):
            teacher.play_until("class-spread")
            teacher.play_until("class-votes")
        device.press("tools", "end-now")
        device.press("done", "close-room")
        device.look()
        device.note_storage()
        device.expect("class-review", "Zig wins the trick", "We win the trick")


def play_pupil(transcript):
    with serving(seed=2) as server:
        setup = {"kind": "class", "seats": 2, "rules": _DIVIDING | {"cap": 4}}
        teacher = Peer(server, "create", setup=setup, key=server.new_token())
        teacher.do("roster", names=["Ana", "Budi"])
        device = server.device(transcript)
        follow_invitation(device, teacher, "pupil-who")
        device.press("name0", "yes")
        classmate = pupil(server, teacher.room["code"], "Budi")
        teacher.do("start")
        child, has_slipped = Child(device), False
        while teacher.play["stage"] != "over":
            device.settle()
            if classmate.play["stage"] in ("throw", "move") and classmate.is_waited_for:
                classmate.decide(child.rng)
            if device.where in ("pupil-throw", "pupil-move"):
                child.press_any("card" if device.where == "pupil-throw" else "move")
            elif device.where == "type" and not has_slipped:
                child.slip(1)
                has_slipped = True
            child.play_while(lambda: device.where in ("type", "spot"))
            device.look()
            teacher.do_in_turn("next")
        device.settle()
        device.look()
        device.note_storage()
        device.expect("pupil-throw", "pupil-move", "pupil-look", "spot", "Any left over?")

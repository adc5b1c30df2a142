"""Class mode on a projector, without phones."""

from tests.playthroughs.child import Child
from tests.playthroughs.device import PROJECTOR, Device
from tests.playthroughs.scripts.puzzles import hinted_card


class Teacher(Child):
    """Shows the result of one move, and plays that move."""

    def act(self):
        device = self.device
        match device.where:
            case "class-throw":
                self.press_any("card")
            case "class-moves":
                prefixes = [each for each in ("move-", "reveal-", "use") if device.offered(each)]
                if device.default and not device.default.startswith(("reveal-", "use")):
                    device.press(device.default)
                else:
                    self.press_any(prefixes[0])
            case "class-reach":
                device.press(hinted_card(device))
            case "class-vote" | "class-odds":
                self.decide()
            case _:
                super().act()


def open_class(transcript, seed, *choices):
    device = Device(transcript, size=PROJECTOR, seed=seed)
    with device.unrecorded():
        device.press("settings", "class", "more", *choices)
    return device, Teacher(device)


def play_against_a_bot(transcript):
    device, teacher = open_class(transcript, 2, "presets", "within100")
    device.press("deal")
    teacher.play_until("class-picture")
    device.press("other-move")
    teacher.play_until("class-throw")
    device.press("tools", "undo")
    teacher.play_until("class-throw")
    teacher.play_until("class-moves")
    device.reload()
    device.press("settings", "class", "resume")
    teacher.play_until("class-throw")
    device.press("tools", "last-trick")
    teacher.play_until("class-review")
    device.press("sum0")
    teacher.play_until("class-review")
    device.note_storage()
    device.press("again")
    device.look()
    device.expect("class-picture", "Zig wins the trick", "We win the trick")


def play_teams(transcript):
    device, teacher = open_class(transcript, 7, "teams3", "presets", "within20")
    device.press("deal", "tools", "last-round")
    teacher.play_until("class-review")
    device.press("tools", "undo")
    device.press("tools", "end-now")
    teacher.play_until("class-review")
    device.press("done")
    device.note_storage()
    device.expect("class-moves", "class-setup")


def play_rummy21(transcript):
    device, teacher = open_class(transcript, 3)
    device.press("rummy21")
    teacher.play_until("verdict")
    teacher.act()
    device.press("tools", "last-deal")
    teacher.finish()
    device.note_storage()
    device.expect("ace", "class-add", "class-vote", "class-odds", "rummy-result")


def play_puzzles(transcript):
    device, teacher = open_class(transcript, 2)
    device.press("puzzle", "tier1")
    device.press(device.offered("use")[0])
    teacher.play_until("class-reach")
    device.press("undo")
    teacher.play_until("class-solved")
    device.press("next")
    teacher.play_until("class-solved")
    device.press("done")
    device.note_storage()
    device.expect("class-reach", "class-moves")

"""Rummy 21 at one device."""

from tests.playthroughs.child import Child
from tests.playthroughs.device import Device


def set_table(transcript, seed, *choices, switches=()):
    """For three seats and three deals."""
    device = Device(transcript, seed=seed)
    with device.unrecorded():
        device.press("settings", "tab-maths", *switches, "back", "games", "rummy21", "new")
        device.type("Ayu")
        device.press("ok", "fewer", *["length"] * 4, *choices)
    device.press("start")
    return device, Child(device)


def play_first_deal(transcript):
    device = Device(transcript, seed=3)
    device.press("games", "rummy21", "play")
    Child(device).play_until("edit-player")
    device.note_storage()
    device.expect("note", "add", "decide", "That deal left you no choice")


def play_alone(transcript):
    device, child = set_table(transcript, 6)
    child.play_until("add")
    child.slip(1)
    child.play_until("decide")
    device.press("hint", "close", "scores", "close")
    child.play_until("add")
    device.press("help")
    child.slip(2)
    child.finish()
    device.note_storage()
    device.press("again")
    device.look()
    device.expect("ace", "ace-explained", "bust", "stand", "rummy-result")


def play_two_children(transcript):
    device, child = set_table(transcript, 2, "seat1", "guest", *["length"] * 4)
    child.finish()
    device.note_storage()
    device.expect("hand-over", "add", "decide", "rummy-result")


def play_reloads_without_sums(transcript):
    device, child = set_table(transcript, 1, switches=["does_maths"])
    for place in ("decide", "verdict", "decide"):
        child.play_until(place)
        device.look()
        device.reload()
        device.press("games", "rummy21", "resume")
    child.finish()
    device.note_storage()
    assert "add" not in transcript.lines

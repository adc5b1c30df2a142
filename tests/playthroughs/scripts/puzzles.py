"""Puzzles on a child's own device."""

from tests.playthroughs.child import Child
from tests.playthroughs.device import Device

_MOST_STEPS = 30


def hinted_card(device):
    """The control for the card in "Try + 2 next.", or Undo if the hint names none."""
    if "hint" in device.ids:
        device.press("hint")
    words = device.last_said.split()
    if words[0] != "Try":
        return "undo"
    return "use" + words[1].translate(str.maketrans("−×÷", "-x/")) + words[2]


def solve(device, child):
    for _ in range(_MOST_STEPS):
        match device.where:
            case "puzzle-solved":
                return
            case "puzzle-card":
                device.press(hinted_card(device))
            case "puzzle-move":
                child.choose_move()
            case _:
                child.act()
    raise AssertionError(f"stuck at {device.where}, with {device.ids}")


def play_path(transcript):
    device = Device(transcript)
    child = Child(device)
    device.press("games", "puzzles", "puzzle1", "use+1")
    child.slip(1)
    child.play_until("puzzle-card")
    device.press("undo", "use-2", "help")
    child.slip(2)
    child.play_until("puzzle-card")
    solve(device, child)
    while "puzzle-move" not in transcript.lines:
        device.driver.wait(1.5)
        child.play_until("puzzle-solved")
        device.press("next-puzzle")
        solve(device, child)
    device.look()
    device.note_storage()
    device.expect("working", "Not a win. Try another!", "input: hint")


def play_daily(transcript):
    device = Device(transcript)
    device.press("games", "puzzles", "daily")
    solve(device, Child(device))
    device.look()
    device.note_storage()
    device.expect("puzzle-solved", '"daily":[')

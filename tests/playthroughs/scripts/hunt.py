"""Star Hunt at one device."""

from dataclasses import replace

from game.catalog import Kind
from game.launch import Launch
from scenes.options import read_options
from tests.playthroughs import internals
from tests.playthroughs.child import Child
from tests.playthroughs.device import Device
from tests.playthroughs.scripts.local import add_player


def learn(device):
    """Makes the current player one who knows both games, and last played Star Hunt."""
    device.driver.app.change_player(lambda player: replace(player, taught=True, hunt_taught=True))
    device.driver.app.change_preferences(game=Kind.STARHUNT)


def start_alone(transcript):
    device = Device(transcript, seed=2)
    with device.unrecorded():
        learn(device)
        device.press("settings", "back")
    device.press("games", "starhunt", "topic", "next", "times-all", "table6", "table7", "done")
    device.press("calculator", "head-start", "start")
    return device


def start_with_a_friend(transcript):
    device = Device(transcript, seed=4)
    for name in ("Ayu", "Budi"):
        add_player(device, name)
    with device.unrecorded():
        learn(device)
        device.press("games", "starhunt", "friend", "head-start", "start")
    device.press(next(name for name in device.ids if "Ayu" in device.label(name)))
    return device


def open_link(transcript):
    twists = "low-wins", "apart", "head-start"
    query = {"topic": "add-20", "twists": twists, "opponent": "planner", "seed": "3"}
    device = Device(transcript, taught=False, **vars(read_options(Launch(**query))[0]))
    internals.follow_link(device.driver, **query)
    device.settle()
    return device


def play_lesson(transcript):
    device = Device(transcript, taught=False)
    device.press("games", "starhunt")
    Child(device).finish()
    device.press("again")
    device.look()
    device.note_storage()
    device.expect("A lesson", "choose", "type", "hunt-setup")


def play_alone(transcript):
    device = start_alone(transcript)
    child = Child(device)
    child.play_until("type")
    child.slip(2)
    child.finish()
    device.note_storage()
    device.expect("6 and 7 times tables", "working", "chest", "result")


def play_with_a_friend(transcript):
    device = start_with_a_friend(transcript)
    Child(device).finish()
    device.note_storage()
    device.expect("hand-over", "type", "chest", "result")


def play_from_a_link(transcript):
    device = open_link(transcript)
    child = Child(device)
    for place in ("type", "chest"):
        child.play_until(place)
        device.look()
        device.reload()
        child.play_until(place)
    child.finish()
    device.note_storage()
    device.expect("Low wins!", "chest", "result")

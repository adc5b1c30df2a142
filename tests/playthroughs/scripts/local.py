"""PushPop at one device."""

from tests.playthroughs.child import Child
from tests.playthroughs.device import Device


def start(transcript, seed, *choices, switches=()):
    """`choices` are pressed on the way to the table, and `switches` in the maths settings."""
    device = Device(transcript, seed=seed)
    with device.unrecorded():
        device.press("settings", "tab-maths", *switches, "back", "games", "pushpop", *choices)
    device.press("start")
    return device, Child(device)


def add_player(device, name):
    with device.unrecorded():
        device.press("players", "add")
        device.type(name)
        device.press("ok")
        device.driver.until(lambda: "done" in device.ids or device.where == "title")
        if device.where != "title":
            device.press("done")


def play_against_a_bot(transcript):
    device, child = start(transcript, 5, "size", "within20", "buddy")
    device.press("hint")
    child.play_until("choose")
    device.press("hint")
    on_me, on_them = device.offered("move")[:2]
    harmful, helpful = (on_me, on_them) if on_me.startswith("move-") else (on_them, on_me)
    card = "use" + helpful.removeprefix("move").partition(">")[0]
    device.press(harmful, "choose-again", card, helpful, "other-move", card, helpful)
    child.slip(1)
    child.play_until("pick")
    device.press("thrown", "close", "pause", "resume")
    child.play_until("type")
    device.press("help")
    child.play_until("pick")
    child.play_until("type")
    child.slip(2)
    child.finish()
    device.note_storage()
    device.press("again")
    device.look()
    device.expect("sure", "working", "result", "input: sure", "said: Round 2", "What is it now?")


def play_division_and_spotting(transcript):
    device, child = start(transcript, 1, "size", "within100", "level3")
    child.play_until("spot")
    device.press("between")
    child.finish()
    device.note_storage()
    device.expect("spot", "said: Any left over?", "Have another try.")


def play_own_sums_only(transcript):
    device, child = start(transcript, 2, "level1", switches=("keeps_score", "asks_sure"))
    child.finish()
    device.note_storage()
    device.expect("type", "their-choice")
    assert "sure" not in transcript.lines
    assert "What is it now?" not in transcript.text()


def play_without_sums_then_look_back(transcript):
    device, child = start(transcript, 3, "level6", switches=["does_maths"])
    child.finish()
    assert "type" not in transcript.lines
    device.press("scores", "habits", "close", "look-back")
    for moment in device.offered("moment"):
        device.press(moment)
    device.press("replay")
    device.press(device.default)
    device.look()
    device.note_storage()
    device.expect("habits", "look-back", "open-hands")


def play_two_children(transcript):
    device = Device(transcript, seed=7)
    add_player(device, "Ayu")
    with device.unrecorded():
        device.press("games", "pushpop", "friend", "start")
    device.press(device.default)
    child = Child(device)
    child.play_until("type")
    child.slip(1)
    child.finish()
    device.press("scores", "look-back", "seat1")
    device.look()
    device.note_storage()
    device.expect("hand-over", "type", "look-back")


def play_three_seats(transcript):
    device, child = start(transcript, 9, "level2", "more", "group", "seat3", "nobody")
    child.finish()
    device.note_storage()
    device.expect("pop", "finale")
    assert "reveal" in transcript.lines[transcript.lines.index("pop") :]


def play_teams(transcript):
    device, child = start(
        transcript, 4, "friend", "more", "group", "pairs", switches=["does_maths"]
    )
    child.finish()
    device.note_storage()
    device.expect("hand-over", "pop", "team wins")
    assert "reveal" in transcript.lines[transcript.lines.index("pop") :]


def play_reloads(transcript):
    device, child = start(transcript, 12, "level2")
    for place in ("choose", "type", "pick"):
        child.play_until(place)
        if place == "type":
            child.slip(1)
        device.look()
        device.reload()
        device.press("resume")
        assert device.where == place
    device.note_storage()
    device.press("pause", "home", "games", "new-pushpop", "start")
    device.press(device.default)
    child.finish()
    device.note_storage()
    device.expect("not finished")


def play_first_game(transcript):
    device = Device(transcript, taught=False)
    device.press("games", "pushpop")
    child = Child(device)
    child.play_until("type")
    child.slip(1)
    child.play_until("setup")
    device.note_storage()
    device.expect("Big numbers win. Pick a card!", "choose", "dialog")

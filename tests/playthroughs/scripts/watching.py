"""Games that nobody at the device plays: two bots, and records."""

import json
from pathlib import Path

from tests.playthroughs import internals
from tests.playthroughs.device import Device

_RECORDS = Path(__file__).parent.parent / "records"


def records(name):
    return [json.loads(line) for line in (_RECORDS / name).read_text().splitlines()]


def watch_until(device, *places):
    """Notes the screen as each step begins, as no question will."""
    device.reach("open-hands")
    while device.where not in places:
        place = device.where
        device.look()
        device.driver.until(lambda place=place: device.where != place)


def play_two_bots(transcript):
    device = Device(transcript, seed=5, preset="within20")
    with device.unrecorded():
        device.press("games", "pushpop", "more", "watch")
    device.press("bot1-next")
    device.press("start", settle=False)
    watch_until(device, "apply")
    device.press("toggle", "step", "step", "faster", "faster", "slower")
    device.press("toggle")
    device.look()
    device.note_storage()
    device.expect("open-hands", "finale", "result")


def play_pushpop_records(transcript):
    device = Device(transcript)
    internals.open_pushpop_replay(device.driver, records("pushpop.jsonl"))
    watch_until(device, "apply")
    device.press("pause")
    device.press("resume", settle=False)
    device.reach("result")
    device.press("again", settle=False)
    device.reach("reveal")
    device.press("pause")
    device.press("next-game", settle=False)
    device.reach("open-hands")
    device.look()
    device.note_storage()
    device.expect("open-hands", "their-choice", "result", "said: Round 2")


def play_rummy21_records(transcript):
    device = Device(transcript)
    internals.open_front_page_replay(device.driver, records("rummy21.jsonl"))
    device.reach("draw")
    device.press("pause")
    device.press("resume", settle=False)
    while device.where != "rummy-result":
        device.settle()
        if device.where != "rummy-result":
            device.press(device.default, settle=False)
    device.settle()
    device.press("again", settle=False)
    device.reach("deal")
    device.note_storage()
    device.expect("bust", "stand", "verdict", "Watch again")

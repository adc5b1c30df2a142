"""The "type" of every message and journal entry. Other releases know them, so none may change."""

import json
from pathlib import Path

import pytest

from game.core import codec
from game.errors import MalformedError
from game.rooms import actions, news
from game.rooms.room import Opening
from server.journal import Entry

DECISIONS = "throw choose draw stand starhunt-throw starhunt-choose"
ACTIONS = (
    f"{DECISIONS} solve next configure sit start lock remove leave stand-in take-back say roster "
    "claim last-round fetch reclaim allow end-now starhunt-solve aim pause report hand-in"
)
EVENTS = (
    "began dealt thrown moved capped rummy-dealt drew stood shown "
    "starhunt-dealt starhunt-hung starhunt-thrown starhunt-moved"
)


def sent(fields):
    return actions.from_text(json.dumps(fields))


def heard(fields):
    return news.from_text(json.dumps(fields))


def event(fields):
    return heard({"type": "state", "ack": 0, "events": [fields]})


def entry(fields):
    return codec.decode(Entry, fields)


def acted(fields):
    return entry({"type": "acted", "member": 0, "id": 1, "day": "2026-01-05", "action": fields})


def decided(fields):
    return entry({"type": "bot-decided", "seat": 0, "decision": fields})


@pytest.mark.parametrize(
    ("read", "tags"),
    [
        (sent, f"create join resume ping amend {ACTIONS}"),
        (heard, "state error said progress pong amended"),
        (event, EVENTS),
        (entry, "admitted acted bot-decided relisted"),
        (acted, ACTIONS),
        (decided, DECISIONS),
    ],
)
def test_every_released_tag_is_still_read_in_its_place(read, tags):
    with pytest.raises(MalformedError, match="must be one of") as refusal:
        read({"type": "?"})
    known = str(refusal.value).partition("one of ")[2].split(", ")
    assert set(tags.split()) <= set(known)


def test_a_journal_opens_with_the_tag_that_it_had():
    sample = Path(__file__).parents[2] / "samples" / "room-journal-v2.jsonl"
    first_line = sample.read_text(encoding="utf-8").splitlines()[0]
    assert codec.tag(Opening) == json.loads(first_line)["type"] == "opening"

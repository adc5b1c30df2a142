import json
import shutil
from pathlib import Path

import pytest

from game.core.session import Session
from game.errors import NewerError, PushPopError
from game.progress.player import Count
from game.rooms.sheet import SHEET
from game.starhunt.rulebook import RULEBOOK
from server.journal import recover

SAMPLES = Path(__file__).parents[1] / "samples" / "rooms-v1" / "rooms" / "server-1"


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"kind":"class"', '"kind":"class","bot":"nobody"', "the bot must be"),
        ('"book":"', '"book":"../', '"book"'),
        ('"pupil":"', '"pupil":"../', '"pupil"'),
        ('"code":"', '"code":"../', '"code"'),
    ],
)
def test_a_journal_with_an_unknown_bot_or_a_path_is_refused(tmp_path, old, new, cause):
    path = tmp_path / "RXKFTF.jsonl"
    path.write_text((SAMPLES / path.name).read_text().replace(old, new, 1))
    with pytest.raises(PushPopError, match=cause):
        recover(path)


def test_a_journal_of_version_2_still_opens(tmp_path):
    path = Path(shutil.copy(SAMPLES.parents[2] / "room-journal-v2.jsonl", tmp_path))
    room, _journal, damage = recover(path)
    assert damage is None and room.match.ended
    answers = [(each.name, each.count(Count.ANSWERS)) for each in room.players.values()]
    assert answers == [("Bima", 1), ("Citra", 0)]
    assert [(each.id, each.name) for each in room.people.values() if each.pupil] == [(3, "Bima")]


def test_a_journal_with_a_later_releases_player_is_left_as_it_is(tmp_path):
    path = Path(shutil.copy(SAMPLES.parents[2] / "room-journal-v2.jsonl", tmp_path))
    entry = '{"type":"relisted","enrolled":[{"pupil":"0123456789ab","player":{"version":99}}]}\n'
    path.write_bytes(whole := path.read_bytes() + entry.encode())
    with pytest.raises(NewerError):
        recover(path)
    assert path.read_bytes() == whole


def test_a_journal_of_version_4_still_opens(tmp_path):
    path = Path(shutil.copy(SAMPLES.parents[2] / "room-journal-v4.jsonl", tmp_path))
    room, _journal, damage = recover(path)
    assert damage is None
    assert [person.outfit.balloon for person in room.people.values()] == ["whale", ""]


def test_a_journal_of_version_5_and_its_phones_sheet_still_open(tmp_path):
    path = Path(shutil.copy(SAMPLES.parents[2] / "room-journal-v5.jsonl", tmp_path))
    room, _journal, damage = recover(path)
    assert damage is None
    work = room.work(room.people[room.host])
    kept = sorted((len(each.results[0].answers), len(each.receipts)) for each in work)
    assert kept == [(3, 1), (4, 0)]
    sheet = SHEET.from_json(json.loads((SAMPLES.parents[2] / "at-once-v1.json").read_text()))
    lesson = room.play_view(room.people[1]).lesson
    assert (sheet.id, sheet.right, sheet.report(lesson)) == (lesson.sheet, 4, None)
    assert Session.load(RULEBOOK, sheet.game).setup.rules.topic.id == "times-6-7-8"

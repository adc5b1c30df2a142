import json
import tracemalloc
from pathlib import Path

import pytest

from cli import logs
from cli.main import main
from tests.cli.command import pushpop

SAMPLE = Path(__file__).parents[1] / "samples/records-v1.jsonl"
LOG = SAMPLE.read_text()
RECORDS = [json.loads(line) for line in LOG.splitlines()]
UNFINISHED = RECORDS[0] | {"winner": None, "rounds": RECORDS[0]["rounds"][:1]}


@pytest.fixture
def check(tmp_path, capsys):
    def run(content, *arguments):
        path = tmp_path / "log.jsonl"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        status = main(["replay", str(path), "--check", *arguments])
        out, err = capsys.readouterr()
        assert not (err if status == 0 else out)
        return status, out + err

    return run


def test_the_command_checks_a_log():
    result = pushpop("replay", SAMPLE, "--check")
    assert (result.returncode, result.stdout) == (0, "All 3 games follow the rules.\n")


@pytest.mark.parametrize(
    "content",
    [
        LOG.encode("utf-8-sig"),
        LOG.replace("\n", "\r\n").encode("utf-16"),
        LOG.replace("\n", "\r\n\r\n").strip(),
        "".join(json.dumps(record, indent=2) for record in RECORDS),
        json.dumps(RECORDS),
    ],
    ids=["notepad", "powershell", "blank lines", "pretty", "a list"],
)
def test_a_log_opens_however_it_was_saved(check, content):
    assert check(content) == (0, "All 3 games follow the rules.\n")


def test_one_game_can_be_picked_from_a_log_that_is_damaged_later(check):
    status, said = check(LOG[:-50], "--number", "2")
    assert status == 0 and "wins by a pop" in said


@pytest.mark.parametrize(
    ("content", "arguments", "cause"),
    [
        ("", [], "holds no game"),
        (LOG[:-50], [], "not JSON at line 3"),
        (LOG, ["--number", "4"], "no game 4: its last is game 3"),
        (LOG.replace('"goal": 200', '"goal": 1'), [], "game 3: rules:"),
        (LOG.replace('"target": 0', '"target": 9'), [], "game 1: round 1, trick"),
        (LOG.replace('"version": 1', '"winner": 9, "version": 1'), [], "'winner' is given twice"),
        (json.dumps(UNFINISHED), [], "not finished"),
        ("7", [], "a record must be an object"),
        ("[" * 100_000, [], "nested too deeply"),
        ("9" * 5_000, [], "not a record"),
        (b"\x89PNG\r\n", [], "not UTF-8"),
    ],
    ids=lambda value: f"{value!s:.20}",
)
def test_a_bad_file_gets_one_line(check, content, arguments, cause):
    status, said = check(content, *arguments)
    assert status == 2 and cause in said and said.count("\n") == 1


@pytest.fixture
def longest(monkeypatch):
    """A limit that the sample's records only just keep to, so that a short log is read in parts."""
    length = max(map(len, LOG.splitlines()))
    monkeypatch.setattr(logs, "MAX_RECORD_LENGTH", length)
    return length


@pytest.mark.usefixtures("longest")
@pytest.mark.parametrize(
    "content",
    [LOG * 9, (LOG * 9).encode("utf-16"), json.dumps(RECORDS * 9), (LOG + " " * 99_999) * 9],
    ids=["lines", "powershell", "a list", "spaces"],
)
def test_a_log_may_be_far_longer_than_a_record(check, content):
    assert check(content) == (0, "All 27 games follow the rules.\n")


@pytest.mark.usefixtures("longest")
def test_a_fault_far_into_a_log_is_placed(check):
    assert "not JSON at line 28, column 7" in check(LOG * 9 + '{"a": ?}')[1]
    listed = json.dumps(RECORDS * 9)[:-1]
    assert f"not JSON at line 1, column {len(listed) + 1}:" in check(listed + "?")[1]


@pytest.mark.parametrize("filler", ['"x", ', "x"])
@pytest.mark.parametrize("times", [1, 9])
def test_a_record_past_the_limit_is_refused(check, longest, filler, times):
    inside = filler * longest * times
    value = f'"{inside}"' if filler == "x" else f"[{inside}0]"
    status, said = check(f'{LOG}{{"a": {value}}}\n{LOG}')
    assert status == 2 and f"line 4: a record can have {longest:,} characters at most" in said


def test_a_log_is_not_held_in_memory(tmp_path, longest):
    (tmp_path / "log").write_text(LOG * 100)
    tracemalloc.start()
    count = sum(1 for _ in logs.read_values(tmp_path / "log"))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert count == 300 and peak < len(LOG) * 50


def test_a_missing_file_is_named(tmp_path, capsys):
    assert main(["replay", str(tmp_path / "gone.json")]) == 2
    assert "gone.json: No such file" in capsys.readouterr().err


def test_without_check_the_games_are_shown(monkeypatch):
    shown = []
    monkeypatch.setattr("scenes.start.watch", lambda kind, records, launch: shown.extend(records))
    assert main(["replay", str(SAMPLE)]) == 0
    assert [list(record.players) for record in shown] == [each["players"] for each in RECORDS]

import json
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


def test_a_file_past_the_limit_is_refused(check, monkeypatch):
    monkeypatch.setattr(logs, "MAX_LOG_BYTES", 1_000_000)
    assert "larger than 1 MB" in check(LOG + " " * 1_000_000)[1]


def test_a_missing_file_is_named(tmp_path, capsys):
    assert main(["replay", str(tmp_path / "gone.json")]) == 2
    assert "gone.json: No such file" in capsys.readouterr().err


def test_without_check_the_games_are_shown(monkeypatch):
    shown = []
    monkeypatch.setattr("scenes.start.watch", lambda records, launch: shown.extend(records))
    assert main(["replay", str(SAMPLE)]) == 0
    assert [list(record.players) for record in shown] == [each["players"] for each in RECORDS]

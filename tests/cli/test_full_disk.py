"""With no room left, a command says so in one line, and replaces nothing."""

import os
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

from cli.lab.files import write_report
from cli.site.folder import write_site
from game.errors import PushPopError
from tests.cli.command import PUSHPOP, mistake

resource = pytest.importorskip("resource")
FULL = Path("/dev/full")
RECORDS = Path(__file__).parents[1] / "samples/records-v1.jsonl"


@pytest.fixture
def run(tmp_path):
    """`room` is the size in bytes past which no file can grow."""

    def run(command, room=resource.RLIM_INFINITY, **streams):
        return subprocess.run(
            [*PUSHPOP, *command.split()],
            cwd=tmp_path,
            env=os.environ
            | {"PUSHPOP_HOME": str(tmp_path / "home"), "PYTHONDONTWRITEBYTECODE": "1"},
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
            text=True,
            **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams,
        )

    (tmp_path / "names").write_text("".join(f"Pupil with a long name {n}\n" for n in range(500)))
    (tmp_path / "records").write_bytes(RECORDS.read_bytes())
    return run


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.skipif(not FULL.exists(), reason="needs /dev/full")
@pytest.mark.parametrize(
    "command",
    ["match level1 level2 --games 1 --json", "roster names --json", "replay records --check", "-h"],
)
def test_standard_output(run, command):
    with FULL.open("w") as full:
        result = run(command, stdout=full)
    assert result.stderr == "pushpop: cannot write the output: No space left on device\n"
    assert result.returncode == 2


@pytest.mark.skipif(not FULL.exists(), reason="needs /dev/full")
def test_the_status_tells_even_if_the_message_has_no_room(run):
    with FULL.open("w") as full:
        assert run("roster names --json", stdout=full, stderr=full).returncode == 2


@pytest.mark.parametrize(
    ("command", "old"),
    [
        ("match level1 level2 --games 1 --preset within20 --log log", "log"),
        ("match level1 level2 --games 50 --log log", "log"),
        ("print rules --out a.pdf", "a.pdf"),
        ("report --out a.pdf", "a.pdf"),
    ],
)
def test_the_old_file_stays(run, tmp_path, command, old):
    (tmp_path / old).write_text("precious")
    before = contents(tmp_path)
    assert f"cannot write {old}: " in mistake(run(command, room=100))
    assert contents(tmp_path).items() - before.items() <= {(tmp_path / "home/saves/lock", b"")}


@contextmanager
def refused_past(size):
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    with pytest.raises(PushPopError, match="write"):
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
        try:
            yield
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def test_a_tournaments_report_stays_whole(tmp_path):
    write_report(tmp_path, "Old", [], [])
    before = contents(tmp_path)
    with refused_past(100):
        write_report(tmp_path, "New", [], [])
    assert contents(tmp_path) == before


def test_a_site_stays_whole(tmp_path):
    write_site({"a.js": b"old", "b.js": b"old", "c.js": b"old"}, tmp_path)
    with refused_past(5_000):
        write_site({"a.js": b"new", "b.js": bytes(9_000), "c.js": b"new"}, tmp_path)
    assert [path.read_bytes() for path in tmp_path.glob("*.js")] == [b"old"] * 3

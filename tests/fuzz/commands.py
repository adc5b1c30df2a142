"""The command line, and the files that commands read."""

import io
from contextlib import chdir, redirect_stderr, redirect_stdout
from unittest.mock import patch

from cli.logs import read_values
from cli.main import MISTAKE, main
from cli.site.folder import LEDGER, write_site
from tests.fuzz.mutating import as_typed, dumped
from tests.fuzz.target import CleanlyRefused, Target, home, sample
from tests.host.saves.storages import MemoryStorage
from tests.scenes.monkey.device import FILES, SAMPLES
from tests.scenes.monkey.monkey import Monkey


def pushpop(*arguments):
    """In this process, with streams that treat odd characters as a terminal's do."""
    out, errors = (
        io.TextIOWrapper(io.BytesIO(), "utf-8", treatment)
        for treatment in ("strict", "backslashreplace")
    )
    with redirect_stdout(out), redirect_stderr(errors), chdir(home()):
        status = main(list(map(str, arguments)))
    if status == MISTAKE:
        errors.seek(0)
        [complaint] = errors.read().splitlines()
        raise CleanlyRefused(complaint)
    return status


def _records():
    names = "records", "rummy21-records", "starhunt-records"
    logs = {name: sample(f"{name}-v1.jsonl") for name in names}
    return {f"{name} {at}": [each] for name, log in logs.items() for at, each in enumerate(log)}


def _record(given):
    (log := home() / "log.jsonl").write_bytes(given.file)
    with given.parsing():
        assert pushpop("replay", log, "--check") == 0
    with Monkey(given.seed, MemoryStorage()) as monkey:
        monkey.reopen()
        monkey.replay(list(read_values(log))[:3])
        monkey.wander(60)


# Only the values are edited. `serve` and `web` are left out, as they would listen or download.
_FLAGS = {
    "play": {"--preset": "tens", "--opponent": "level2", "--seed": "7", "--size": "640x480"},
    "play hunt": {"--topic": "times-6-7", "--twist": "apart", "--opponent": "planner"},
    "play code": {"--code": "P200-56VQ", "--lang": "es"},
    "match level1 level2 level3 level4 --games 2": {
        "--preset": "party",
        "--teams": "0,1,0,1",
        "--seed": "7",
        "--log": "log.jsonl",
    },
    "match plain paper paper --games 2": {"--game": "rummy21", "--seed": "7", "": "plain"},
    "match planner guesser --game starhunt --games 2": {
        "--topic": "times-6-7",
        "--twist": "apart",
        "--goal": "5",
    },
    "replay log.jsonl --check": {"--number": "2"},
    "roster commas.csv": {"--columns": "2,1", "--from-line": "1", "--separator": "comma"},
    "roster commas.csv --each-cell": {"--encoding": "cp1252", "--separator": "none"},
    "roster class.xlsx --json": {"--sheet": "1", "--columns": "2", "--from-line": "2"},
    "report": {"--out": "class.csv", "--lang": "id", "--separator": "semicolon"},
    "print worksheet": {"--out": "a.pdf", "--preset": "tens", "--seed": "7", "--paper": "a4"},
}
_ENCODINGS = ["idna", "punycode", "utf-7", "utf-16", "unicode_escape", "rot13", "undefined"]


class _WindowOpens(Exception):
    pass


def _argument(value):
    """As a shell could pass it, and never a path out of the scratch folder."""
    text = as_typed(value).encode(errors="surrogatepass").decode(errors="surrogateescape")
    return text.translate(str.maketrans("/\\~", "___", "\0"))


def _flags(given):
    for name, data in FILES.items():
        (home() / name).write_bytes(data)
    (home() / "log.jsonl").write_bytes((SAMPLES / "records-v1.jsonl").read_bytes())
    values = given.value if isinstance(given.value, dict) else {}
    command = [] if given.sample.startswith("play") else given.sample.split()
    for flag in filter(values.__contains__, _FLAGS[given.sample]):
        command.append(f"{flag}={_argument(values[flag])}" if flag else _argument(values[flag]))
    with patch("scenes.engine.window.Window", side_effect=_WindowOpens):
        try:
            assert pushpop(*command) == 0
        except _WindowOpens:
            return


def _ledger(given):
    (site := home() / "site").mkdir()
    (site / "index.html").write_bytes(b"first")
    (site / LEDGER).write_bytes(given.damaged(dumped(given.value)).encode(errors="surrogatepass"))
    with given.parsing():
        write_site({"index.html": b"second"}, site)
    write_site({"index.html": b"third"}, site)


TARGETS = {
    "record": Target(_records, _record, ["teams", "rules", "preset", "game", "goal", "apart"], 3),
    "flags": Target(lambda: _FLAGS, _flags, [*_ENCODINGS, "a.py:B", ":", ".", "-", "W" * 300]),
    "site-ledger": Target(lambda: {"ledger": sample("site-ledger-1.json")}, _ledger, ["W" * 300]),
}

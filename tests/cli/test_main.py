import os
import re
import subprocess
import sys

import pytest

from cli.main import COMMANDS, main
from tests.cli.command import PUSHPOP, mistake, pushpop


def test_version():
    assert re.fullmatch(r"pushpop \d+\.\d+\.\d+\n", pushpop("--version").stdout)


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_is_listed_and_has_help(name, capsys):
    for arguments, expected in [([], f"\n  {name} "), ([name], f"usage: pushpop {name}")]:
        with pytest.raises(SystemExit, match="0"):
            main([*arguments, "--help"])
        assert expected in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["mtach"], "no command is called 'mtach': choose from match"),
        (["--colour"], "--colour"),
        (["match"], "BOT"),
        (["--preset", "huge"], "huge"),
        (["--opponent", "nobody"], "nobody"),
        (["--seed", "abc"], "abc"),
        (["--size", "big"], "big"),
    ],
)
def test_a_mistake_is_one_line(arguments, cause):
    assert cause in mistake(pushpop(*arguments))


@pytest.mark.skipif(sys.platform == "win32", reason="Windows reports a closed pipe differently")
def test_a_closed_pipe_is_quiet():
    reader, writer = os.pipe()
    os.close(reader)
    command = [*PUSHPOP, "match", "level1", "level1", "--games=1"]
    result = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (result.returncode, result.stderr) == (141, b"")


def test_a_match_loads_no_heavy_library():
    environment = os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}
    command = [*PUSHPOP, "match", "level1", "level1", "--games=1"]
    report = subprocess.run(command, capture_output=True, text=True, env=environment).stderr
    imported = {line.split()[-1] for line in report.splitlines()}
    assert "ai.match" in imported and not imported & {"pygame", "rich", "aiohttp"}

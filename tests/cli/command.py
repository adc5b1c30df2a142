"""Runs `pushpop` as a user would, in a process of its own."""

import subprocess
import sys

PUSHPOP = [sys.executable, "-c", "import sys, pushpop; sys.exit(pushpop.main())"]


def pushpop(*arguments, cwd=None):
    command = [*PUSHPOP, *map(str, arguments)]
    return subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=120)


def mistake(result):
    """The one line that a mistake must come to."""
    assert (result.returncode, result.stdout) == (2, ""), result.stderr
    [line] = result.stderr.splitlines()
    return line

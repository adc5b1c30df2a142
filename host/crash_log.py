"""Writes down why the desktop game stopped, for whoever is asked to mend it."""

import platform
import sys
from datetime import datetime
from pathlib import Path
from traceback import format_exception

from host.file_storage import home_folder
from host.tolerating import Tolerating

# The newest reports are kept.
_MOST_BYTES = 200_000


def log_crash(error: Exception, place: str) -> Path | None:
    """Reports a crash on the terminal and in a file. Returns the file, if it was written."""
    system = f"Python {platform.python_version()} on {platform.platform()}"
    heading = f"{datetime.now():%Y-%m-%d %H:%M:%S} PushPop stopped in {place}, with {system}\n"
    report = "".join([heading, *format_exception(error), "\n"])
    print(report, file=sys.stderr, end="")
    path = home_folder() / "crash.log"
    with Tolerating(OSError, to=f"write {path}"):
        path.parent.mkdir(parents=True, exist_ok=True)
        earlier = path.read_bytes() if path.exists() else b""
        path.write_bytes((earlier + report.encode(errors="backslashreplace"))[-_MOST_BYTES:])
        return path
    return None

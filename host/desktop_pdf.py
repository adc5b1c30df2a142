"""`pushpop print` or `pushpop report` as a child of the desktop game."""

import os
import subprocess
import sys
import threading
from collections.abc import Sequence
from pathlib import Path

from host.desktop_server import START
from host.pdfs import PdfResult

_LONGEST_WAIT = 120


def place_of(path: Path) -> str:
    return f"{path.parent.name}{os.sep}{path.name}"


class ChildPdf:
    def __init__(self, command: Sequence[str], path: Path) -> None:
        self.path = path
        self._result: PdfResult | None = None
        threading.Thread(target=self._run, args=[command], daemon=True).start()

    def poll(self) -> PdfResult | None:
        return self._result

    def _run(self, command: Sequence[str]) -> None:
        folder = str(Path(__file__).parents[1])
        try:
            ended = subprocess.run(
                [sys.executable, "-c", START, folder, *command, f"--out={self.path}"],
                stdin=subprocess.DEVNULL,
                capture_output=True,
                timeout=_LONGEST_WAIT,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
                check=False,
            )
        except subprocess.TimeoutExpired:
            self._result = PdfResult(None, f"it took over {_LONGEST_WAIT} seconds")
        except OSError as error:
            self._result = PdfResult(None, str(error))
        else:
            why = ended.stderr.decode(errors="replace").strip().rpartition("\n")[2]
            failed = PdfResult(None, why.removeprefix("pushpop: "))
            self._result = failed if ended.returncode else PdfResult(place_of(self.path))

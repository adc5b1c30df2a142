"""Has pygbag pack the client and fill in the page."""

import io
import os
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path, PurePosixPath

from cli.site.shrinking import shrunk
from cli.site.sources import Files
from game.errors import PushPopError

ARCHIVE = "pushpop.apk"
# Inside the archive: all of the client but main.py. Both loaders unpack it by this name.
BUNDLE = "client.zip"
_OPTIONS = "--build --no_opt --ume_block 0 --can_close 1 --title PushPop"
_TIMEOUT_SECONDS = 120
# The archive holds each file's time. With a fixed one, the same code gives the same version.
_FILE_TIME = 1_767_268_800


def run_pygbag(client: Files, template: str, icon: bytes) -> Files:
    """Returns the archive, `index.html` and `favicon.png`."""
    # pygbag writes into the app's folder, and reformats its code if black is installed.
    with tempfile.TemporaryDirectory(prefix="pushpop-") as scratch:
        app = Path(scratch, "pushpop")
        app.mkdir()
        for name, content in _bundled(client).items():
            (app / name).write_bytes(content)
            os.utime(app / name, (_FILE_TIME, _FILE_TIME))
        # With both of these on disk, pygbag asks its CDN for nothing.
        Path(scratch, "page.tmpl").write_text(template, encoding="utf-8")
        Path(scratch, "icon.png").write_bytes(icon)
        _run(
            [*_OPTIONS.split(), "--template", "page.tmpl", "--icon", "icon.png", app.name], scratch
        )
        built = app / "build" / "web"
        return {
            name: (built / name).read_bytes() for name in (ARCHIVE, "index.html", "favicon.png")
        }


def _bundled(client: Files) -> Files:
    """Packs the client into one stored zip, which compresses a quarter smaller than its files."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_STORED) as bundle:
        for name in sorted(client.keys() - {"main.py"}, key=lambda n: (PurePosixPath(n).suffix, n)):
            bundle.writestr(zipfile.ZipInfo(name), shrunk(name, client[name]))
    return {"main.py": client["main.py"], BUNDLE: buffer.getvalue()}


def _run(arguments: list[str], folder: str) -> None:
    try:
        finished = subprocess.run(
            [sys.executable, "-X", "utf8", "-m", "pygbag", *arguments],
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=_TIMEOUT_SECONDS,
        )
    except subprocess.TimeoutExpired:
        raise PushPopError(f"pygbag did not finish in {_TIMEOUT_SECONDS} seconds") from None
    if finished.returncode:
        last_words = (finished.stderr or finished.stdout).strip().rpartition("\n")[2]
        raise PushPopError(f"pygbag could not build the game: {last_words}")

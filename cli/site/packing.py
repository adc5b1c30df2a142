"""Has pygbag pack the client and fill in the page."""

import io
import subprocess
import sys
import tempfile
import zipfile
from functools import cache
from pathlib import Path, PurePosixPath

from cli.site.sources import Files
from game.errors import PushPopError

ARCHIVE = "pushpop.apk"
# Inside the archive: all of the client. build/page/shell/archive.js finds it by this name.
BUNDLE = "client.zip.lzma"
_OPTIONS = "--build --no_opt --ume_block 0 --can_close 1 --title PushPop"
_TIMEOUT_SECONDS = 120


def run_pygbag(client: Files, template: str, icon: bytes) -> Files:
    """Returns the archive, `index.html` and `favicon.png`."""
    # pygbag writes into the app's folder, and reformats its code if black is installed.
    with tempfile.TemporaryDirectory(prefix="pushpop-") as scratch:
        app = Path(scratch, "pushpop")
        app.mkdir()
        for name, content in _bundled(client).items():
            (app / name).write_bytes(content)
        # With both of these on disk, pygbag asks its CDN for nothing.
        Path(scratch, "page.tmpl").write_text(template, encoding="utf-8")
        Path(scratch, "icon.png").write_bytes(icon)
        _run(
            [*_OPTIONS.split(), "--template", "page.tmpl", "--icon", "icon.png", app.name], scratch
        )
        built = app / "build" / "web"
        # The page opens the archive before Python has started, so it must not be deflated.
        with zipfile.ZipFile(built / ARCHIVE) as packed:
            archive = _stored({name: packed.read(name) for name in sorted(packed.namelist())})
        page = {name: (built / name).read_bytes() for name in ("index.html", "favicon.png")}
        return {ARCHIVE: archive} | page


def _bundled(client: Files) -> Files:
    """The client as one stream, with like files together, and the main.py that pygbag asks for."""
    names = sorted(client, key=lambda name: (PurePosixPath(name).suffix, name))
    bundle = _stored({name: client[name] for name in names})
    return {"main.py": client["main.py"], BUNDLE: _compressed(bundle)}


def _stored(files: Files) -> bytes:
    """A zip that is not compressed, and holds no times: the same code gives the same version."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_STORED) as packed:
        for name, content in files.items():
            packed.writestr(zipfile.ZipInfo(name), content)
    return buffer.getvalue()


@cache
def _compressed(content: bytes) -> bytes:
    """As build/page/shell/lzma.js reads it. That is a fifth smaller than a zip's own deflate."""
    try:
        import lzma
    except ImportError:
        raise PushPopError("this Python lacks its lzma module, which packs the game") from None
    return lzma.compress(content, lzma.FORMAT_ALONE, filters=[{"id": lzma.FILTER_LZMA1, "pb": 0}])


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

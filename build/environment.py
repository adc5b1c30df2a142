"""Keeps `.venv` ready for play.py and check.py, with nothing but the standard library."""

import hashlib
import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path
from threading import Thread

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
# What was last installed: a fingerprint, then the extras.
STAMP = VENV / "pushpop-installed.txt"
_NETWORK_SIGNS = ("NewConnectionError", "ProxyError", "SSLError", "timed out", "connection broken")
# The lines of pip's that tell how far it has got.
_NEWS = re.compile(r"^ *(Collecting [\w.-]+|Building|Installing collected packages)", re.MULTILINE)
_LINE_WIDTH = 60


def program(name: str) -> str:
    return str(VENV / "Scripts" / f"{name}.exe" if os.name == "nt" else VENV / "bin" / name)


def prepare(*extras: str) -> None:
    """Install the project, unless that was done since its set-up last changed."""
    fingerprint = _fingerprint()
    stamped = STAMP.read_text(encoding="ascii").split() if STAMP.exists() else []
    if {fingerprint, *extras} <= set(stamped) and Path(program("python")).exists():
        return
    print(f"Setting up {VENV}. This needs the internet, and takes a minute.", file=sys.stderr)
    try:
        STAMP.unlink(missing_ok=True)
        # Before too: an earlier set-up's path may keep the environment's Python from starting.
        _make_path_relative()
        _make_venv()
        _install(extras)
        _make_path_relative()
        STAMP.write_text(" ".join([fingerprint, *extras]), encoding="ascii")
    except OSError as error:
        sys.exit(f"Could not set up {VENV}: {error}")
    except KeyboardInterrupt:
        sys.exit("Stopped. Run the same command to carry on.")


def run(command: list[str]) -> int:
    """Hand over to `command`, which then gets Ctrl-C and any other signal itself."""
    if os.name != "nt":
        os.execv(command[0], command)
    # On Windows, execv would give the prompt back while the command still runs.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


def _fingerprint() -> str:
    # The environment's commands name this folder, so a moved checkout needs a new install.
    digest = hashlib.sha256(os.fsencode(ROOT))
    for name in ("pyproject.toml", "build/launcher.py"):
        digest.update((ROOT / name).read_bytes())
    return digest.hexdigest()


def _make_venv() -> None:
    python = program("python")
    if Path(python).exists() and _quietly(python, "-m", "pip", "--version").returncode == 0:
        return
    # A link to a Python that has gone would not be replaced.
    clear = ["--clear"] if Path(python).is_symlink() and not Path(python).exists() else []
    made = _quietly(sys.executable, "-m", "venv", *clear, str(VENV))
    if made.returncode == 0:
        return
    if "ensurepip" in made.stdout or "No module named" in made.stdout:
        sys.exit(
            "This Python lacks its venv or ensurepip module. On Debian or Ubuntu, run:\n"
            f"    sudo apt install python3.{sys.version_info.minor}-venv"
        )
    sys.exit(f"Could not make {VENV}: {made.stdout.strip()}")


def _install(extras: tuple[str, ...]) -> None:
    project = f".[{','.join(extras)}]" if extras else "."
    # Compiling every library would double the wait, and the game uses little of them.
    options = ["--disable-pip-version-check", "--prefer-binary", "--no-compile"]
    done = _quietly(program("python"), "-m", "pip", "install", *options, "--editable", project)
    if done.returncode == 0:
        return
    if any(sign in done.stdout for sign in _NETWORK_SIGNS):
        sys.exit("Could not download what PushPop needs. Check the internet connection, and retry.")
    sys.exit(f"{done.stdout}\nCould not install PushPop. Pip's messages above say why.")


def _make_path_relative() -> None:
    """pip writes the checkout's path in UTF-8, and Python 3.11 reads it in Windows' code page.

    That loses the path under "José", and stops Python under "Ángel". The file serves only a user's
    own scripts: play.py and the tests do without it, as Python skips one that macOS has hidden.
    """
    for pattern in ("Lib/site-packages/*pushpop.pth", "lib/*/site-packages/*pushpop.pth"):
        for file in VENV.glob(pattern):
            file.write_text(os.path.relpath(ROOT, file.parent), encoding="ascii")


def _quietly(*command: str) -> subprocess.CompletedProcess[str]:
    """Keeps the output. A terminal gets one line that shows the work going on."""
    # So that a missing network shows soon. A flag would not reach the pip that pip starts.
    environment = {"PIP_RETRIES": "2", **os.environ}
    lines: list[str] = []
    began = time.monotonic()
    with subprocess.Popen(
        command,
        cwd=ROOT,
        env=environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
    ) as process:
        reader = Thread(target=lines.extend, args=[process.stdout], daemon=True)
        reader.start()
        try:
            while reader.is_alive():
                news = _NEWS.findall("".join(lines)) or ["Preparing"]
                _show(f"  {news[-1]}... {time.monotonic() - began:.0f} s")
                reader.join(0.5)
        finally:
            _show("")
    return subprocess.CompletedProcess(command, process.returncode, "".join(lines))


def _show(progress: str) -> None:
    if sys.stderr.isatty():
        print(f"{progress:{_LINE_WIDTH}.{_LINE_WIDTH}}", end="\r", file=sys.stderr, flush=True)

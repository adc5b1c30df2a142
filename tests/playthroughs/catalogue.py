"""Every playthrough by name, and the file that holds its transcript."""

from difflib import unified_diff
from importlib import import_module
from pathlib import Path

from tests.playthroughs.transcript import Transcript

_FOLDER = Path(__file__).parent
_PREFIX = "play_"


def _scripts():
    """`play_teams` in `scripts/local.py` is the playthrough called `local-teams`."""
    for path in sorted(_FOLDER.glob("scripts/[a-z]*.py")):
        module = import_module(f"tests.playthroughs.scripts.{path.stem}")
        for name, script in vars(module).items():
            if name.startswith(_PREFIX):
                yield f"{path.stem}-{name.removeprefix(_PREFIX)}".replace("_", "-"), script


SCRIPTS = dict(_scripts())
TRANSCRIPTS = _FOLDER / "transcripts"


def path_of(name):
    return TRANSCRIPTS / f"{name}.txt"


def play(name, transcript=None):
    transcript = transcript or Transcript()
    SCRIPTS[name](transcript)
    return transcript.text()


def difference(name, played):
    """From the recorded transcript to this one. Empty if they are the same."""
    recorded = path_of(name).read_text(encoding="utf-8")
    lines = unified_diff(
        recorded.splitlines(), played.splitlines(), f"{name}.txt", "played now", n=5, lineterm=""
    )
    return "\n".join(lines)

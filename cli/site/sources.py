"""Where the site's ingredients are, in a checkout and in an installed package alike."""

from importlib import metadata, resources
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PAGE = ROOT / "build" / "page"
FONT = ROOT / "sprites" / "fonts" / "PushPopSans-Bold.ttf"
CLIENT_FOLDERS = ("game", "ai", "host", "sprites", "sounds", "scenes")
_LEFT_OUT_SUFFIXES = (".po", ".pot", ".pyc", ".md")
_TRAINING = "ai/training"

# A site is its files: each one's path, with forward slashes, and its content.
Files = dict[str, bytes]


def client_files() -> Files:
    """The very code that the desktop runs, and the `main.py` that starts it in a page."""
    files = {"main.py": (PAGE / "main.py").read_bytes()}
    for folder in CLIENT_FOLDERS:
        for path in sorted((ROOT / folder).rglob("*")):
            name = path.relative_to(ROOT)
            is_litter = any(part.startswith(".") or part == "__pycache__" for part in name.parts)
            is_unused = path.suffix in _LEFT_OUT_SUFFIXES or name.is_relative_to(_TRAINING)
            if path.is_file() and not is_litter and not is_unused:
                files[name.as_posix()] = path.read_bytes()
    return files | _qr_encoder()


def _qr_encoder() -> Files:
    """The part of segno that sprites/qr.py uses, with its licence."""
    licence = next(each for each in metadata.files("segno") or () if each.name == "LICENSE")
    files = {"segno/__init__.py": b"", "segno/LICENSE": licence.read_binary()}
    for name in ("encoder.py", "consts.py"):
        files[f"segno/{name}"] = (resources.files("segno") / name).read_bytes()
    return files


def page_text(name: str) -> str:
    return (PAGE / name).read_text(encoding="utf-8")

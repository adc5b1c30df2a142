"""Where the site's ingredients are, in a checkout and in an installed package alike."""

from fnmatch import fnmatch
from importlib import metadata, resources
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PAGE = ROOT / "build" / "page"
FONT = ROOT / "sprites" / "assets" / "fonts" / "PushPopSans-Bold.ttf"
CLIENT_FOLDERS = ("game", "ai", "host", "sprites", "sounds", "scenes")
_LEFT_OUT_SUFFIXES = (".po", ".pot", ".pyc", ".md")
# What only the desktop's window and the commands load.
_DESKTOP_ONLY = (
    "ai/lab/*",
    "ai/training/*",
    "ai/lineup.py",
    "ai/*match.py",
    "host/crash_log.py",
    "host/desktop*",
    "host/file_storage.py",
    "host/heap.py",
    "host/speech_programs.py",
    "scenes/crashing.py",
    "scenes/engine/window.py",
    "scenes/splash.py",
    "sprites/assets/icon.png",
    "sprites/engine/sdl_*",
)
# What class lists and exported players come in. pygbag's runtime has few of them.
_CODECS = ("ascii", "cp1252", "latin_1", "utf_8_sig", "utf_16_be", "utf_16_le")

# A site is its files: each one's path, with forward slashes, and its content.
Files = dict[str, bytes]


def client_files() -> Files:
    """The very code that the desktop runs, and the `main.py` that starts it in a page."""
    files = {"main.py": (PAGE / "main.py").read_bytes()}
    for folder in CLIENT_FOLDERS:
        for path in sorted((ROOT / folder).rglob("*")):
            name = path.relative_to(ROOT)
            is_litter = any(part.startswith(".") or part == "__pycache__" for part in name.parts)
            if path.is_file() and not is_litter and _is_for_a_page(name):
                files[name.as_posix()] = path.read_bytes()
    return files | _qr_encoder() | _charset_detector() | _codecs()


def _is_for_a_page(name: Path) -> bool:
    is_for_the_desktop = any(fnmatch(name.as_posix(), pattern) for pattern in _DESKTOP_ONLY)
    return name.suffix not in _LEFT_OUT_SUFFIXES and not is_for_the_desktop


def _qr_encoder() -> Files:
    """The part of segno that sprites/widgets/qr.py uses."""
    return {"segno/__init__.py": b""} | _library("segno", ["encoder.py", "consts.py"])


def _charset_detector() -> Files:
    """charset_normalizer as pure Python, without its command."""
    names = (each.name for each in resources.files("charset_normalizer").iterdir())
    modules = [name for name in names if name.endswith(".py") and name != "__main__.py"]
    return _library("charset_normalizer", modules)


def _library(package: str, modules: list[str]) -> Files:
    """These of its modules, with its licence."""
    licence = next(each for each in metadata.files(package) or () if each.name == "LICENSE")
    files = {name: (resources.files(package) / name).read_bytes() for name in sorted(modules)}
    files["LICENSE"] = licence.read_binary()
    return {f"{package}/{name}": content for name, content in files.items()}


def _codecs() -> Files:
    """main.py has Python look here for a codec that its runtime lacks."""
    folder = resources.files("encodings")
    return {f"spare_codecs/{name}.py": (folder / f"{name}.py").read_bytes() for name in _CODECS}


def page_text(name: str) -> str:
    return (PAGE / name).read_text(encoding="utf-8")

"""Writes a site to a folder, replacing an earlier build and nothing else."""

import contextlib
import hashlib
import io
import json
import zipfile
from pathlib import Path

from cli.files import write_files
from cli.site.sources import Files
from game.errors import PushPopError

ITCH_ZIP = "pushpop-itch.zip"
# Lists what a build wrote, with checksums: a file that was edited since is no longer ours.
LEDGER = ".pushpop-site.json"
_LEDGER_VERSION = 1


def itch_zip(site: Files) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in sorted(site.items()):
            entry = zipfile.ZipInfo(name, (2026, 1, 1, 0, 0, 0))
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def write_site(files: Files, out: Path) -> None:
    try:
        if out.exists() and not out.is_dir():
            raise PushPopError(f"{out} is a file, and the site needs a folder")
        ours = _still_ours(out)
        _refuse_to_overwrite(files, ours, out)
        out.mkdir(parents=True, exist_ok=True)
        fresh = {name: [_checksum(content)] for name, content in files.items()}
        # Both builds are listed while they are mixed, so that an interrupted one can be run again.
        both = {name: ours.get(name, []) + fresh.get(name, []) for name in ours | fresh}
        _write_ledger(out, both)
        # What points at the other files goes last, in case the folder is being served.
        names = sorted(files, key=lambda name: name in ("index.html", "sw.js"))
        write_files({out / name: files[name] for name in names})
        for name in ours.keys() - files.keys():
            _remove(out, name)
        _write_ledger(out, fresh)
    except OSError as error:
        raise PushPopError(f"can't write the site to {out}: {error.strerror}") from error


def _still_ours(out: Path) -> dict[str, list[str]]:
    if not (out / LEDGER).exists():
        return {}
    try:
        listed = json.loads((out / LEDGER).read_bytes())["files"]
        return {
            name: list(checksums)
            for name, checksums in listed.items()
            if _is_plain_file(out, name) and _checksum((out / name).read_bytes()) in checksums
        }
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise PushPopError(f"{out / LEDGER} is damaged: choose an empty folder") from None


def _is_plain_file(out: Path, name: str) -> bool:
    """Whether the name is a file inside the folder, and no link."""
    path = out.resolve() / name
    return path.is_file() and path.resolve() == path and path.is_relative_to(out.resolve())


def _refuse_to_overwrite(files: Files, ours: dict[str, list[str]], out: Path) -> None:
    for name, content in files.items():
        path = out / name
        if name in ours or not (path.exists() or path.is_symlink()):
            continue
        if not _is_plain_file(out, name) or path.read_bytes() != content:
            raise PushPopError(
                f"{path} is not as pushpop wrote it, and would be overwritten: "
                "move it, or choose another folder"
            )


def _remove(out: Path, name: str) -> None:
    (out / name).unlink()
    # Its folders go too, if that leaves them empty.
    with contextlib.suppress(OSError):
        for folder in Path(name).parents[:-1]:
            (out / folder).rmdir()


def _write_ledger(out: Path, checksums: dict[str, list[str]]) -> None:
    ledger = {"version": _LEDGER_VERSION, "files": checksums}
    write_files({out / LEDGER: json.dumps(ledger, indent=1).encode()})


def _checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()

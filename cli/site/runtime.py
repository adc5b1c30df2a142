"""Pyodide and a pygame-ce wheel for it: from a folder, or once from Pyodide's own release."""

import hashlib
import http.client
import io
import json
import os
import ssl
import sys
import urllib.request
import zipfile
from pathlib import Path
from typing import NamedTuple

import truststore
from platformdirs import user_cache_path

from cli.site.sources import Files
from game.errors import PushPopError
from host.file_storage import home_folder

PYODIDE_VERSION = "0.29.5"
RELEASE_URL = f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE_VERSION}/full/"
# SHA-256, of the files in the `pyodide` npm package, which the same release publishes.
CORE_CHECKSUMS = {
    "pyodide.mjs": "510ca14305230018f50c40fb81be673afd68080e70ce7733fcce6600dd6a1714",
    "pyodide.asm.js": "356c42f69e1695397e9d8670bd3c2e678248cde76e18bdae1731e848537b47d7",
    "pyodide.asm.wasm": "54309a5a2cfd757b1f0fdbc9093c92503f7b341500110329d932487183912718",
    "pyodide-lock.json": "14d2c2dba101277999e17135e653d8f15389ad1437f53eae213bf0c3cdff723d",
    "python_stdlib.zip": "831fd1e535084b972f87c6a35275de3d236efd5166f5e77ce89497710635e73c",
}
# As that lock file lists it.
WHEEL_CHECKSUMS = {
    "pygame_ce-2.5.6.dev2-cp313-cp313-pyemscripten_2025_0_wasm32.whl": (
        "1348d8ae83ccedf47836dff3a96666262f8679df81d5d3383f353f2b6d0b172c"
    )
}
MAX_FILE_BYTES = 50_000_000
_TIMEOUT_SECONDS = 20


class Release(NamedTuple):
    url: str
    checksums: dict[str, str]


def find_runtime(folder: Path | None) -> Files:
    if named := folder or os.environ.get("PUSHPOP_RUNTIME"):
        return read_runtime(Path(named))
    url = os.environ.get("PUSHPOP_RUNTIME_URL") or RELEASE_URL
    return fetch_runtime(Release(url, CORE_CHECKSUMS | WHEEL_CHECKSUMS), _cache_folder())


def read_runtime(folder: Path) -> Files:
    """Reads the runtime from a folder. Pyodide's files may be in a sub-folder `pyodide`."""
    try:
        if not folder.is_dir():
            raise PushPopError(f"the runtime {folder} is not a folder")
        core = folder / "pyodide" if (folder / "pyodide").is_dir() else folder
        if missing := [name for name in CORE_CHECKSUMS if not (core / name).is_file()]:
            raise PushPopError(
                f"the runtime {folder} lacks {', '.join(missing)} of Pyodide {PYODIDE_VERSION}"
            )
        pattern = "pygame_ce-*wasm32.whl"
        wheels = sorted(folder.glob(pattern)) or sorted(core.glob(pattern))
        if len(wheels) != 1:
            raise PushPopError(
                f"the runtime {folder} needs one wheel named {pattern}, and has {len(wheels)}"
            )
        paths = [*(core / name for name in CORE_CHECKSUMS), *wheels]
        files = {path.name: path.read_bytes() for path in paths}
    except OSError as error:
        raise PushPopError(f"can't read the runtime {folder}: {error.strerror}") from error
    _check_fit(folder, files, wheels[0].name)
    return files


def _check_fit(folder: Path, files: Files, wheel: str) -> None:
    try:
        abi = str(json.loads(files["pyodide-lock.json"])["info"]["abi_version"])
    except (ValueError, KeyError, TypeError, RecursionError):
        raise PushPopError(f"pyodide-lock.json in {folder} is not Pyodide's lock file") from None
    if f"_{abi}_" not in wheel:
        raise PushPopError(f"{wheel} was not built for the Pyodide in {folder}, whose ABI is {abi}")
    for name in (wheel, "python_stdlib.zip"):
        if not zipfile.is_zipfile(io.BytesIO(files[name])):
            raise PushPopError(f"{name} in {folder} is damaged: it is not a zip")
    if not files["pyodide.asm.wasm"].startswith(b"\0asm"):
        raise PushPopError(f"pyodide.asm.wasm in {folder} is damaged: it is not WebAssembly")


def fetch_runtime(release: Release, cache: Path) -> Files:
    """Downloads only what the cache lacks, or holds damaged."""
    files = {}
    try:
        for name, checksum in release.checksums.items():
            path = cache / name
            content = path.read_bytes() if path.is_file() else None
            if content is None or hashlib.sha256(content).hexdigest() != checksum:
                content = _download(f"{release.url.rstrip('/')}/{name}", checksum)
                cache.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content)
            files[name] = content
    except OSError as error:
        raise PushPopError(f"can't keep the runtime in {cache}: {error.strerror}") from error
    return files


def _download(url: str, checksum: str) -> bytes:
    if sys.stderr.isatty():
        print(f"Downloading {url}", file=sys.stderr)
    # The system's root certificates: python.org's Python for macOS has none of its own.
    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    try:
        with urllib.request.urlopen(url, timeout=_TIMEOUT_SECONDS, context=context) as response:
            content: bytes = response.read(MAX_FILE_BYTES)
    except (OSError, ValueError, http.client.HTTPException) as error:
        raise PushPopError(
            f"the browser's Python runtime must be downloaded once, and {url} can't be reached "
            f"({getattr(error, 'reason', error)}): connect to the network, or give --runtime DIR"
        ) from error
    if hashlib.sha256(content).hexdigest() != checksum:
        raise PushPopError(
            f"{url} does not match its checksum, so it was not used: "
            "try again on another network, or give --runtime DIR"
        )
    return content


def _cache_folder() -> Path:
    is_moved = os.environ.get("PUSHPOP_HOME")
    cache = home_folder() / "cache" if is_moved else user_cache_path("pushpop", appauthor=False)
    return cache / f"pyodide-{PYODIDE_VERSION}"

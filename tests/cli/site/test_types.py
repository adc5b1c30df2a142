"""The type that `pushpop serve` gives each file."""

import mimetypes
from collections import defaultdict
from pathlib import PurePosixPath

from cli.site.assembly import build_site
from cli.site.runtime import CORE_CHECKSUMS, WHEEL_CHECKSUMS
from tests.web.hosting import served
from tests.web.test_serving import get

TYPES = {
    "application/json": {".json"},
    "application/manifest+json": {".webmanifest"},
    "application/pdf": {".pdf"},
    "application/wasm": {".wasm"},
    "application/zip": {".apk", ".whl", ".zip"},
    "font/ttf": {".ttf"},
    "image/png": {".png"},
    "text/html": {".html"},
    "text/javascript": {".js", ".mjs"},
    "text/plain": {".py", ".txt"},
}


def test_every_file_of_the_site_has_its_type_whatever_the_system_says(monkeypatch):
    site = build_site(dict.fromkeys(CORE_CHECKSUMS | WHEEL_CHECKSUMS, b"runtime"))
    # As Windows' registry may have it.
    mimetypes.init()
    for suffix in (".js", ".pdf", ".wasm"):
        monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")
    sent = defaultdict(set)
    with served(site) as (url, _):
        for name in site:
            sent[get(url, f"/{name}")[1].get_content_type()].add(PurePosixPath(name).suffix)
    assert sent == TYPES

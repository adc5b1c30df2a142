"""Serves a site from memory, compressed. No request ever touches the disk."""

import gzip
import hashlib
import re
from pathlib import PurePosixPath
from typing import NamedTuple

from aiohttp import web

# A folder named after a hash of its content never changes, so a browser may keep it for good.
_HASHED_FOLDER = re.compile(r"(page|runtime)-[0-9a-f]+/")
# Not from `mimetypes`, which on Windows asks the registry and may call a script plain text.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".wasm": "application/wasm",
    ".png": "image/png",
    ".ttf": "font/ttf",
    ".txt": "text/plain; charset=utf-8",
    ".py": "text/plain; charset=utf-8",
    ".pdf": "application/pdf",
    ".zip": "application/zip",
    ".whl": "application/zip",
    # pygbag's name for a zip. Android must not offer to install it.
    ".apk": "application/zip",
}
_ACCEPTS_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))", re.IGNORECASE)


class _Resource(NamedTuple):
    plain: bytes
    compressed: bytes
    etag: str
    headers: dict[str, str]


def _prepare(name: str, content: bytes) -> _Resource:
    etag = hashlib.sha256(content).hexdigest()[:32]
    headers = {
        "Content-Type": _TYPES.get(PurePosixPath(name).suffix, "application/octet-stream"),
        "Cache-Control": "max-age=31536000, immutable"
        if _HASHED_FOLDER.match(name)
        else "no-cache",
        "ETag": f'W/"{etag}"',
        "Vary": "Accept-Encoding",
        "X-Content-Type-Options": "nosniff",
    }
    return _Resource(content, gzip.compress(content, 6, mtime=0), etag, headers)


def make_app(site: dict[str, bytes]) -> web.Application:
    resources = {name: _prepare(name, content) for name, content in site.items()}

    async def answer(request: web.Request) -> web.Response:
        resource = resources.get(request.match_info["name"] or "index.html")
        if resource is None:
            raise web.HTTPNotFound
        if any(tag.value == resource.etag for tag in request.if_none_match or ()):
            return web.Response(status=304, headers=resource.headers)
        if _ACCEPTS_GZIP.search(request.headers.get("Accept-Encoding", "")):
            headers = resource.headers | {"Content-Encoding": "gzip"}
            return web.Response(body=resource.compressed, headers=headers)
        return web.Response(body=resource.plain, headers=resource.headers)

    app = web.Application()
    app.router.add_get("/{name:.*}", answer)
    return app

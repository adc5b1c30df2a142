"""Puts the site together. Addresses are relative, and change whenever their content does."""

import hashlib
import html
import json
import re
from functools import cache

from cli.paper.ready_made import ready_made
from cli.site.app_icons import home_screen_icons, icon
from cli.site.packing import ARCHIVE, run_pygbag
from cli.site.sources import FONT, PAGE, Files, client_files, page_text
from host.base import MAX_FILE_BYTES
from scenes.engine.i18n import languages
from scenes.splash import sentences

_HASH_LENGTH = 12


def build_site(runtime: Files | None, client: Files | None = None) -> Files:
    """The site's files: self-contained with a runtime, and else on pygbag's from its CDN."""
    loader = "pygbag" if runtime is None else "pyodide"
    page, page_files = _hashed_folder("page", _page_files(loader))
    built = run_pygbag(client or client_files(), _template(loader, page), icon(96))
    files = built | page_files | home_screen_icons()
    files |= {name: (PAGE / name).read_bytes() for name in ("manifest.webmanifest", "licences.txt")}

    archive = f"{ARCHIVE}?v={_short_hash({ARCHIVE: files[ARCHIVE]})}"
    facts: dict[str, object] = {
        "maxFileBytes": MAX_FILE_BYTES,
        "sentences": {language: sentences(language) for language in languages()},
    }
    if runtime is not None:
        folder, runtime_files = _hashed_folder("runtime", runtime)
        files |= runtime_files
        customizer = f"{page}/pyodide/sitecustomize.py"
        sizes = {name: len(files[name]) for name in (*runtime_files, customizer)}
        facts |= {
            "runtime": folder,
            "wheel": next(name for name in runtime_files if name.endswith(".whl")),
            "archive": archive,
            "sitecustomize": customizer,
            "sizes": sizes | {archive: len(files[ARCHIVE])},
        }

    worker = page_text("sw.js")
    version = _short_hash(files | {"sw.js": worker.encode()})
    checksums = {
        archive if name == ARCHIVE else name: hashlib.sha256(content).hexdigest()
        for name, content in files.items()
        if name != "index.html"
    }
    site = json.dumps(facts | {"version": version}).replace("<", "\\u003c")
    files["index.html"] = _fill(files["index.html"].decode(), site=site, archive=archive).encode()
    files["sw.js"] = _fill(worker, version=version, files=json.dumps(checksums, indent=2)).encode()
    # After the worker's list is made, so that no phone downloads the paper unasked.
    return files | _paper()


@cache
def _paper() -> Files:
    return ready_made()


def _page_files(loader: str) -> Files:
    paths = [path for folder in ("shell", loader) for path in sorted((PAGE / folder).iterdir())]
    scripts = {
        path.relative_to(PAGE).as_posix(): path.read_bytes()
        for path in paths
        if path.suffix in (".js", ".py")
    }
    return scripts | {"font.ttf": FONT.read_bytes()}


def _template(loader: str, page: str) -> str:
    """The template of index.html, with all that the first paint needs inline."""
    preloads = [
        f'<link rel="modulepreload" href="{page}/{name}">'
        for name in _page_files(loader)
        if name.endswith(".js")
    ]
    template = _fill(
        page_text("index.html"),
        style=page_text("page.css"),
        picture=f'<div id="picture">{page_text("picture.svg")}</div>',
        splash=page_text("splash.js"),
        noscript="".join(
            f'<p lang="{language}">{html.escape(sentences(language)["noscript"])}</p>'
            for language in languages()
        ),
        preloads="\n".join(preloads),
        runtime=page_text(f"{loader}/runtime.html"),
    )
    return _fill(template, page=page)


def _fill(text: str, **values: str) -> str:
    return re.sub(r"@@(\w+)@@", lambda blank: values.get(blank[1], blank[0]), text)


def _hashed_folder(prefix: str, files: Files) -> tuple[str, Files]:
    folder = f"{prefix}-{_short_hash(files)}"
    return folder, {f"{folder}/{name}": content for name, content in files.items()}


def _short_hash(files: Files) -> str:
    digest = hashlib.sha256()
    for name, content in sorted(files.items()):
        digest.update(name.encode() + b"\0" + hashlib.sha256(content).digest())
    return digest.hexdigest()[:_HASH_LENGTH]

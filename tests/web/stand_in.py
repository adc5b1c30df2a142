"""Serves a page that was built for pygbag's CDN, with a local stand-in for that CDN."""

from contextlib import contextmanager
from pathlib import Path

from tests.web.hosting import PlainHost

CDN = "https://pygame-web.github.io/cdn/0.9.3/"


@contextmanager
def with_stand_in(site, runtime):
    """Yields the site's host, and the stand-in's."""
    here = Path(__file__).parent
    wheel = next(name for name in runtime if name.endswith(".whl")).encode()
    files = runtime | {
        "pythons.js": (here / "pygbag_stand_in.js").read_bytes().replace(b"WHEEL", wheel),
        "stand_in.py": (here / "pygbag_stand_in.py").read_bytes(),
    }
    with PlainHost(files, "/cdn/", knows_wasm=True) as cdn:
        page = site["index.html"].replace(CDN.encode(), cdn.url.encode())
        assert b"pygame-web.github.io" not in page
        with PlainHost(site | {"index.html": page}) as host:
            yield host, cdn

"""The page's own LZMA decoder, against Python's encoder."""

import hashlib
import lzma
from random import Random

import pytest

from cli.site.packing import ARCHIVE, BUNDLE, _compressed, _stored
from tests.web.hosting import PlainHost
from tests.web.test_building import unpacked

DIGEST = """async (script) => {
  const { bundleIn } = await import(script);
  const archive = new Uint8Array(await (await fetch("archive")).arrayBuffer());
  const bundle = await bundleIn(archive).catch((error) => error);
  return bundle.message ?? [...new Uint8Array(await crypto.subtle.digest("SHA-256", bundle))];
}"""


@pytest.fixture
def digest_of(browser, cdn_site):
    script = next(name for name in cdn_site if name.endswith("/archive.js"))
    with PlainHost(cdn_site | {"index.html": b""}) as host, browser.new_page() as page:
        page.goto(host.url)

        def digest_of(packed):
            host.files["archive"] = _stored({f"assets/{BUNDLE}": packed})
            return page.evaluate(DIGEST, host.url + script)

        yield digest_of


def test_every_byte_comes_back(digest_of, cdn_site):
    odd_ones = b"", b"x", bytes(1_000_000), Random(1).randbytes(50_000) * 3
    for packed in (unpacked(cdn_site[ARCHIVE])[BUNDLE], *map(_compressed, odd_ones)):
        assert digest_of(packed) == list(hashlib.sha256(lzma.decompress(packed)).digest())


def test_a_damaged_archive_is_refused(digest_of, cdn_site):
    packed = unpacked(cdn_site[ARCHIVE])[BUNDLE]
    for damaged in (packed[:-1000], packed[:5000] + b"oops" + packed[5004:]):
        assert "archive is damaged" in digest_of(damaged)

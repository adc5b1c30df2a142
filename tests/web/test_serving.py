"""`pushpop serve`."""

import gzip
import http.client
import re
import socket
import subprocess
import sys
from contextlib import closing

import pytest

from cli.main import main
from cli.site import announcement as invitations
from cli.site.announcement import invitation
from cli.site.sources import ROOT
from tests.web.hosting import served

SITE = {"index.html": b"<p>" * 500, "runtime-0123456789ab/python.wasm": b"\0asm" * 500}


def get(url, path, method="GET", **headers):
    with closing(http.client.HTTPConnection(url.split("/")[2], timeout=30)) as connection:
        names = {name.replace("_", "-"): value for name, value in headers.items()}
        connection.request(method, path, headers=names)
        response = connection.getresponse()
        return response.status, response.headers, response.read()


@pytest.fixture(scope="module")
def url():
    with served(SITE) as (url, _):
        yield url


def test_files_are_compressed_for_those_who_can_unpack_them(url):
    _, headers, body = get(url, "/runtime-0123456789ab/python.wasm", Accept_Encoding="gzip, br")
    assert gzip.decompress(body) == b"\0asm" * 500
    assert headers["Content-Type"] == "application/wasm"
    assert "immutable" in headers["Cache-Control"]
    for refusal in ("identity", "gzip;q=0"):
        assert get(url, "/?seed=7", Accept_Encoding=refusal)[2] == SITE["index.html"]


def test_the_page_is_checked_on_every_visit_but_sent_once(url):
    _, headers, _ = get(url, "/")
    assert headers["Cache-Control"] == "no-cache"
    assert get(url, "/", If_None_Match=headers["ETag"])[::2] == (304, b"")


def test_only_the_sites_files_are_served(url):
    for path in (
        "/pyproject.toml",
        "/../pyproject.toml",
        "/%2e%2e/LICENSE",
        "/runtime-0123456789ab/",
    ):
        assert get(url, path)[0] == 404
    assert get(url, "/", "POST")[0] == 405


def test_the_command_serves_this_computer_only_and_says_how_to_let_phones_in(runtime_folder, site):
    code = "import sys; from cli.main import main; sys.exit(main())"
    arguments = ["serve", "--port", "0", "--runtime", runtime_folder]
    with subprocess.Popen(
        [sys.executable, "-X", "utf8", "-c", code, *arguments],
        cwd=ROOT,
        stdout=subprocess.PIPE,
        encoding="utf-8",
    ) as server:
        try:
            url = re.fullmatch(
                r"PushPop is at (http://127\.0\.0\.1:\d+/)\n", server.stdout.readline()
            )[1]
            assert get(url, "/")[2] == site["index.html"]
        finally:
            server.terminate()
        rest = server.stdout.read()
    assert "█" in rest and "--host 0.0.0.0" in rest


def test_a_busy_port_and_an_empty_host_are_explained(capsys, tmp_path):
    runtime = ["--runtime", str(tmp_path)]
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        assert main(["serve", "--port", port, *runtime]) == 2
    assert (
        f"can't listen on 127.0.0.1 port {port} (it is already in use)" in capsys.readouterr().err
    )
    assert main(["serve", "--host", "", *runtime]) == 2
    assert "--host is empty" in capsys.readouterr().err


def test_on_every_network_the_invitation_gives_the_address_that_a_phone_needs(monkeypatch):
    monkeypatch.setattr(invitations, "network_address", lambda: "192.168.1.20")
    assert invitation("0.0.0.0", 8000, "utf-8").startswith(
        "PushPop is at http://192.168.1.20:8000/\n"
    )
    assert (
        invitation("::1", 80, "cp1252")
        .encode("cp1252")
        .startswith(b"PushPop is at http://[::1]:80/")
    )
    monkeypatch.setattr(invitations, "network_address", lambda: None)
    assert "unknown" in invitation("0.0.0.0", 8000, "utf-8")

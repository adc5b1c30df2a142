"""`pushpop serve` as a process: on its own, and as the desktop game's child."""

import re
import socket
import subprocess
import sys
import urllib.error
import urllib.request

import pytest

from game.rooms.values import Kind, Setup
from host.desktop_server import DesktopServer, ServerState
from tests.cli.command import PUSHPOP
from tests.server.network import Network
from tests.web.conftest import runtime_folder

__all__ = ["runtime_folder"]

PARENT = """
import time
from host.desktop_server import DesktopServer
server = DesktopServer("127.0.0.1", 0)
while not server.poll():
    time.sleep(0.01)
print(server.local_address, flush=True)
time.sleep(60)
"""


@pytest.fixture
def net(home, monkeypatch):
    # An empty mirror: the runtime can't be had, and nothing is downloaded.
    monkeypatch.setenv("PUSHPOP_RUNTIME_URL", home.as_uri())
    network = Network(home)
    yield network
    network.close()


def wait(net, server, condition):
    net.until(lambda: server.poll() is not None and condition())


def get(address):
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(address) as answer:
        return answer.read()


def port_of(address):
    return int(address.strip("/\n").rpartition(":")[2])


def test_with_a_busy_port_and_no_runtime_it_still_hosts_rooms(net):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        server = DesktopServer("127.0.0.1", busy.getsockname()[1])
        try:
            wait(net, server, lambda: server.has_site is not None)
            assert (server.state, server.has_site) == (ServerState.READY, False)
            assert "runtime" in server.why
            net.port = port_of(server.local_address)
            assert net.port > busy.getsockname()[1]
            assert net.table(2, Setup(Kind.PUSHPOP, 2))[1].room.you.seat == 1
            with pytest.raises(urllib.error.HTTPError, match="503"):
                get(server.local_address)
        finally:
            server.stop()
    net.until(lambda: all(each.status.name == "RECONNECTING" for each in net.clients))


def test_it_says_why_it_cannot_start(net):
    server = DesktopServer(" ")
    wait(net, server, lambda: server.state is ServerState.STOPPED)
    assert "--host is empty" in server.why


def test_it_ends_when_its_parent_is_killed(net):
    with subprocess.Popen(
        [sys.executable, "-c", PARENT], stdout=subprocess.PIPE, text=True
    ) as game:
        try:
            net.port = port_of(game.stdout.readline())
            host = net.create(Setup(Kind.PUSHPOP, 2))
        finally:
            game.kill()
    net.until(lambda: host.status.name == "RECONNECTING")
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", net.port))


@pytest.mark.parametrize("as_child", [False, True])
def test_the_site_and_its_rooms_share_a_port(net, home, runtime_folder, as_child):
    command = [*PUSHPOP, "serve", "--port", "0", "--runtime", str(runtime_folder)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command + ["--child"] * as_child, **pipes) as server:
        try:
            address = re.search(rb"http://[0-9.:]+/", server.stdout.readline())[0].decode()
            assert not as_child or server.stdout.readline() == b'{"event": "site"}\n'
            net.port = port_of(address)
            code = net.create(Setup(Kind.PUSHPOP, 2)).room.code
            assert b"<canvas" in get(address)
            [journal] = home.rglob(f"{code}.jsonl")
            with pytest.raises(urllib.error.HTTPError, match="404"):
                get(address + journal.relative_to(home).as_posix())
        finally:
            server.kill()

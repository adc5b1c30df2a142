"""A Python with no root certificates of its own, as python.org's for macOS, uses the system's."""

import asyncio
import hashlib
import shutil
import socket
import ssl
import subprocess
import sys

import pytest
from aiohttp import web

from cli.site.runtime import Release, fetch_runtime
from game.errors import PushPopError
from host.desktop_socket import DesktopSocket
from host.sockets import SocketState

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or not shutil.which("openssl"),
    reason="needs openssl, and Linux, where a file can stand in for the system's certificates",
)
WHEEL = b"wheel"
SELF_SIGNED = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 "
    "-subj /CN=test -addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out certificate.pem"
)


@pytest.fixture
def system_roots(monkeypatch, tmp_path):
    """The files in which the system keeps its certificates. Python's own are gone."""
    subprocess.run(SELF_SIGNED.split(), cwd=tmp_path, capture_output=True, check=True)
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "nowhere"))
    monkeypatch.setenv("SSL_CERT_DIR", str(tmp_path / "nowhere"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    roots = []
    monkeypatch.setattr("truststore._openssl._CA_FILE_CANDIDATES", roots)
    return roots


async def send_wheel(_):
    return web.Response(body=WHEEL)


async def greet(request):
    link = web.WebSocketResponse()
    await link.prepare(request)
    await link.send_str("hello")
    await link.close()
    return link


def visit_tls_server(folder, visit):
    async def serve():
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(folder / "certificate.pem", folder / "key.pem")
        app = web.Application()
        app.add_routes([web.get("/pygame.whl", send_wheel), web.get("/rooms", greet)])
        runner = web.AppRunner(app)
        await runner.setup()
        listener = socket.create_server(("127.0.0.1", 0))
        await web.SockSite(runner, listener, ssl_context=context).start()
        try:
            return await asyncio.wait_for(visit(f"127.0.0.1:{listener.getsockname()[1]}"), 60)
        finally:
            await runner.cleanup()

    return asyncio.run(serve())


def test_the_runtime_comes_only_from_a_server_that_the_system_trusts(system_roots, tmp_path):
    async def download(address):
        release = Release(f"https://{address}/", {"pygame.whl": hashlib.sha256(WHEEL).hexdigest()})
        return await asyncio.to_thread(fetch_runtime, release, tmp_path / "cache")

    with pytest.raises(PushPopError, match="certificate verify failed"):
        visit_tls_server(tmp_path, download)
    system_roots.append(tmp_path / "certificate.pem")
    assert visit_tls_server(tmp_path, download) == {"pygame.whl": WHEEL}


def test_a_room_is_joined_only_on_a_server_that_the_system_trusts(system_roots, tmp_path):
    async def listen(address):
        link = DesktopSocket(f"wss://{address}/rooms")
        while link.state is not SocketState.CLOSED:
            await asyncio.sleep(0.01)
        return link.receive()

    assert visit_tls_server(tmp_path, listen) == []
    system_roots.append(tmp_path / "certificate.pem")
    assert visit_tls_server(tmp_path, listen) == ["hello"]

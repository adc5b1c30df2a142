"""Web servers on this machine, for the browser to visit."""

import asyncio
import http.server
import mimetypes
import re
import socket
import subprocess
import sys
import threading
from contextlib import contextmanager

from aiohttp import web

from cli.site.sources import ROOT
from server.site import make_app


class PlainHost:
    """A poor static host: a sub-path, no compression, no caching, no type for .wasm or .mjs."""

    def __init__(self, files, path="/school/games/pushpop/", knows_wasm=False):
        self.files = files
        self.path = path
        self.unknown_types = () if knows_wasm else (".wasm", ".mjs")
        self.requests = []
        # Each request's whole address and headers.
        self.heard = []
        self.reachable = True
        # A name listed here stops half-way, until its event is set.
        self.stalls = {}

    def __enter__(self):
        host = self

        class Handler(http.server.BaseHTTPRequestHandler):
            def do_GET(self):
                if host.reachable:
                    host._answer(self)

            def log_message(self, *_):
                pass

        self._server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self._server.handle_error = lambda *_: None  # The browser hung up.
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()
        self.url = f"http://127.0.0.1:{self._server.server_port}{self.path}"
        return self

    def __exit__(self, *_):
        for stall in self.stalls.values():
            stall.set()
        self._server.shutdown()
        self._server.server_close()

    def _answer(self, request):
        name = request.path.split("?")[0].removeprefix(self.path) or "index.html"
        self.requests.append(name)
        self.heard.append(f"{request.path} {request.headers}")
        if name not in self.files:
            request.send_error(404)
            return
        content = self.files[name]
        known = None if name.endswith(self.unknown_types) else mimetypes.guess_type(name)[0]
        request.send_response(200)
        request.send_header("Content-Type", known or "application/octet-stream")
        request.send_header("Content-Length", str(len(content)))
        request.send_header("Access-Control-Allow-Origin", "*")
        request.end_headers()
        half = len(content) // 2
        request.wfile.write(content[:half])
        if name in self.stalls:
            self.stalls[name].wait()
        request.wfile.write(content[half:])


@contextmanager
def served(site):
    """As `pushpop serve` does it. Yields the address, and a list of each response's bytes."""
    sent = []

    async def count(_, response):
        sent.append(response.content_length or 0)

    app = make_app(site)
    app.on_response_prepare.append(count)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
    loop = asyncio.new_event_loop()
    thread = threading.Thread(target=loop.run_forever, daemon=True)
    thread.start()

    def wait_for(coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, loop).result()

    with socket.create_server(("127.0.0.1", 0)) as listener:
        wait_for(runner.setup())
        wait_for(web.SockSite(runner, listener).start())
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}/", sent
        finally:
            wait_for(runner.cleanup())
            loop.call_soon_threadsafe(loop.stop)
            thread.join()
            loop.close()


@contextmanager
def pushpop_serve(runtime_folder):
    start = "import sys; from cli.main import main; sys.exit(main())"
    arguments = ["serve", "--host", "127.0.0.1", "--port", "0", "--runtime", str(runtime_folder)]
    with subprocess.Popen(
        [sys.executable, "-X", "utf8", "-c", start, *arguments],
        cwd=ROOT,
        stdout=subprocess.PIPE,
        encoding="utf-8",
    ) as server:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
        finally:
            server.terminate()

"""`pushpop serve --child`: reports in JSON lines, and ends when its standard input does."""

import asyncio
import ipaddress
import json
import os
import socket
import threading
from collections.abc import Callable
from contextlib import suppress

from aiohttp import web

from cli.site.announcement import network_address
from game.errors import PushPopError

_NO_SITE = "This PushPop has no site for browsers just now. Try again soon, or join from the app."


def report(event: str, **fields: object) -> None:
    # Nobody is left to tell if the parent has gone, and `watch` then ends the server.
    with suppress(OSError):
        os.write(1, json.dumps({"event": event, **fields}).encode() + b"\n")


async def serve_for_parent(
    app: web.Application,
    listener: socket.socket,
    make_site: Callable[[], web.Application],
) -> None:
    """Serves the rooms at once, and the site, which may need a download, when it is built."""
    loop, orphaned = asyncio.get_running_loop(), asyncio.Event()
    site: web.Application | None = None

    def build() -> None:
        nonlocal site
        try:
            site = make_site()
            report("site")
        except PushPopError as error:
            report("site", why=str(error))

    def watch() -> None:
        # A broken pipe means what its end means: the parent has gone.
        with suppress(OSError):
            while os.read(0, 1024):
                pass
        # The loop may have closed already.
        with suppress(RuntimeError):
            loop.call_soon_threadsafe(orphaned.set)

    async def answer(request: web.Request) -> web.StreamResponse:
        if site is None:
            # A child who typed the address early need not know how to reload.
            raise web.HTTPServiceUnavailable(text=_NO_SITE, headers={"Refresh": "5"})
        return await (await site.router.resolve(request)).handler(request)

    app.router.add_get("/{name:.*}", answer)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        await web.SockSite(runner, listener, backlog=1024).start()
        report("ready", **_addresses(*listener.getsockname()[:2]))
        for work in (watch, build):
            threading.Thread(target=work, daemon=True).start()
        await orphaned.wait()
    finally:
        await runner.cleanup()


def _addresses(bound_to: str, port: int) -> dict[str, str | None]:
    def link(host: str) -> str:
        return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"

    address = ipaddress.ip_address(bound_to)
    if not address.is_unspecified:
        return {"local": link(bound_to), "address": None if address.is_loopback else link(bound_to)}
    found = network_address()
    local = "127.0.0.1" if address.version == 4 else "::1"
    return {"local": link(local), "address": found and link(found)}

"""`pushpop serve`: builds the self-contained site, and serves it with its rooms."""

import asyncio
import errno
import logging
import os
import socket
import sys
from argparse import ArgumentParser, Namespace

from cli.arguments import whole_number
from cli.web import add_runtime_argument
from game.errors import PushPopError

_log = logging.getLogger(__name__)

_LAST_PORT = 65535
_SPARE_PORTS = 20
_OPEN_FILES = 8192


def add_arguments(parser: ArgumentParser) -> None:
    parser.epilog = (
        "For a class on one Wi-Fi: pushpop serve --host 0.0.0.0. The first run downloads the "
        "browser's runtime, and later ones need no internet."
    )
    parser.add_argument(
        "--host",
        default="127.0.0.1",
        metavar="H",
        help="the address to listen on: 0.0.0.0 lets phones in (default: %(default)s)",
    )
    parser.add_argument(
        "--port",
        type=whole_number(0, _LAST_PORT),
        default=8000,
        metavar="N",
        help="0 takes any free port (default: %(default)s)",
    )
    add_runtime_argument(parser)
    parser.add_argument(
        "--origin",
        action="append",
        default=[],
        metavar="URL",
        help="let a site hosted at this address use the rooms (may be repeated)",
    )
    parser.add_argument(
        "--behind-proxy",
        action="store_true",
        help="every request comes through a reverse proxy that adds X-Forwarded-For",
    )
    parser.add_argument(
        "--child",
        action="store_true",
        help="for programs: report in JSON lines, and stop when standard input closes",
    )


def run(args: Namespace) -> int:
    from cli.serve_child import report

    try:
        _serve(args)
    except PushPopError as error:
        if args.child:
            report("failed", why=str(error))
        raise
    return 0


def _serve(args: Namespace) -> None:
    from aiohttp import web

    from cli.serve_child import serve_for_parent
    from cli.site.announcement import invitation
    from cli.site.assembly import build_site
    from cli.site.runtime import find_runtime
    from server.access import Access
    from server.app import add_rooms
    from server.site import make_app

    def make_site() -> web.Application:
        return make_app(build_site(find_runtime(args.runtime)))

    access = Access(args.origin, args.behind_proxy)
    _allow_many_sockets()
    # First, so that a busy port is reported before any download.
    with _listen(args.host, args.port, _SPARE_PORTS if args.child else 0) as listener:
        app = web.Application() if args.child else make_site()
        add_rooms(app, access=access)
        if args.child:
            asyncio.run(serve_for_parent(app, listener, make_site))
            return
        address, port = listener.getsockname()[:2]
        welcome = invitation(address, port, sys.stdout.encoding)
        # aiohttp calls `print` once it is serving.
        web.run_app(
            app,
            sock=listener,
            access_log=None,
            shutdown_timeout=1,
            backlog=1024,
            print=lambda _: print(welcome, flush=True),
        )


def _listen(host: str, port: int, spare_ports: int) -> socket.socket:
    # To a socket, an empty name means every network.
    if not host.strip():
        raise PushPopError("--host is empty: give an address, such as 0.0.0.0")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:
        number = getattr(error, "errno", None) or 0
        if number == errno.EADDRINUSE and spare_ports and port < _LAST_PORT:
            return _listen(host, port + 1, spare_ports - 1)
        cause = os.strerror(number) if number > 0 else "no such address"
        if number == errno.EADDRINUSE:
            # Windows has no words for its sockets' errors.
            cause = "it is already in use"
        raise PushPopError(
            f"can't listen on {host:.60} port {port} ({cause}): try another --host or --port"
        ) from error


def _allow_many_sockets() -> None:
    """Raises the limit on open files, which starts at 256 on macOS and 1,024 on Linux."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _OPEN_FILES)
        if 0 <= soft < wanted:
            try:
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
            except (OSError, ValueError) as error:
                _log.warning("pushpop: only %s sockets can be open at once: %s", soft, error)

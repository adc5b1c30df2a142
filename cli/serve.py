"""`pushpop serve`: builds the self-contained site, and serves it."""

import os
import socket
import sys
from argparse import ArgumentParser, Namespace

from cli.arguments import whole_number
from cli.web import add_runtime_argument
from game.errors import PushPopError


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--host",
        default="127.0.0.1",
        metavar="H",
        help="the address to listen on: 0.0.0.0 lets phones in (default: %(default)s)",
    )
    parser.add_argument(
        "--port",
        type=whole_number(0, 65535),
        default=8000,
        metavar="N",
        help="0 takes any free port (default: %(default)s)",
    )
    add_runtime_argument(parser)


def run(args: Namespace) -> int:
    from aiohttp import web

    from cli.site.assembly import build_site
    from cli.site.invitation import invitation
    from cli.site.runtime import find_runtime
    from cli.site.server import make_app

    # First, so that a busy port is reported before any download.
    with _listen(args.host, args.port) as listener:
        app = make_app(build_site(find_runtime(args.runtime)))
        address, port = listener.getsockname()[:2]
        welcome = invitation(address, port, sys.stdout.encoding)
        # aiohttp calls `print` once it is serving.
        web.run_app(
            app,
            sock=listener,
            access_log=None,
            shutdown_timeout=1,
            print=lambda _: print(welcome, flush=True),
        )
    return 0


def _listen(host: str, port: int) -> socket.socket:
    # To a socket, an empty name means every network.
    if not host.strip():
        raise PushPopError("--host is empty: give an address, such as 0.0.0.0")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:
        number = getattr(error, "errno", None) or 0
        cause = os.strerror(number) if number > 0 else "no such address"
        raise PushPopError(
            f"can't listen on {host:.60} port {port} ({cause}): try another --host or --port"
        ) from error

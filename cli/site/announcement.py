"""What `pushpop serve` prints: where the game is, and how a phone gets there."""

import io
import ipaddress
import logging
import socket
import sys
from collections.abc import Iterable
from itertools import groupby

import segno

_log = logging.getLogger(__name__)

# Reserved for documentation. It only selects the default route: nothing is sent to it.
_ANYWHERE = ("192.0.2.1", 9)
# From the part of the 256 colours that no terminal's theme changes.
_WHITE, _ON_WHITE, _ON_BLACK = "\033[38;5;231m", "\033[48;5;231m", "\033[48;5;16m"
_PLAIN = "\033[0m"


def network_address() -> str | None:
    """This computer's address on its network, if it is on one."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect(_ANYWHERE)
            return str(probe.getsockname()[0])
    except OSError as error:
        _log.info("No default route: %s", error)
    # A network with no router has no default route.
    try:
        addresses = socket.gethostbyname_ex(socket.gethostname())[2]
    except OSError as error:
        _log.info("No name lookup for this computer: %s", error)
        return None
    return next((found for found in addresses if not found.startswith("127.")), None)


def invitation(bound_to: str, port: int, encoding: str) -> str:
    address = ipaddress.ip_address(bound_to)
    if address.is_loopback:
        advice = (
            "Only this computer can open it. "
            "For phones on the same Wi-Fi, run: pushpop serve --host 0.0.0.0"
        )
    elif not address.is_unspecified:
        advice = "On a phone on the same Wi-Fi, scan the code or type the address."
    elif found := network_address():
        return invitation(found, port, encoding)
    else:
        address = ipaddress.ip_address("127.0.0.1" if address.version == 4 else "::1")
        advice = (
            "This computer's network address is unknown: a phone needs it in place of that one."
        )
    url = f"http://[{address}]:{port}/" if address.version == 6 else f"http://{address}:{port}/"
    return f"PushPop is at {url}\n{_qr_code(url, encoding)}{advice}\nPress Ctrl+C to stop."


def _qr_code(url: str, encoding: str) -> str:
    """A QR code for a terminal, in its own colours, as a terminal's may be either way round."""
    if sys.platform == "win32":
        _allow_colours()
    code = segno.make_qr(url)
    try:
        "▀▄█".encode(encoding)
    except UnicodeEncodeError:
        lines = [_coloured_spaces(row) for row in code.matrix_iter()]
    else:
        drawing = io.StringIO()
        # Half as tall. Its blocks are the light squares.
        code.terminal(drawing, compact=True)
        lines = [_WHITE + _ON_BLACK + line for line in drawing.getvalue().splitlines()]
    return "".join(f"{line}{_PLAIN}\n" for line in lines)


def _coloured_spaces(row: Iterable[int]) -> str:
    """One code for each run of squares. More would fill a Windows pipe, and hold up the server."""
    return "".join(
        (_ON_BLACK if is_dark else _ON_WHITE) + "  " * len(list(run))
        for is_dark, run in groupby(row)
    )


if sys.platform == "win32":
    import ctypes

    def _allow_colours() -> None:
        """Tells Windows' older console to obey colour codes, which it would otherwise print."""
        standard_output, obey_codes = -11, 0b111
        kernel = ctypes.windll.kernel32
        kernel.SetConsoleMode(kernel.GetStdHandle(standard_output), obey_codes)

"""Where the room server is, and the link that brings a friend to a room."""

import re
from enum import Enum
from urllib.parse import SplitResult, quote, urlsplit

PATH = "rooms"
_SECURE = {"http": False, "ws": False, "https": True, "wss": True}
_HOST = re.compile(r"([\w.-]+|\[[0-9a-f:.]+\])(:[0-9]{1,5})?", re.IGNORECASE | re.ASCII)
_LONGEST = 300


class Unreachable(Enum):
    # There is neither a page nor a `server`.
    NO_SERVER = "no-server"
    BAD_ADDRESS = "bad-address"
    # A browser lets an https page open only wss.
    NEEDS_WSS = "needs-wss"


def socket_address(page: str | None, server: str | None = None) -> str | Unreachable:
    """`server` is a host such as 10.0.0.5:8000, or an http, https, ws or wss address."""
    secure_page = (page or "").lower().startswith("https:")
    given = (server or "").strip()
    if given and "://" not in given:
        given = ("https://" if secure_page else "http://") + given
    if not (given or page):
        return Unreachable.NO_SERVER
    parts = _split(given or re.split("[?#]", page or "")[0])
    if parts is None:
        return Unreachable.BAD_ADDRESS
    if secure_page and not _SECURE[parts.scheme]:
        return Unreachable.NEEDS_WSS
    folder = re.sub(rf"/([^/]*\.html|{PATH})?$", "", parts.path)
    return f"{'wss' if _SECURE[parts.scheme] else 'ws'}://{parts.netloc}{folder}/{PATH}"


def invitation_link(site: str, invitation: str, server: str | None = None) -> str:
    """`site` is the page that friends should open, and `server` is given if it is another's."""
    link = f"{re.split('[?#]', site)[0]}?room={invitation}"
    return f"{link}&server={quote(server, safe='')}" if server else link


def _split(address: str) -> SplitResult | None:
    try:
        parts = urlsplit(address)
        usable = parts.scheme in _SECURE and parts.port != 0 and _HOST.fullmatch(parts.netloc)
    except ValueError:
        return None
    return parts if usable and len(address) <= _LONGEST and " " not in address else None

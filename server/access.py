"""Who is calling: from which page, from which address, and whether from this very computer."""

import ipaddress
import re
from collections.abc import Sequence
from typing import NamedTuple

from aiohttp import web

from game.errors import MalformedError

_ORIGIN = re.compile(r"(https?)://([\w.-]+|\[[0-9a-f:.]+\])(?::([0-9]{1,5}))?(/\S*)?", re.ASCII)
_USUAL_PORTS = {"http": "80", "https": "443"}
_PROXY_HEADERS = ("X-Forwarded-For", "Forwarded", "X-Real-IP", "Via")

_Address = ipaddress.IPv4Address | ipaddress.IPv6Address


class Caller(NamedTuple):
    # What the limits count by.
    address: str
    # Whoever sits at the server may use its own class book.
    is_local: bool


class Access:
    def __init__(self, origins: Sequence[str] = (), behind_proxy: bool = False) -> None:
        self._behind_proxy = behind_proxy
        self._origins = {_origin(each) for each in origins}
        if bad := [each for each in origins if _origin(each) is None]:
            raise MalformedError(f"{bad[0]!r:.60} is not an origin, such as https://example.org")

    def allows(self, request: web.BaseRequest) -> bool:
        """Whether the request's page may use the rooms. One with no Origin is not a browser's."""
        if "Origin" not in request.headers:
            return True
        schemes = ("http", "https") if self._behind_proxy else ("http",)
        own = {_origin(f"{scheme}://{request.headers.get('Host', '')}") for scheme in schemes}
        origin = _origin(request.headers["Origin"])
        return origin is not None and origin in own | self._origins

    def caller(self, request: web.BaseRequest) -> Caller:
        address = _address(request.remote or "")
        if self._behind_proxy:
            # The proxy adds the last. Any before it are the caller's own claim.
            forwarded = ",".join(request.headers.getall("X-Forwarded-For", ()))
            address = _address(forwarded.rpartition(",")[2]) or address
        counted = str(address)
        if address and address.version == 6:
            # One subscriber has all of these.
            counted = str(ipaddress.ip_network((int(address), 64), strict=False))
        return Caller(counted, self._is_local(request, address))

    def _is_local(self, request: web.BaseRequest, address: _Address | None) -> bool:
        # Through a proxy, the whole world seems to be local.
        if self._behind_proxy or self._origins or any(h in request.headers for h in _PROXY_HEADERS):
            return False
        reached = request.get_extra_info("sockname")
        is_own = address and (address.is_loopback or (reached and address == _address(reached[0])))
        # Anyone can point a name of theirs at this computer, and have its browser call it.
        name = re.sub(r":[0-9]+$", "", request.headers.get("Host", "")).strip("[]")
        return bool(is_own and (name == "localhost" or _address(name)))


def _origin(text: str) -> str | None:
    found = _ORIGIN.fullmatch(text.lower())
    return found and f"{found[1]}://{found[2]}:{found[3] or _USUAL_PORTS[found[1]]}"


def _address(text: str) -> _Address | None:
    try:
        address = ipaddress.ip_address(text.strip())
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address

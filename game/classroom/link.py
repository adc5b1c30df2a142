"""Class mode's links: the one that carries a code, and the way back after a reload."""

import re
from enum import StrEnum

_ADDRESS = re.compile(
    r"(?P<scheme>https?://)?(?P<host>[a-z0-9][a-z0-9.-]*(:[0-9]{1,5})?)"
    r"(?P<path>/[\w./~%+@-]*)?([?#]\S*)?",
    re.IGNORECASE | re.ASCII,
)
_LOCAL = re.compile(r"[0-9.]+|[^.]+|.*\.local|.*:[0-9]+", re.IGNORECASE)
_THIS_MACHINE = re.compile(r"https?://(localhost|127[0-9.]+|\[::1\])([:/]|$)")


class ClassPage(StrEnum):
    """The value of `?class` in the address, unless it names a game. Any other is taken as MORE."""

    FRONT = ""
    MORE = "more"
    LESSON = "lesson"
    CODE = "code"
    CLASSES = "classes"
    HOMEWORK = "homework"
    RESULTS = "results"
    PAPER = "paper"


def site_address(typed: str) -> str | None:
    """The page's address without its query, or None if this is not one."""
    found = _ADDRESS.fullmatch(typed.strip())
    if found is None:
        return None
    # A server on the school's own network has no certificate.
    usual = "http://" if _LOCAL.fullmatch(found["host"]) else "https://"
    return f"{(found['scheme'] or usual).lower()}{found['host']}{found['path'] or '/'}"


def reaches_others(address: str | None) -> bool:
    """Whether a pupil's device could open this address."""
    return address is not None and not _THIS_MACHINE.match(address)


def link_to(address: str, code: str, hides_rummy: bool) -> str:
    link = f"{address}?code={code}"
    return f"{link}&hide=rummy21" if hides_rummy else link

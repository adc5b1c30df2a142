"""Strict readers for JSON values from outside. Each returns its type, or says what is wrong."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from game.errors import MalformedError, PushPopError

# Control characters and lone surrogates upset terminals, fonts and encoders.
_UNSHOWABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


def as_object(value: object, what: str) -> Mapping[str, object]:
    if not isinstance(value, dict):
        raise wrong(what, "an object", value)
    return value


def as_list(value: object, what: str, most: int) -> list[object]:
    if not isinstance(value, list):
        raise wrong(what, "a list", value)
    if len(value) > most:
        raise MalformedError(f"{what} may have {most:,} items at most, not {len(value):,}")
    return value


def as_int(value: object, what: str, least: int = 0, most: int = 2**53) -> int:
    # To Python, True is an int.
    if type(value) is not int:
        raise wrong(what, "a whole number", value)
    if not least <= value <= most:
        bound = f"at least {least:,}" if value < least else f"at most {most:,}"
        raise wrong(what, bound, value)
    return value


def as_text(value: object, what: str, longest: int) -> str:
    """One line of text."""
    if not isinstance(value, str):
        raise wrong(what, "text", value)
    if len(value) > longest:
        raise MalformedError(f"{what} may have {longest:,} characters at most, not {len(value):,}")
    if _UNSHOWABLE.search(value):
        raise wrong(what, "text without control characters", value)
    return value


def required(fields: Mapping[str, object], name: str) -> object:
    if name not in fields:
        raise MalformedError(f'"{name}" is missing')
    return fields[name]


@contextmanager
def located(place: str) -> Iterator[None]:
    """Put `place` before the message of any error raised inside."""
    try:
        yield
    except PushPopError as error:
        error.args = (f"{place}: {error}",)
        raise


def wrong(what: str, expected: str, value: object) -> MalformedError:
    if isinstance(value, list | dict):
        found = "a list" if isinstance(value, list) else "an object"
    else:
        found = f"{json.dumps(value, default=repr):.40}"
    return MalformedError(f"{what} must be {expected}, not {found}")

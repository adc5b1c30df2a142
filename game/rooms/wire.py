"""The protocol's values as JSON and back, led by their type annotations.

A dataclass is an object whose "type" is its class's name, as in "stand-in". A NamedTuple is an
object without one. A field that has its default is left out.
"""

import json
import re
from collections.abc import Callable, Mapping
from dataclasses import MISSING, fields, is_dataclass
from datetime import date
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, NamedTuple, Union, get_args, get_origin, get_type_hints

from game.core.fields import as_int, as_list, as_object, as_text, required
from game.errors import MalformedError
from game.maths.cards import Card, parse_card
from game.progress import codec
from game.progress.player import Player
from game.pushpop.record import rules_from_json, rules_to_json
from game.pushpop.rules import Rules, preset
from game.rummy21 import cards as playing_cards

_Reader = Callable[[object, str], Any]
_LONGEST_TEXT, _LONGEST_LIST = 1_000, 100_000
_PLAIN = frozenset({NoneType, int, str, bool})
_compact = json.JSONEncoder(separators=(",", ":"), ensure_ascii=False).encode


class Most(NamedTuple):
    """Annotates the bounds of a number, or the greatest length of a text or a list."""

    most: int
    least: int = 0


class Matching(NamedTuple):
    pattern: str
    description: str


def to_text(value: object, **more: object) -> str:
    return _compact(encode(value) | more)


def from_text(text: str) -> dict[str, object]:
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        raise MalformedError("a message must be JSON") from None
    return dict(as_object(value, "a message"))


def encode(value: object) -> Any:
    kind: type = type(value)
    return value if kind in _PLAIN else _writer(kind)(value)


def decode(kind: Any, value: object, strict: bool = True) -> Any:
    """Raises PushPopError. Unless `strict`, fields that a later release added are passed over."""
    return _reader(kind, strict)(value, "a message")


@cache
def tag(kind: type) -> str:
    return re.sub("(?<=.)(?=[A-Z])", "-", kind.__name__).lower()


@cache
def _defaults(kind: Any) -> Mapping[str, object]:
    if is_dataclass(kind):
        return {field.name: field.default for field in fields(kind)}
    return {name: kind._field_defaults.get(name, MISSING) for name in kind._fields}


@cache
def _writer(kind: Any) -> Callable[[Any], Any]:
    if kind is tuple:
        return lambda items: [encode(item) for item in items]
    if kind in (Card, playing_cards.Card, date):
        return str
    if issubclass(kind, Enum):
        return lambda member: member.value
    if kind is Rules:
        return lambda rules: rules.preset or rules_to_json(rules)
    if kind is Player:
        return codec.to_json
    defaults, name = _defaults(kind).items(), tag(kind)
    head = {"type": name} if is_dataclass(kind) else {}
    return lambda value: (
        head
        | {
            name: encode(item)
            for name, usual in defaults
            if (item := getattr(value, name)) != usual
        }
    )


@cache
def _reader(kind: Any, strict: bool) -> _Reader:
    limit = None
    if get_origin(kind) is Annotated:
        kind, limit = get_args(kind)
    if isinstance(limit, Matching):
        return lambda value, what: _matching(value, what, limit)
    if kind is int:
        most, least = limit or Most(2**53)
        return lambda value, what: as_int(value, what, least, most)
    if kind is str:
        return lambda value, what: as_text(value, what, limit.most if limit else _LONGEST_TEXT)
    if kind in _LEAVES:
        return _LEAVES[kind]
    if get_origin(kind) is tuple:
        item, most = _reader(get_args(kind)[0], strict), limit.most if limit else _LONGEST_LIST
        return lambda value, what: tuple(
            [item(each, f"each of {what}") for each in as_list(value, what, most)]
        )
    if get_origin(kind) in (Union, UnionType):
        return _union_reader(get_args(kind), strict)
    if issubclass(kind, Enum):
        return lambda value, _: codec.as_member(value, kind)
    return _object_reader(kind, strict)


def _union_reader(kinds: tuple[Any, ...], strict: bool) -> _Reader:
    if NoneType in kinds:
        present = _reader(kinds[0], strict)
        return lambda value, what: None if value is None else present(value, what)
    readers = {tag(kind): _reader(kind, strict) for kind in kinds}

    def read(value: object, what: str) -> Any:
        name = as_text(required(as_object(value, what), "type"), '"type"', 40)
        if name not in readers:
            raise MalformedError(f'"type" must be one of {", ".join(readers)}, not {name!r}')
        return readers[name](value, what)

    return read


def _object_reader(kind: Any, strict: bool) -> _Reader:
    hints, defaults = get_type_hints(kind, include_extras=True), _defaults(kind)
    readers = {name: _reader(hints[name], strict) for name in defaults}
    known = {*readers, "type"} if is_dataclass(kind) else set(readers)

    def read(value: object, what: str) -> Any:
        given = as_object(value, what)
        if strict and (unknown := given.keys() - known):
            raise MalformedError(f"{what} has no field called {min(unknown)!a:.40}")
        return kind(
            **{
                name: reader(required(given, name), f'"{name}"')
                for name, reader in readers.items()
                if name in given or defaults[name] is MISSING
            }
        )

    return read


def _matching(value: object, what: str, shape: Matching) -> str:
    if not isinstance(value, str) or not re.fullmatch(shape.pattern, value):
        raise MalformedError(f"{what} must be {shape.description}")
    return value


def _day(value: object, what: str) -> date:
    try:
        return date.fromisoformat(as_text(value, what, 10))
    except ValueError:
        raise MalformedError(f"{what} must be a date") from None


_LEAVES: Mapping[object, _Reader] = {
    bool: codec.as_flag,
    date: _day,
    Card: lambda value, _: parse_card(value),
    playing_cards.Card: lambda value, _: playing_cards.parse_card(value),
    Player: lambda value, _: codec.from_json(value),
    Rules: lambda value, _: preset(value) if isinstance(value, str) else rules_from_json(value),
}

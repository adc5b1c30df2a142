"""Values as JSON and back, led by their type annotations.

| annotation                     | JSON                                                        |
| a NamedTuple or a dataclass    | an object, without the fields that have their default       |
| a class that is `@stored`      | an object with every field, and a version once it changes   |
| a class that is `@tagged`      | an object whose "type" tells it from the rest of a union    |
| a plain base class             | any of its `@tagged` subclasses that has been imported      |
| a class with `from_json`       | whatever its `to_json` gives                                |
| a tuple or a frozenset         | a list                                                      |
| a Mapping                      | an object                                                   |
| a `Number`                     | itself if it is a counting number, else text such as "-0.5" |
| an Enum, a date                | its value, its ISO text                                     |
| `object` or `Any`              | any JSON, which is left for the caller to read              |

`Annotated` adds the marks below. Reading raises PushPopError, and nothing else.
"""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import MISSING, dataclass, field, fields, is_dataclass
from datetime import date
from enum import Enum, auto
from functools import cache
from operator import methodcaller
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Generic,
    NamedTuple,
    TypeVar,
    Union,
    dataclass_transform,
    get_args,
    get_origin,
    get_type_hints,
)

from game.core.fields import as_int, as_list, as_object, as_text, required, wrong
from game.errors import MalformedError, NewerError
from game.maths.numbers import Number, decimal_text, parse_number

T = TypeVar("T")
# Leads from the JSON of one version to that of the next. It is given a copy of the top level.
Migration = Callable[[dict[str, Any]], dict[str, Any]]
# The text says what is being read, for the message of an error.
_Reader = Callable[[Any, str], Any]
_Writer = Callable[[Any], Any]

_LARGEST_NUMBER, _LONGEST_TEXT, _LONGEST_LIST = 2**53, 1_000, 100_000
_tags: dict[type, str] = {}
_migrations: dict[type, Sequence[Migration]] = {}
_compact = json.JSONEncoder(separators=(",", ":"), ensure_ascii=False).encode


class Most(NamedTuple):
    """Bounds a number, or the length of a text, a list or a mapping. `least` is for numbers."""

    most: int
    least: int = 0


class Matching(NamedTuple):
    """The shape of a text."""

    pattern: str
    description: str


class Called(NamedTuple):
    """A field's name in JSON, where that is not its name in Python."""

    name: str


class Via(NamedTuple):
    """Keeps a value as one of another kind."""

    kind: Any
    read: Callable[[Any], Any]
    write: Callable[[Any], Any]


class Checked(NamedTuple):
    """Passes what was read through a function, which returns it or raises PushPopError."""

    check: Callable[[Any], Any]


class Mark(Enum):
    # The fields of a NamedTuple are a list, in their order.
    ROW = auto()
    # A field that is always written may still be missing. It then has its default, or None.
    OPTIONAL = auto()


# As text, because JavaScript rounds a large number.
Seed = Annotated[int, Via(Annotated[str, Matching("-?[0-9]{1,100}", "a whole number")], int, str)]


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def tagged(name: str) -> Callable[[type[T]], type[T]]:
    """Makes a frozen dataclass whose "type" in JSON is `name`. A name must never change."""

    def declare(kind: type[T]) -> type[T]:
        _tags[kind] = name
        return dataclass(frozen=True)(kind)

    return declare


def stored(*migrations: Migration) -> Callable[[type[T]], type[T]]:
    """Declares a class whose fields are all written and all required, so defaults may change.

    Each migration is one step of version. From the first, the object holds its own "version".
    """

    def declare(kind: type[T]) -> type[T]:
        _migrations[kind] = migrations
        return kind

    return declare


def adding(**values: object) -> Migration:
    """The usual migration: it gives new fields, as JSON, to what was stored without them."""
    return lambda old: values | old


@dataclass(frozen=True)
class Format(Generic[T]):
    """A kind of document, whose name and version are kept beside its value."""

    name: str
    kind: type[T]
    migrations: Sequence[Migration] = ()

    @property
    def version(self) -> int:
        return len(self.migrations) + 1

    def read(self, data: object, version: object, strict: bool = False) -> T:
        """Raises NewerError for a later version, and another PushPopError for damage."""
        what = f"a {self.name}"
        value: T = decode(self.kind, _migrated(data, what, version, self.migrations), strict, what)
        return value

    def to_json(self, value: T) -> dict[str, Any]:
        """One object, with "kind" and "version" before the value's own fields."""
        return {"kind": self.name, "version": self.version, **encode(value, self.kind)}

    def from_json(self, value: object) -> T:
        given = dict(as_object(value, f"a {self.name}"))
        if given.pop("kind", None) != self.name:
            raise MalformedError(f"this is not a {self.name}")
        version = given.pop("version", None)
        return self.read(given, version)


def encode(value: object, kind: Any = None) -> Any:
    """The value as JSON values. `kind` is needed only where the value's class doesn't say all."""
    kind = kind or type(value)
    return _writer(kind)(value)


def decode(kind: Any, value: object, strict: bool = True, what: str = "a message") -> Any:
    """The `kind` that JSON values stand for. Unless `strict`, unknown fields are passed over."""
    return _reader(kind, strict)(value, what)


def to_text(value: object, **more: object) -> str:
    """An object as one line of JSON, with `more` fields after its own."""
    return _compact(encode(value) | more)


def from_text(text: str) -> dict[str, object]:
    """The JSON object in a text, for `decode`."""
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        raise MalformedError("a message must be JSON") from None
    return dict(as_object(value, "a message"))


def tag(kind: type) -> str:
    return _tags[kind]


class _Field(NamedTuple):
    name: str
    json_name: str
    kind: Any
    default: object
    is_optional: bool


@cache
def _fields(kind: Any) -> list[_Field]:
    if is_dataclass(kind):
        defaults = {
            each.name: each.default if each.default_factory is MISSING else each.default_factory()
            for each in fields(kind)
            if each.init
        }
    else:
        defaults = {name: kind._field_defaults.get(name, MISSING) for name in kind._fields}
    hints, found = get_type_hints(kind, include_extras=True), []
    for name, default in defaults.items():
        _, marks = _unmarked(hints[name])
        json_name = marks[Called].name if Called in marks else name
        is_optional = Mark.OPTIONAL in marks or (default is not MISSING and kind not in _migrations)
        found.append(_Field(name, json_name, hints[name], default, is_optional))
    return found


def _unmarked(kind: Any) -> tuple[Any, dict[Any, Any]]:
    """An annotation's type, and its marks by their class. A Mark stands for itself."""
    if get_origin(kind) is not Annotated:
        return kind, {}
    bare, *marks = get_args(kind)
    return bare, {mark if isinstance(mark, Mark) else type(mark): mark for mark in marks}


def _has_fields(kind: Any) -> bool:
    return is_dataclass(kind) or hasattr(kind, "_fields")


def _row_kinds(kind: Any) -> Sequence[Any]:
    """The kind of each item of a NamedTuple, or of a tuple of fixed length."""
    return get_args(kind) or [each.kind for each in _fields(kind)]


@cache
def _writer(annotation: Any) -> _Writer:
    kind, marks = _unmarked(annotation)
    origin, parts = get_origin(kind), get_args(kind)
    if via := marks.get(Via):
        other = _writer(via.kind)
        return lambda value: other(via.write(value))
    if kind in (NoneType, bool, int, float, str, list, dict):
        return _unchanged
    if kind == Number:
        return lambda value: value if type(value) is int and value >= 0 else decimal_text(value)
    if origin in (Union, UnionType):
        options = [part for part in parts if part is not NoneType]
        present = _writer(options[0]) if len(options) == 1 else encode
        return lambda value: None if value is None else present(value)
    if Mark.ROW in marks or (origin is tuple and ... not in parts):
        cells = [_writer(each) for each in _row_kinds(kind)]
        if all(write is _unchanged for write in cells):
            return list
        return lambda row: [write(cell) for write, cell in zip(cells, row, strict=True)]
    if kind is tuple or origin is tuple:
        item = _writer(parts[0]) if parts else encode
        return list if item is _unchanged else lambda items: list(map(item, items))
    if origin is frozenset:
        member = _writer(parts[0])
        return lambda members: sorted(map(member, members))
    if origin in (Mapping, dict):
        key, entry = map(_writer, parts)
        return lambda table: {key(name): entry(value) for name, value in table.items()}
    if hasattr(kind, "from_json"):
        return methodcaller("to_json")
    if kind is date:
        return date.isoformat
    if issubclass(kind, Enum):
        return lambda member: member.value
    return _object_writer(kind) if _has_fields(kind) else _by_own_class(kind)


def _unchanged(value: object) -> object:
    return value


def _by_own_class(base: type) -> _Writer:
    def write(value: object) -> Any:
        if type(value) is base:
            raise TypeError(f"{base.__name__} has no form in JSON")
        return encode(value)

    return write


def _object_writer(kind: type) -> _Writer:
    head: dict[str, object] = {"type": _tags[kind]} if kind in _tags else {}
    if migrations := _migrations.get(kind):
        head["version"] = len(migrations) + 1
    in_full = kind in _migrations
    parts = [
        (each.name, each.json_name, _writer(each.kind), MISSING if in_full else each.default)
        for each in _fields(kind)
    ]

    def write_object(value: object) -> Any:
        written = head.copy()
        for name, json_name, write, left_out in parts:
            item = getattr(value, name)
            if left_out is MISSING or item != left_out:
                written[json_name] = item if write is _unchanged else write(item)
        return written

    return write_object


@cache
def _reader(annotation: Any, strict: bool) -> _Reader:
    kind, marks = _unmarked(annotation)
    read = _unchecked_reader(kind, marks, strict)
    if checked := marks.get(Checked):
        return lambda value, what: checked.check(read(value, what))
    return read


def _unchecked_reader(kind: Any, marks: dict[Any, Any], strict: bool) -> _Reader:
    origin, parts, bound = get_origin(kind), get_args(kind), marks.get(Most)
    if via := marks.get(Via):
        other = _reader(via.kind, strict)
        return lambda value, what: via.read(other(value, what))
    if kind in (object, Any):
        return lambda value, _: value
    if kind in (int, float):
        most, least = bound or Most(_LARGEST_NUMBER)
        number = as_int if kind is int else _number
        return lambda value, what: number(value, what, least, most)
    if kind == Number:
        return _exact_number
    if kind is str:
        longest = bound.most if bound else _LONGEST_TEXT
        if shape := marks.get(Matching):
            return lambda value, what: as_text(_matching(value, what, shape), what, longest)
        return lambda value, what: as_text(value, what, longest)
    if kind in (bool, date):
        return _flag if kind is bool else _day
    if origin in (Union, UnionType):
        if bound or Matching in marks:
            raise TypeError(f"a bound belongs inside {kind}, not round it")
        return _union_reader(parts, strict)
    if Mark.ROW in marks or (origin is tuple and ... not in parts):
        return _row_reader(kind, strict)
    if origin in (tuple, frozenset, Mapping, dict):
        return _collection_reader(kind, bound.most if bound else _LONGEST_LIST, strict)
    if hasattr(kind, "from_json"):
        return lambda value, _: kind.from_json(value)
    if issubclass(kind, Enum):
        return _enum_reader(kind)
    return _object_reader(kind, strict) if _has_fields(kind) else _tagged_reader([kind], strict)


def _collection_reader(kind: Any, most: int, strict: bool) -> _Reader:
    origin, parts = get_origin(kind), get_args(kind)
    first = _reader(parts[0], strict)

    def read_list(value: object, what: str) -> Any:
        each = f"each of {what}"
        return origin([first(item, each) for item in as_list(value, what, most)])

    if origin in (tuple, frozenset):
        return read_list
    entry = _reader(parts[1], strict)

    def read_mapping(value: object, what: str) -> Any:
        given, key, each = as_object(value, what), f"a key of {what}", f"each of {what}"
        if len(given) > most:
            raise MalformedError(f"{what} may have {most:,} entries at most, not {len(given):,}")
        return {first(name, key): entry(item, each) for name, item in given.items()}

    return read_mapping


def _row_reader(kind: Any, strict: bool) -> _Reader:
    cells = [_reader(each, strict) for each in _row_kinds(kind)]
    make = tuple if get_origin(kind) else kind._make

    def read(value: object, what: str) -> Any:
        row, item = as_list(value, what, len(cells)), f"an item in {what}"
        if len(row) < len(cells):
            raise MalformedError(f"{what} needs {len(cells)} items, not {len(row)}")
        return make([read(cell, item) for read, cell in zip(cells, row, strict=True)])

    return read


def _union_reader(kinds: Sequence[Any], strict: bool) -> _Reader:
    options = [kind for kind in kinds if kind is not NoneType]
    present = _reader(options[0], strict) if len(options) == 1 else _tagged_reader(options, strict)
    if NoneType not in kinds:
        return present
    return lambda value, what: None if value is None else present(value, what)


def _tagged_reader(bases: Sequence[type], strict: bool) -> _Reader:
    kinds: dict[str, type] = {}

    def read(value: object, what: str) -> Any:
        name = as_text(required(as_object(value, what), "type"), '"type"', 40)
        if name not in kinds:
            # Looked up this late, because a subclass may be imported after its base is first read.
            kinds.update(_by_tag(bases))
        if name not in kinds:
            raise MalformedError(f'"type" must be one of {", ".join(kinds)}, not {name!r}')
        return _reader(kinds[name], strict)(value, what)

    return read


def _by_tag(bases: Sequence[type]) -> dict[str, type]:
    kinds: dict[str, type] = {}
    for base in bases:
        for kind, name in _tags.items():
            if issubclass(kind, base) and kinds.setdefault(name, kind) is not kind:
                raise TypeError(f"{kinds[name]} and {kind} have the same tag")
    return kinds


def _object_reader(kind: Any, strict: bool) -> _Reader:
    migrations = _migrations.get(kind)
    # A stored class has its version to tell of new fields.
    strict = strict and migrations is None
    parts = [(each, f'"{each.json_name}"', _reader(each.kind, strict)) for each in _fields(kind)]
    known = {each.json_name for each in _fields(kind)} | ({"type"} if kind in _tags else set())

    def read(value: object, what: str) -> Any:
        given = as_object(value, what)
        if migrations is not None:
            given = _migrated(given, what, given.get("version", 1), migrations)
        if strict and (unknown := given.keys() - known):
            raise MalformedError(f"{what} has no field called {min(unknown)!a:.40}")
        values = {}
        for each, quoted, reader in parts:
            if each.json_name in given:
                values[each.name] = reader(given[each.json_name], quoted)
            elif not each.is_optional:
                raise MalformedError(f"{quoted} is missing")
            elif each.default is MISSING:
                values[each.name] = None
        return kind(**values)

    return read


def _migrated(data: Any, what: str, version: object, migrations: Sequence[Migration]) -> Any:
    number = as_int(version, '"version"', least=1)
    if number > len(migrations) + 1:
        raise NewerError(f"{what} of version {number} needs a newer PushPop")
    for migrate in migrations[number - 1 :]:
        try:
            data = migrate(dict(as_object(data, what)))
        except (LookupError, TypeError, ValueError, AttributeError) as error:
            # A migration may take the old shape for granted, and damaged data doesn't have it.
            raise MalformedError(f"{what} is not of version {number}: {error!r:.80}") from error
    return data


def _enum_reader(kind: type[Enum]) -> _Reader:
    members = {member.value: member for member in kind}

    def read(value: object, what: str) -> Enum:
        if type(value) not in (str, int) or value not in members:
            raise wrong(what, f"one of {', '.join(map(str, members))}", value)
        return members[value]

    return read


def _matching(value: object, what: str, shape: Matching) -> str:
    if not isinstance(value, str) or not re.fullmatch(shape.pattern, value):
        raise MalformedError(f"{what} must be {shape.description}")
    return value


def _number(value: object, what: str, least: int, most: int) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float) or not least <= value <= most:
        raise wrong(what, f"a number from {least:,} to {most:,}", value)
    return value


def _exact_number(value: object, what: str) -> Number:
    if isinstance(value, str):
        return parse_number(value)
    return as_int(value, what, 0, _LARGEST_NUMBER)


def _flag(value: object, what: str) -> bool:
    if not isinstance(value, bool):
        raise MalformedError(f"{what} must be true or false")
    return value


def _day(value: object, what: str) -> date:
    try:
        return date.fromisoformat(as_text(value, what, 10))
    except ValueError:
        raise MalformedError(f"{what} must be a date") from None

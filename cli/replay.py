"""`pushpop replay`: checks recorded games, and shows them."""

import argparse
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from cli.arguments import whole_number
from cli.logs import read_values
from cli.play import add_window_arguments
from game.catalog import GAMES, Kind
from game.core.fields import located
from game.errors import IllegalError, MalformedError, PushPopError
from game.launch import Launch

# More than anyone will watch. Checking and keeping a whole log would hold up the window.
MAX_SHOWN = 100


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=Path, metavar="FILE", help="one record, or a log from pushpop match --log")
    add("--check", action="store_true", help="only check, and open no window")
    add("--number", type=whole_number(1, 10**9), metavar="N", help="only this game, from 1")
    add_window_arguments(parser)


def run(args: argparse.Namespace) -> int:
    records = _records(args.file, args.number)
    if args.check:
        kind, first = next(records)
        count = 1 + sum(1 for _ in records)
        verdict = kind.module("cli.games").verdict(first)
        print(verdict if count == 1 else f"All {count:,} games follow the rules.")
        return 0

    shown = list(islice(records, MAX_SHOWN))
    if next(records, None):
        print(f"Showing the first {MAX_SHOWN} games. Choose another with --number.")
    kind, *others = sorted({kind for kind, _record in shown}, key=GAMES.index)
    if others:
        both = f"{kind.title} and {others[0].title}"
        raise PushPopError(f"the file holds both {both}: choose a game with --number")

    from scenes.start import watch

    watch(kind, [record for _kind, record in shown], Launch(size=args.size, lang=args.lang))
    return 0


def _records(path: Path, only: int | None) -> Iterator[tuple[Kind, Any]]:
    """At least one record, or an error."""
    number = 0
    for number, value in enumerate(read_values(path), 1):
        if only in (None, number):
            with located(f"{path}, game {number}"):
                kind = _kind_of(value)
                record = kind.module("game", "record").from_json(value)
                if record[1].outcome is None:
                    raise IllegalError("the game is not finished")
            yield kind, record
        if only == number:
            return
    if not number:
        raise MalformedError(f"{path} holds no game")
    if only:
        raise PushPopError(f"{path} has no game {only:,}: its last is game {number:,}")


def _kind_of(value: object) -> Kind:
    """Raises MalformedError for a game that is not known. PushPop's records need name none."""
    if not isinstance(value, dict) or "game" not in value:
        if isinstance(value, dict) and "topic" in value and not {"preset", "rules"} & value.keys():
            raise MalformedError('a record with a "topic" needs "game": "starhunt"')
        return Kind.PUSHPOP
    for kind in GAMES:
        if kind.value == value["game"]:
            return kind
    known = " or ".join(f'"{kind.value}"' for kind in GAMES)
    raise MalformedError(f'"game" must be {known}, not {value["game"]!r:.40}')

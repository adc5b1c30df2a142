"""`pushpop replay`: checks recorded games, and shows them."""

import argparse
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from cli.arguments import whole_number
from cli.logs import read_values
from cli.play import add_window_arguments
from game.errors import IllegalError, MalformedError, PushPopError
from game.fields import located
from game.launch import Launch
from game.pushpop.record import Record, from_json
from game.pushpop.state import Ending

# More than anyone will watch. Checking and keeping a whole log would hold up the window.
MAX_SHOWN = 100

_ENDINGS = {
    Ending.GOAL: "by reaching the goal",
    Ending.POP: "by a pop",
    Ending.CAP: "with the highest score",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=Path, metavar="FILE", help="one record, or a log from pushpop match --log")
    add("--check", action="store_true", help="only check, and open no window")
    add("--number", type=whole_number(1, 10**9), metavar="N", help="only this game, from 1")
    add_window_arguments(parser)


def run(args: argparse.Namespace) -> int:
    records = _records(args.file, args.number)
    if args.check:
        first = next(records)
        count = 1 + sum(1 for _ in records)
        print(_result(first) if count == 1 else f"All {count:,} games follow the rules.")
        return 0

    shown = list(islice(records, MAX_SHOWN))
    if next(records, None):
        print(f"Showing the first {MAX_SHOWN} games. Choose another with --number.")

    from scenes.start import watch

    watch(shown, Launch(size=args.size, lang=args.lang))
    return 0


def _records(path: Path, only: int | None) -> Iterator[Record]:
    """At least one record, or an error."""
    number = 0
    for number, value in enumerate(read_values(path), 1):
        if only in (None, number):
            with located(f"{path}, game {number}"):
                record = from_json(value)
                if record.game.outcome is None:
                    raise IllegalError("the game is not finished")
            yield record
        if only == number:
            return
    if not number:
        raise MalformedError(f"{path} holds no game")
    if only:
        raise PushPopError(f"{path} has no game {only:,}: its last is game {number:,}")


def _result(record: Record) -> str:
    players, game = record
    assert game.outcome is not None
    seat, ending = game.outcome
    return (
        f"The game follows the rules: {players[seat]} in seat {seat} wins "
        f"{_ENDINGS[ending]} on trick {game.trick:,}."
    )

"""`pushpop replay`: checks recorded games, and shows them."""

import argparse
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from cli.arguments import whole_number
from cli.logs import read_values
from cli.play import add_window_arguments
from game.core.fields import located
from game.errors import IllegalError, MalformedError, PushPopError
from game.launch import Launch
from game.pushpop.record import Record, from_json
from game.pushpop.state import Ending
from game.rummy21 import record as rummy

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

    _show(shown, Launch(size=args.size, lang=args.lang))
    return 0


def _show(records: list[Record | rummy.Record], launch: Launch) -> None:
    games = [each for each in records if isinstance(each, Record)]
    deals = [each for each in records if isinstance(each, rummy.Record)]
    if games and deals:
        raise PushPopError("the file holds both PushPop and Rummy 21: choose a game with --number")

    from scenes.rummy21.replay import replay
    from scenes.start import play, watch

    if deals:
        play(launch, lambda app: app.stack.push(replay(app, deals)))
    else:
        watch(games, launch)


def _records(path: Path, only: int | None) -> Iterator[Record | rummy.Record]:
    """At least one record, or an error."""
    number = 0
    for number, value in enumerate(read_values(path), 1):
        if only in (None, number):
            with located(f"{path}, game {number}"):
                is_rummy = isinstance(value, dict) and value.get("game", "pushpop") != "pushpop"
                record = rummy.from_json(value) if is_rummy else from_json(value)
                if record[1].outcome is None:
                    raise IllegalError("the game is not finished")
            yield record
        if only == number:
            return
    if not number:
        raise MalformedError(f"{path} holds no game")
    if only:
        raise PushPopError(f"{path} has no game {only:,}: its last is game {number:,}")


def _deal_result(record: rummy.Record) -> str:
    players, deal = record
    assert deal.outcome is not None
    ending, winners = deal.outcome
    if not winners:
        return "The deal follows the rules: all are bust, and nobody wins."
    names = " and ".join(f"{players[seat]} in seat {seat}" for seat in winners)
    verb = "wins" if len(winners) == 1 else "share the win"
    return f"The deal follows the rules: {names} {verb} by {ending.value.capitalize()}."


def _result(record: Record | rummy.Record) -> str:
    if isinstance(record, rummy.Record):
        return _deal_result(record)
    players, game = record
    assert game.outcome is not None
    seat, ending = game.outcome
    return (
        f"The game follows the rules: {players[seat]} in seat {seat} wins "
        f"{_ENDINGS[ending]} on trick {game.trick:,}."
    )

"""Rummy 21 on the command line."""

from argparse import Namespace
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from ai.rummy21.match import Fates, RummyMatch
from cli.games.flags import Flags
from cli.games.wins_table import wins_table
from game.rummy21.record import Record

FLAGS: Flags = {}


def match_maker(args: Namespace) -> Callable[[], RummyMatch]:
    return partial(RummyMatch, args.bots)


def match_json(args: Namespace, totals: Counter[str]) -> dict[str, Any]:
    seats = range(len(args.bots))
    by_seat = {fate: [totals[f"{fate} {seat}"] for seat in seats] for fate in Fates._fields}
    return {"contested": totals["contested"], **by_seat}


def match_text(args: Namespace, totals: Counter[str]) -> Iterator[str]:
    contested, wins, losses, busts = match_json(args, totals).values()
    deals = "1 deal" if args.games == 1 else f"{args.games:,} deals"
    yield f"{deals} of Rummy 21, seed {args.seed}: {contested:,} contested"
    if contested:
        heading, *rows = lines = wins_table(args.bots, wins, contested)
        width = max(map(len, lines))
        yield f"\n{heading:<{width}}  {'lose':>6}  {'bust':>6}"
        for row, lost, bust in zip(rows, losses, busts, strict=True):
            yield f"{row:<{width}}  {lost / contested:>6.1%}  {bust / contested:>6.1%}"


def verdict(record: Record) -> str:
    players, deal = record
    assert deal.outcome is not None
    ending, winners = deal.outcome
    if not winners:
        return "The deal follows the rules: all are bust, and nobody wins."
    names = " and ".join(f"{players[seat]} in seat {seat}" for seat in winners)
    verb = "wins" if len(winners) == 1 else "share the win"
    return f"The deal follows the rules: {names} {verb} by {ending.value.capitalize()}."

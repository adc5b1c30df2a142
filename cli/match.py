"""`pushpop match`: bots against each other."""

import argparse
import json
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path

from ai.errors import BotError
from ai.match import Match
from ai.pushpop.catalog import BUILT_IN
from ai.pushpop.match import PushPopMatch
from ai.rummy21 import catalog as rummy_catalog
from ai.rummy21.match import Fates, RummyMatch
from ai.wilson import wilson_interval
from cli.arguments import whole_number
from cli.batches import play_batches
from cli.logs import LogWriter
from cli.output import progress_bar, stdout_to_stderr
from cli.watchdog import watching_bots
from game.errors import PushPopError
from game.pushpop.rules import MAX_SEATS, PRESETS, preset

MAX_GAMES = 100_000_000
# The most workers that Windows can wait on.
MAX_JOBS = 61
MAX_SEED = 2**64
BOT_HELP = (
    f"FILE.py:ClassName, or one of {', '.join(BUILT_IN)} "
    f"(for rummy21: {', '.join(rummy_catalog.BUILT_IN)})"
)
PRESET_HELP = f"the rules: {', '.join(PRESETS)} (default: classic)"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    parser.epilog = "example: pushpop match mybot.py:MyBot level2 --games 200"
    add("bots", nargs="+", metavar="BOT", help=BOT_HELP)
    add(
        "--game",
        choices=["pushpop", "rummy21"],
        default="pushpop",
        help="the game (default: pushpop)",
    )
    add("--preset", metavar="P", help=PRESET_HELP)
    add("--teams", type=_teams, metavar="T,T,...", help="a team for each seat, such as 0,1,0,1")
    add(
        "--games",
        type=whole_number(1, MAX_GAMES),
        default=1000,
        metavar="N",
        help="how many games (default: 1000)",
    )
    add(
        "--seed",
        type=whole_number(-MAX_SEED, MAX_SEED),
        default=0,
        metavar="S",
        help="the same seed gives the same games (default: 0)",
    )
    add(
        "--jobs",
        type=whole_number(1, MAX_JOBS),
        default=1,
        metavar="J",
        help="how many processes share the games (default: 1)",
    )
    add("--json", action="store_true", help="print the result as one JSON object")
    add(
        "--log",
        type=Path,
        metavar="FILE",
        help="write each game's record, a line each, for pushpop replay",
    )


def run(args: argparse.Namespace) -> int:
    if args.log and args.log.suffix.lower() == ".py":
        raise PushPopError(f"the log would replace the Python file {args.log}: name it .jsonl")
    if args.game == "rummy21":
        _run_rummy(args)
    else:
        _run_pushpop(args)
    return 0


def refuse_for_rummy(args: argparse.Namespace, *options: str) -> None:
    for option in options:
        if getattr(args, option) is not None:
            raise PushPopError(f"--{option} belongs to PushPop, and not to Rummy 21")


def _run_pushpop(args: argparse.Namespace) -> None:
    name = "classic" if args.preset is None else args.preset
    totals = _play(partial(PushPopMatch, args.bots, preset(name), args.teams), args)
    wins = [totals[f"wins {seat}"] for seat in range(len(args.bots))]
    rounds, tricks = totals["rounds"] / args.games, totals["tricks"] / args.games
    if args.json:
        result = {"games": args.games, "wins": wins, "mean_rounds": rounds, "mean_tricks": tricks}
        print(json.dumps(result))
    else:
        games = "1 game" if args.games == 1 else f"{args.games:,} games"
        print(f"{games} of {name}, seed {args.seed}\n")
        print(_table(_labels(args.bots, args.teams), wins, args.games))
        print(f"\nA game took {rounds:.1f} rounds and {tricks:.1f} tricks on average.")


def _run_rummy(args: argparse.Namespace) -> None:
    refuse_for_rummy(args, "preset", "teams")
    totals = _play(partial(RummyMatch, args.bots), args)
    fates = [Fates.of(totals, seat) for seat in range(len(args.bots))]
    contested = totals["contested"]
    if args.json:
        by_seat = dict(zip(Fates._fields, zip(*fates, strict=True), strict=True))
        print(json.dumps({"games": args.games, "contested": contested, **by_seat}))
        return
    deals = "1 deal" if args.games == 1 else f"{args.games:,} deals"
    print(f"{deals} of Rummy 21, seed {args.seed}: {contested:,} contested")
    if contested:
        lines = _table(args.bots, [each.wins for each in fates], contested).splitlines()
        rest = [f"{lost / contested:>6.1%}  {bust / contested:>6.1%}" for _, lost, bust in fates]
        width = max(map(len, lines))
        print()
        for line, more in zip(lines, [f"{'lose':>6}  {'bust':>6}", *rest], strict=True):
            print(f"{line:<{width}}  {more}")


def _play(make_match: Callable[[], Match], args: argparse.Namespace) -> Counter[str]:
    totals: Counter[str] = Counter()
    batches = play_batches(make_match, args.seed, args.games, args.jobs, bool(args.log))
    with (
        stdout_to_stderr(),
        watching_bots(),
        closing(batches),
        closing(LogWriter(args.log)) as log,
        progress_bar("Playing", args.games) as advance,
    ):
        for batch in batches:
            log.write(batch.log)
            if batch.failure:
                raise BotError(batch.failure)
            totals.update(batch.totals)
            advance(batch.games)
    return totals


def _teams(text: str) -> tuple[int, ...]:
    return tuple(map(whole_number(0, MAX_SEATS), text.split(",")))


def _labels(bots: Sequence[str], teams: Sequence[int] | None) -> Sequence[str]:
    if teams is None:
        return bots
    return [f"{bot} (team {team})" for bot, team in zip(bots, teams, strict=True)]


def _table(labels: Sequence[str], wins: Sequence[int], games: int) -> str:
    width = max(map(len, labels))
    lines = [f"seat  {'bot':<{width}}  {'wins':>11}  {'rate':>6}  95% interval"]
    for seat, (label, won) in enumerate(zip(labels, wins, strict=True)):
        low, high = wilson_interval(won, games)
        figures = f"{won:>11,}  {won / games:>6.1%}  {low:.1%} to {high:.1%}"
        lines.append(f"{seat:>4}  {label:<{width}}  {figures}")
    return "\n".join(lines)

"""`pushpop tournament`: all against all, with a report."""

import argparse
import os
from importlib import import_module
from pathlib import Path

from cli.arguments import whole_number
from cli.match import BOT_HELP, MAX_GAMES, MAX_JOBS, MAX_SEED, PRESET_HELP
from cli.watchdog import watching_bots
from game.pushpop.rules import MAX_GOAL

# Each game's lab is a module with `run(args) -> int`. It has its own default for what is None.
LABS = {
    "pushpop": "cli.lab.pushpop",
    "rummy21": "cli.lab.rummy21",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    parser.epilog = "example: pushpop tournament mybot.py:MyBot level2 level4 --out results"
    add(
        "bots",
        nargs="*",
        metavar="BOT",
        help=f"{BOT_HELP}; with none, the published experiments are rerun",
    )
    add("--out", type=Path, required=True, metavar="DIR", help="the folder for the report")
    add("--game", choices=list(LABS), default="pushpop", help="the game (default: pushpop)")
    add("--preset", metavar="P", help=PRESET_HELP)
    add(
        "--games",
        type=whole_number(1, MAX_GAMES),
        metavar="N",
        help="games for each pair (default: in PushPop 1000, or 10000 with no bots named)",
    )
    add(
        "--seed",
        type=whole_number(-MAX_SEED, MAX_SEED),
        default=0,
        metavar="S",
        help="the same seed gives the same report (default: 0)",
    )
    add(
        "--jobs",
        type=whole_number(1, MAX_JOBS),
        default=min(_cores(), MAX_JOBS),
        metavar="J",
        help="how many processes share the games (default: one for each core)",
    )
    add(
        "--scores",
        type=_scores,
        action="append",
        metavar="A,B",
        help="the two scores for a payoff matrix; repeat it for more",
    )


def run(args: argparse.Namespace) -> int:
    with watching_bots():
        status: int = import_module(LABS[args.game]).run(args)
    return status


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _scores(text: str) -> tuple[int, int]:
    if text.count(",") != 1:
        raise argparse.ArgumentTypeError(f"{text!r:.40} is not two scores, such as 500,120")
    first, second = map(whole_number(1, MAX_GOAL), text.split(","))
    return first, second

"""`pushpop tournament`: all against all, with a report."""

import argparse
import os
from pathlib import Path

from cli.arguments import GAME_COUNT, JOBS, MAX_JOBS, SEED
from cli.games.flags import add_game_choice, add_game_flags, bot_help, chosen_game
from cli.watchdog import watching_bots


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    parser.epilog = "example: pushpop tournament mybot.py:MyBot level2 level4 --out results"
    bots = f"{bot_help()}; with none, the published experiments are rerun, or Star Hunt's bots meet"
    add("bots", nargs="*", metavar="BOT", help=bots)
    add("--out", type=Path, required=True, metavar="DIR", help="the folder for the report")
    add_game_choice(parser)
    games = "games for each pair (default: 1000, or more for a published experiment)"
    add("--games", **GAME_COUNT, help=games)
    add("--seed", **SEED, help="the same seed gives the same report (default: 0)")
    jobs = "how many processes share the games (default: one for each core)"
    add("--jobs", **JOBS, default=min(_cores(), MAX_JOBS), help=jobs)
    add_game_flags(parser, "tournament")


def run(args: argparse.Namespace) -> int:
    with watching_bots():
        chosen_game(args).module("cli.lab").run(args)
    return 0


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1

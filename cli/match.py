"""`pushpop match`: bots against each other."""

import argparse
import json
from pathlib import Path

from cli.arguments import GAME_COUNT, JOBS, SEED
from cli.batches import play_match
from cli.games.flags import add_game_choice, add_game_flags, bot_help, chosen_game
from cli.output import stdout_to_stderr
from cli.watchdog import watching_bots
from game.errors import PushPopError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    parser.epilog = "example: pushpop match mybot.py:MyBot level2 --games 200"
    add("bots", nargs="+", metavar="BOT", help=bot_help())
    add_game_choice(parser)
    add_game_flags(parser, "match")
    add("--games", **GAME_COUNT, default=1000, help="how many games (default: 1000)")
    add("--seed", **SEED, help="the same seed gives the same games (default: 0)")
    add("--jobs", **JOBS, default=1, help="how many processes share the games (default: 1)")
    add("--json", action="store_true", help="print the result as one JSON object")
    log = "write each game's record, a line each, for pushpop replay"
    add("--log", type=Path, metavar="FILE", help=log)


def run(args: argparse.Namespace) -> int:
    if args.log and args.log.suffix.lower() == ".py":
        raise PushPopError(f"the log would replace the Python file {args.log}: name it .jsonl")
    game = chosen_game(args).module("cli.games")
    with stdout_to_stderr(), watching_bots():
        totals = play_match(game.match_maker(args), args.seed, args.games, args.jobs, args.log)
    if args.json:
        print(json.dumps({"games": args.games, **game.match_json(args, totals)}))
    else:
        print("\n".join(game.match_text(args, totals)))
    return 0

"""`pushpop` with no command: opens the game."""

import argparse

from game.launch import Launch
from game.pushpop.rules import PRESETS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--version", action="store_true", help="print the version and exit")
    parser.add_argument("--preset", metavar="P", help=f"the game: {', '.join(PRESETS)}")
    parser.add_argument("--opponent", metavar="BOT", help="a bot's name, or FILE.py:ClassName")
    parser.add_argument("--seed", metavar="S", help="a whole number that fixes every deal")
    add_window_arguments(parser)


def add_window_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--size", metavar="WxH", help="the window's size, such as 1280x720")
    parser.add_argument("--lang", metavar="L", help="the language's code, such as en")


def run(args: argparse.Namespace) -> int:
    if args.version:
        from importlib.metadata import version

        print("pushpop", version("pushpop"))
        return 0

    from scenes.start import play

    play(Launch(args.preset, args.opponent, args.seed, args.size, args.lang))
    return 0

"""`pushpop` with no command: opens the game."""

import argparse
from contextlib import nullcontext

from ai.pushpop.catalog import BUILT_IN
from ai.starhunt.catalog import BUILT_IN as HUNT_BOTS
from cli.watchdog import watching_bots
from game.launch import Launch
from game.pushpop.rules import PRESETS
from game.starhunt.rules import Twist


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--version", action="store_true", help="print the version and exit")
    parser.add_argument(
        "--topic",
        metavar="T",
        help="play Star Hunt at once, on one of `pushpop topics`, such as times-6-7-8",
    )
    parser.add_argument(
        "--twist",
        metavar="W",
        action="append",
        default=[],
        help=f"with --topic, and as often as needed: {', '.join(twist.value for twist in Twist)}",
    )
    parser.add_argument("--preset", metavar="P", help=f"play the Race: {', '.join(PRESETS)}")
    parser.add_argument(
        "--opponent",
        metavar="BOT",
        help=f"FILE.py:ClassName, or one of {', '.join(BUILT_IN)}; "
        f"with --topic, one of {', '.join(HUNT_BOTS)}",
    )
    parser.add_argument("--seed", metavar="S", help="a whole number that fixes every deal")
    way_in = parser.add_mutually_exclusive_group()
    way_in.add_argument(
        "--class", dest="classroom", action="store_true", help="open class mode, for a projector"
    )
    way_in.add_argument(
        "--code", metavar="CODE", help="play the homework, or the deal, of a teacher's code"
    )
    way_in.add_argument("--room", metavar="CODE", help="join a room")
    parser.add_argument("--server", metavar="ADDRESS", help="the room server to use")
    add_window_arguments(parser)


def add_window_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--size", metavar="WxH", help="the window's size, such as 1280x720")
    parser.add_argument("--lang", metavar="L", help="the language's code, such as en, es or id")


def run(args: argparse.Namespace) -> int:
    if args.version:
        from importlib.metadata import version

        print("pushpop", version("pushpop"))
        return 0

    if args.code is not None:
        from game.classroom.homework import read_any_code
        from game.core.fields import located

        # A mistyped code is refused before a window opens.
        with located("--code"):
            read_any_code(args.code)

    from scenes.start import play

    launch = Launch(
        preset=args.preset,
        opponent=args.opponent,
        seed=args.seed,
        size=args.size,
        lang=args.lang,
        code=args.code,
        classroom="1" if args.classroom else None,
        room=args.room,
        server=args.server,
        topic=args.topic,
        twists=tuple(args.twist),
    )
    with watching_bots() if args.opponent else nullcontext():
        play(launch)
    return 0

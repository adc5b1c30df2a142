"""The flags that belong to one game. Each defaults to None, so that another game can refuse it."""

import argparse
from typing import Any, Literal

from ai.seated import built_in_bots
from game.catalog import GAMES, OTHER_GAMES, Kind
from game.errors import PushPopError

# Which command takes a flag.
Use = Literal["both", "match", "tournament"]
# The keywords of `add_argument`, by the flag's name.
Flags = dict[Use, dict[str, dict[str, Any]]]


def bot_help() -> str:
    names = {kind: ", ".join(built_in_bots(kind)) for kind in GAMES}
    others = "; ".join(f"for {kind.value}: {names[kind]}" for kind in OTHER_GAMES)
    return f"FILE.py:ClassName, or one of {names[Kind.PUSHPOP]} ({others})"


def add_game_choice(parser: argparse.ArgumentParser) -> None:
    names = [kind.value for kind in GAMES]
    parser.add_argument(
        "--game",
        choices=names,
        default="pushpop",
        help="the game (default: pushpop, which is the Race)",
    )
    add_game_flags(parser, "both")


def add_game_flags(parser: argparse.ArgumentParser, use: Use) -> None:
    for kind in GAMES:
        for name, keywords in kind.module("cli.games").FLAGS.get(use, {}).items():
            parser.add_argument(f"--{name}", dest=name, **keywords)


def chosen_game(args: argparse.Namespace) -> Kind:
    """Raises PushPopError if another game's flag or bot was given."""
    chosen = Kind(args.game)
    for kind in GAMES:
        names = [name for flags in kind.module("cli.games").FLAGS.values() for name in flags]
        for name in names:
            if kind is not chosen and getattr(args, name, None) is not None:
                fault = f"--{name} belongs to {kind.title}, and not to {chosen.title}"
                raise PushPopError(f"{fault}: use --game {kind.value}")
        for bot in args.bots:
            if bot in built_in_bots(kind) and bot not in built_in_bots(chosen):
                own = ", ".join(built_in_bots(chosen))
                raise PushPopError(
                    f"no bot is called {bot!r} in {chosen.title}: choose from {own}, "
                    f"or use --game {kind.value}"
                )
    return chosen

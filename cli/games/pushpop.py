"""The Race on the command line."""

from argparse import ArgumentTypeError, Namespace
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from ai.pushpop.match import PushPopMatch
from cli.arguments import whole_number
from cli.games.flags import Flags
from cli.games.wins_table import wins_table
from game.pushpop.record import Record
from game.pushpop.rules import MAX_GOAL, MAX_SEATS, PRESETS, Rules, preset
from game.pushpop.state import Ending

_ENDINGS = {
    Ending.GOAL: "by reaching the goal",
    Ending.POP: "by a pop",
    Ending.CAP: "with the highest score",
}


def _teams(text: str) -> tuple[int, ...]:
    return tuple(map(whole_number(0, MAX_SEATS), text.split(",")))


def _scores(text: str) -> tuple[int, ...]:
    if text.count(",") != 1:
        raise ArgumentTypeError(f"{text!r:.40} is not two scores, such as 500,120")
    return tuple(map(whole_number(1, MAX_GOAL), text.split(",")))


_PRESET = f"the Race's rules: {', '.join(PRESETS)} (default: classic)"
_TEAMS = "in the Race, a team for each seat, such as 0,1,0,1"
_SCORES = "the Race's two scores for a payoff matrix; repeat it for more"
FLAGS: Flags = {
    "both": {"preset": {"metavar": "P", "help": _PRESET}},
    "match": {"teams": {"type": _teams, "metavar": "T,T,...", "help": _TEAMS}},
    "tournament": {
        "scores": {"type": _scores, "action": "append", "metavar": "A,B", "help": _SCORES}
    },
}


def chosen_rules(args: Namespace) -> Rules:
    return preset("classic" if args.preset is None else args.preset)


def match_maker(args: Namespace) -> Callable[[], PushPopMatch]:
    return partial(PushPopMatch, args.bots, chosen_rules(args), args.teams)


def match_json(args: Namespace, totals: Counter[str]) -> dict[str, Any]:
    return {
        "wins": [totals[f"wins {seat}"] for seat in range(len(args.bots))],
        "mean_rounds": totals["rounds"] / args.games,
        "mean_tricks": totals["tricks"] / args.games,
    }


def match_text(args: Namespace, totals: Counter[str]) -> Iterator[str]:
    wins, rounds, tricks = match_json(args, totals).values()
    games, labels = "1 game" if args.games == 1 else f"{args.games:,} games", args.bots
    if args.teams is not None:
        labels = [f"{bot} (team {team})" for bot, team in zip(args.bots, args.teams, strict=True)]
    yield f"{games} of {chosen_rules(args).preset}, seed {args.seed}\n"
    yield from wins_table(labels, wins, args.games)
    yield f"\nA game took {rounds:.1f} rounds and {tricks:.1f} tricks on average."


def verdict(record: Record) -> str:
    players, game = record
    assert game.outcome is not None
    seat, ending = game.outcome
    return (
        f"The game follows the rules: {players[seat]} in seat {seat} wins "
        f"{_ENDINGS[ending]} on trick {game.trick:,}."
    )

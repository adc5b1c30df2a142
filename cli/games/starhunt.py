"""Star Hunt on the command line."""

from argparse import Namespace
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from ai.starhunt.match import HuntMatch
from cli.arguments import whole_number
from cli.games.flags import Flags
from cli.games.wins_table import wins_table
from game.maths.topics import topic_named
from game.starhunt.record import Record
from game.starhunt.rules import MAX_GOAL, MIN_GOAL, SEATS, Rules, Twist

_USUAL_TOPIC = "times-all"
_TOPIC = f"Star Hunt's sums, as pushpop topics lists them (default: {_USUAL_TOPIC})"
_TWISTS = [twist.value for twist in Twist]
_TWIST = f"a twist of Star Hunt: {', '.join(_TWISTS)}; repeat it for more"
_GOAL = f"the points that win Star Hunt, from {MIN_GOAL} to {MAX_GOAL} (default: 6, or 4 apart)"
FLAGS: Flags = {
    "both": {
        "topic": {"metavar": "T", "help": _TOPIC},
        "twist": {"choices": _TWISTS, "action": "append", "metavar": "W", "help": _TWIST},
        "goal": {"type": whole_number(MIN_GOAL, MAX_GOAL), "metavar": "N", "help": _GOAL},
    }
}


def chosen_rules(args: Namespace) -> Rules:
    topic = topic_named(_USUAL_TOPIC if args.topic is None else args.topic)
    return Rules(topic, frozenset(map(Twist, args.twist or ())), args.goal)


def rules_text(rules: Rules) -> str:
    twists = [twist.value for twist in Twist if twist in rules.twists]
    return ", ".join([rules.topic.id, *twists, f"first to {rules.goal}"])


def match_maker(args: Namespace) -> Callable[[], HuntMatch]:
    return partial(HuntMatch, args.bots, chosen_rules(args))


def match_json(args: Namespace, totals: Counter[str]) -> dict[str, Any]:
    wins = [totals[f"wins {seat}"] for seat in SEATS]
    return {"wins": wins, "mean_tricks": totals["tricks"] / args.games}


def match_text(args: Namespace, totals: Counter[str]) -> Iterator[str]:
    wins, tricks = match_json(args, totals).values()
    games = "1 game" if args.games == 1 else f"{args.games:,} games"
    yield f"{games} of Star Hunt ({rules_text(chosen_rules(args))}), seed {args.seed}\n"
    yield from wins_table(args.bots, wins, args.games)
    yield f"\nA game took {tricks:.1f} tricks on average."


def verdict(record: Record) -> str:
    players, game = record
    assert game.outcome is not None
    seat = game.outcome.winner
    return (
        f"The game follows the rules: {players[seat]} in seat {seat} wins "
        f"by {game.points[seat]} points to {game.points[1 - seat]} on trick {game.trick:,}."
    )

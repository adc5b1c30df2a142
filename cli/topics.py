"""`pushpop topics`: the sums that Star Hunt can practise."""

import argparse
import json
from typing import Any

from game.maths.numbers import decimal_text
from game.maths.topics import TOPICS, Topic
from game.starhunt.rules import Twist, twists_for

_TABLES = "Or name tables from 2 to 12, as in times-7, times-6-7-8 and divide-3-4."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print a list, with every set")


def run(args: argparse.Namespace) -> int:
    if args.json:
        print(json.dumps(list(map(_as_json, TOPICS.values()))))
        return 0
    width = max(map(len, TOPICS))
    print(f"{'topic':<{width}}  {'age':<7}  {'sums':>4}  for example")
    for topic in TOPICS.values():
        ages = "{} to {}".format(*topic.ages)
        print(f"{topic.id:<{width}}  {ages:<7}  {len(topic.sums):>4}  {_example(topic)}")
    whole = [topic.id for topic in TOPICS.values() if Twist.APART not in twists_for(topic)]
    print(f"\n{_TABLES}\nThe twist apart does not suit {', '.join(whole)}.")
    return 0


def _as_json(topic: Topic) -> dict[str, Any]:
    sets = [
        {"numbers": list(map(decimal_text, numbers)), "deck": list(map(str, deck))}
        for numbers, deck in topic.sets
    ]
    twists = [twist.value for twist in twists_for(topic)]
    return {"id": topic.id, "ages": list(topic.ages), "twists": twists, "sets": sets}


def _example(topic: Topic) -> str:
    numbers, deck = topic.sets[len(topic.sets) // 2]
    number, card = numbers[len(numbers) * 2 // 3], deck[len(deck) * 2 // 3]
    return f"{card} takes {decimal_text(number)} to {decimal_text(card.apply(number))}"

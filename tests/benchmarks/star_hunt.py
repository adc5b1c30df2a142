"""Whether calculating wins Star Hunt. Fails if luck cannot explain a gap from the prototype's."""

import argparse
import sys
from functools import partial
from itertools import product
from math import sqrt
from statistics import mean

from ai.starhunt.bots import Calculator, Guesser, Planner, Rival
from game.core.chance import derive
from game.maths.exact import ExactSum
from game.maths.topics import TOPICS
from game.starhunt.rules import Rules
from tests.ai.starhunt.games import Child, Strongest, played

# The prototype's figures, each from 400 games, and so within 5 points of the truth.
PROTOTYPE_ERROR = 0.05
PAIRS = {
    "`calculator` beats `guesser`": (Calculator, Guesser, 0.96, 0.99),
    "`planner` beats `calculator`": (Planner, Calculator, 0.57, 0.74),
    "always the strongest card beats `calculator`": (Strongest, Calculator, 0.50, 0.60),
}
TRICKS, IDLE_TRICKS = (8, 11), (0.19, 0.32)
CARES = 0, 25, 50, 75, 100
CHILD_WINS = {
    0: (17, 9, 5, 3, 2),
    0.5: (73, 55, 38, 29, 21),
    0.75: (88, 73, 60, 46, 34),
    1: (96, 86, 74, 61, 50),
}
DUE_FACT, PLAYED_IF_DUE, PLAYED_OTHERWISE = ExactSum.from_json("7 x8"), 0.78, 0.06


def games_of(topic, bots, count, *purpose, due=()):
    seeds = (derive(0, topic, *purpose, number) for number in range(count))
    return [played(Rules(TOPICS[topic]), bots, seed, due) for seed in seeds]


def first_wins(games):
    return mean(game.has_won(0) for game in games)


def idle_share(games):
    tricks = [trick for game in games for trick in game.history]
    return mean(not trick.sky.worth_at(trick.move.result) for trick in tricks)


def over_topics(label, figures, low, high, leeway, style=".0%"):
    least, most = min(figures.values()), max(figures.values())
    outside = [f"{name} {x:{style}}" for name, x in figures.items() if not low <= x <= high]
    print(
        f"| {label} | {least:{style}} to {most:{style}} | {low:{style}} to {high:{style}} |",
        f"outside: {', '.join(outside)}" if outside else "",
        flush=True,
    )
    return low - leeway <= least and most <= high + leeway


def bots_table(count):
    print("| | over all topics | prototype |")
    fits = []
    for label, (*bots, low, high) in PAIRS.items():
        wins = {topic: first_wins(games_of(topic, bots, count, label)) for topic in TOPICS}
        fits.append(over_topics(label, wins, low, high, PROTOTYPE_ERROR))
    tricks, idle = {}, {}
    for topic in TOPICS:
        games = games_of(topic, (Calculator, Calculator), count, "even")
        tricks[topic], idle[topic] = mean(game.trick for game in games), idle_share(games)
    fits.append(over_topics("tricks a game", tricks, *TRICKS, 0.5, ".1f"))
    fits.append(over_topics("tricks in which nobody scores", idle, *IDLE_TRICKS, PROTOTYPE_ERROR))
    return all(fits)


def children_table(count):
    """Each cell's games are shared evenly between the topics."""
    print(f"\n| share calculated, against care | {' | '.join(map(str, CARES))} |")
    each, gaps, rates = -(-count // len(TOPICS)), [], {}
    for share, care in product(CHILD_WINS, CARES):
        bots = partial(Child, share=share), partial(Rival, care=care)
        games = [game for topic in TOPICS for game in games_of(topic, bots, each, share, care)]
        rates[share, care] = first_wins(games)
    for share, expected in CHILD_WINS.items():
        cells = [(rates[share, care], was) for care, was in zip(CARES, expected, strict=True)]
        print(f"| {share} |", *(f"{rate:.0%} ({was}) |" for rate, was in cells))
        gaps += [abs(rate - was / 100) for rate, was in cells]
    return max(gaps) <= _leeway(count)


def due_fact(count):
    def share(due):
        games = games_of("times-all", (Calculator, Calculator), count, "due", due=due)
        return mean(any(trick.sum == DUE_FACT for trick in game.history) for game in games)

    if_due, otherwise = share((DUE_FACT,)), share(())
    print(f"\n7 x 8 is played in {if_due:.0%} of games if it is due, and else in {otherwise:.0%}.")
    return max(abs(if_due - PLAYED_IF_DUE), abs(otherwise - PLAYED_OTHERWISE)) <= _leeway(count)


def _leeway(count):
    """The prototype's error and that of this run, together."""
    return sqrt(PROTOTYPE_ERROR**2 + 1 / count)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400, help="for each topic and pair of bots")
    games = parser.parse_args().games
    return 0 if all([bots_table(games), children_table(2 * games), due_fact(2 * games)]) else 1


if __name__ == "__main__":
    sys.exit(main())

"""Level 5 under the real rules, in plain Python: python -m tests.benchmarks.nash CHECK"""

import argparse
from collections import Counter

import numpy as np

from ai.pushpop.match import PushPopMatch
from ai.training.rule_books import invented_rules
from game.core.chance import derive
from game.maths.cards import ADD, SUBTRACT, Op
from game.pushpop.rules import PRESETS, Rules
from tests.benchmarks.rates import rate

LEVELS = ("level1", "level2", "level3", "level4")


def wins(bots, rules, games, teams=None, seed=1):
    match, totals = PushPopMatch(bots, rules, teams), Counter()
    for number in range(1, games + 1):
        match.play(derive(seed, "game", number), totals)
    return totals["wins 0"]


def classic(games):
    for level in LEVELS[1:]:
        won = wins(("level5", level), PRESETS["classic"], games)
        print(f"| {level} | {rate(won, games)} |", flush=True)


def presets(games):
    for name, rules in PRESETS.items():
        if name != "classic":
            rates = (rate(wins(("level5", level), rules, games), games) for level in LEVELS)
            print(f"| {name} | {' | '.join(rates)} |", flush=True)


def tables(games):
    """Level 5 takes the first seat, or the first side, and Level 4 the others."""
    for name in ("party", "within20", "within100"):
        for seats, teams in ((3, None), (4, None), (4, (0, 1, 0, 1))):
            bots = ["level4" if side else "level5" for side in teams or range(seats)]
            won = wins(bots, PRESETS[name], games, teams)
            print(f"| {name} | {teams or seats} | {rate(won, games)} |", flush=True)


def teachers(games):
    """Rules that training has not met, against Level 4."""
    rng, count, to_20 = np.random.default_rng(99), 50, tuple(range(1, 21))
    won = sum(
        wins(("level5", "level4"), invented_rules(rng), games // count, seed=seed)
        for seed in range(count)
    )
    print(f"| {count} random rules | {rate(won, games // count * count)} |")
    for rules in (
        Rules(to_20, (ADD, SUBTRACT), hand=7, start=50, goal=100, cap=14),
        Rules(to_20[:12], tuple(Op), hand=7, start=100, goal=100_000, cap=21),
    ):
        won = wins(("level5", "level4"), rules, games)
        print(f"| numbers to {rules.numbers[-1]} | {rate(won, games)} |", flush=True)


def main():
    checks = {check.__name__: check for check in (classic, presets, tables, teachers)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("check", choices=checks)
    parser.add_argument("--games", type=int, default=20_000)
    args = parser.parse_args()
    checks[args.check](args.games)


if __name__ == "__main__":
    main()

"""How fast `pushpop match level2 level2` plays: against OpenSpiel, and on two cores.

Needs the `bench` extra and an idle machine: python -m tests.benchmarks.match
"""

import argparse
import json
import subprocess
import sys
from random import Random
from statistics import median
from time import perf_counter

import pyspiel

from tests.cli.command import PUSHPOP

ONE_CORE_TARGET, TWO_CORE_TARGET = 0.5, 1.7


def pushpop_rate(games, jobs):
    """Tricks a second for the whole command, its start-up included."""
    arguments = ["match", "level2", "level2", "--json", f"--games={games}", f"--jobs={jobs}"]
    started = perf_counter()
    output = subprocess.run([*PUSHPOP, *arguments], check=True, capture_output=True).stdout
    return games * json.loads(output)["mean_tricks"] / (perf_counter() - started)


def goofspiel_rate(games):
    """Tricks a second of random play, with both information-state tensors read for each.

    Goofspiel plays its last trick by itself. Only the six that are driven from here count.
    """
    game, rng, tricks = pyspiel.load_game("goofspiel", {"num_cards": 7}), Random(0), 0
    started = perf_counter()
    for _ in range(games):
        state = game.new_initial_state()
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(rng.choice(state.legal_actions()))
                continue
            state.information_state_tensor(0)
            state.information_state_tensor(1)
            state.apply_actions([rng.choice(state.legal_actions(seat)) for seat in (0, 1)])
            tricks += 1
    return tricks / (perf_counter() - started)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--repeats", type=int, default=3)
    args = parser.parse_args()
    runs = [
        (goofspiel_rate(2 * args.games), pushpop_rate(args.games, 1), pushpop_rate(args.games, 2))
        for _ in range(args.repeats)
    ]
    goofspiel, one, two = map(median, zip(*runs, strict=True))
    print(f"tricks a second, median of {args.repeats}")
    print(f"Goofspiel  {goofspiel:9,.0f}")
    print(f"one core   {one:9,.0f}  {one / goofspiel:.2f} of Goofspiel (target {ONE_CORE_TARGET})")
    print(f"two cores  {two:9,.0f}  {two / one:.2f} of one core (target {TWO_CORE_TARGET})")
    return 0 if one / goofspiel >= ONE_CORE_TARGET and two / one >= TWO_CORE_TARGET else 1


if __name__ == "__main__":
    sys.exit(main())

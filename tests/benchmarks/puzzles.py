"""What making a puzzle costs, against playing one game of `classic` between two bots."""

import argparse
from random import Random
from timeit import repeat

from ai.pushpop.levels import Level4
from game.pushpop.rules import PRESETS
from game.puzzles.catalog import PATH_LENGTH, path_puzzle
from tests.ai.pushpop.habitual import play_game


def milliseconds(action):
    return 1000 * min(repeat(action, number=1, repeat=15))


def main():
    argparse.ArgumentParser(description=__doc__).parse_args()
    game = milliseconds(lambda: play_game(PRESETS["classic"], [Level4(Random(1))] * 2, seed=1))
    costs = sorted(milliseconds(lambda n=n: path_puzzle(n + 1)) for n in range(PATH_LENGTH))
    for label, cost in (("median", costs[len(costs) // 2]), ("slowest", costs[-1])):
        print(f"{label} puzzle: {cost:.1f} ms, ×{cost / game:.1f} a game of {game:.1f} ms")


if __name__ == "__main__":
    main()

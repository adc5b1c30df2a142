"""The figures in docs/reference/measurements.md: python -m tests.benchmarks.reference"""

import argparse
import json
import subprocess

from ai.wilson import wilson_interval
from game.pushpop.rules import PRESETS
from tests.cli.command import PUSHPOP

PAIRS = [(2, 1), (3, 1), (4, 1), (3, 2), (4, 2), (4, 3)]


def match(bots, preset, games, jobs):
    arguments = [*bots, f"--preset={preset}", f"--games={games}", f"--jobs={jobs}", "--json"]
    return json.loads(subprocess.check_output([*PUSHPOP, "match", *arguments]))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=50_000, help="for each pair of levels")
    parser.add_argument("--preset-games", type=int, default=20_000)
    parser.add_argument("--jobs", type=int, default=1)
    args = parser.parse_args()

    print("| pair | first wins | 95% interval | mean rounds |")
    for first, second in PAIRS:
        result = match([f"level{first}", f"level{second}"], "classic", args.games, args.jobs)
        wins = result["wins"][0]
        low, high = wilson_interval(wins, args.games)
        figures = f"{wins / args.games:.1%} | {low:.1%} to {high:.1%} | {result['mean_rounds']:.1f}"
        print(f"| {first} v {second} | {figures} |", flush=True)

    print("\n| preset | mean tricks |")
    for name in PRESETS:
        result = match(
            ["level2"] * (4 if name == "party" else 2), name, args.preset_games, args.jobs
        )
        print(f"| {name} | {result['mean_tricks']:.1f} |", flush=True)


if __name__ == "__main__":
    main()

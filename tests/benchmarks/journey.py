"""How often simulated children win the journey's stops.

python -m tests.benchmarks.journey [--games N]
"""

import argparse
from itertools import groupby
from statistics import mean

from game.journey.stops import STOPS
from tests.ai.travellers import tries_to_pass, wins

SHARES = 0.75, 0


def kind(stop):
    return stop.is_boss, stop.activity.value


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=400)
    games = parser.parse_args().games
    played = sorted((stop for stop in STOPS if not stop.puzzle), key=kind)
    rates = {(stop.id, share): wins(stop, share, games) for stop in played for share in SHARES}

    def report(name, stops):
        for share in SHARES:
            each = [rates[stop.id, share] for stop in stops]
            spread = f"{mean(each):.0%} ({min(each):.0%} to {max(each):.0%})"
            print(f"{name}, {len(stops)} stops, calculating {share:.0%}: {spread}")

    for (is_boss, _activity), grouped in groupby(played, key=kind):
        stops = list(grouped)
        report(f"{'boss' if is_boss else 'ordinary'} {stops[0].activity.name}", stops)
    report("all ordinary", [stop for stop in played if not stop.is_boss])
    report("all bosses", [stop for stop in played if stop.is_boss])
    for share in SHARES:
        runs = [tries_to_pass(stop, share, seed) for stop in played for seed in range(games // 10)]
        won, tries = sum(map(sum, runs)), sum(map(len, runs))
        print(f"as rivals ease, calculating {share:.0%}: {won / tries:.0%} of games won, ", end="")
        print(f"{tries / len(runs):.1f} tries a stop")


if __name__ == "__main__":
    main()

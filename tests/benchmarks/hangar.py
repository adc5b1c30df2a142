"""How often simulated children get something new: python -m tests.benchmarks.hangar"""

import argparse
from statistics import mean

from game.hangar.things import THINGS
from game.progress.player import Count
from tests.game.hangar.shoppers import A_DAY, DAYS, PACES, Shopper, cheapest, whim


def _span(values):
    low, high = min(values), max(values)
    return str(low) if low == high else f"{low} to {high}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--children", type=int, default=5, help="of each kind")
    seeds = range(parser.parse_args().children)
    print(f"{len(THINGS)} things, which cost {sum(thing.price for thing in THINGS):,} coins\n")
    print(
        "| child | buys | sums a minute | coins a day | games to the first thing | things "
        "| longest wait, days | waits over two days | has everything on day |"
    )
    print("|---" * 9 + "|")
    for name, pace in PACES.items():
        for choose in (cheapest, whim):
            children = [Shopper(pace, choose, seed).live() for seed in seeds]
            sums = mean(each.player.count(Count.ANSWERS) for each in children)
            waits = [wait for each in children for wait in each.waits]
            ends = [each.days[-1] for each in children if len(each.days) == len(THINGS)]
            cells = (
                name,
                choose.__name__,
                f"{sums / DAYS / A_DAY * 60:.1f}",
                round(mean(each.player.coins for each in children) / DAYS),
                _span([each.games_to_first for each in children]),
                _span([len(each.days) for each in children]),
                max(waits),
                f"{sum(wait > 2 for wait in waits)} of {len(waits)}",
                _span(ends) if ends else "",
            )
            print("|", " | ".join(map(str, cells)), "|", flush=True)


if __name__ == "__main__":
    main()

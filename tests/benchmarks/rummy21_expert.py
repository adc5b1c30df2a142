"""How much more often `expert` wins than `plain` and `paper` would in its seat, on the same deals.

python -m tests.benchmarks.rummy21_expert [DEALS [SEED]]

Fails if a measured margin is negative.
"""

import argparse
import sys
from collections import Counter
from math import sqrt
from time import process_time

from ai.rummy21 import outlook
from ai.rummy21.calls import ask_draw
from ai.rummy21.catalog import BUILT_IN
from ai.wilson import Z_95
from game.core.chance import derive
from game.rummy21 import play
from game.rummy21.state import MAX_SEATS, MIN_SEATS

RIVALS = ("plain", "paper")
SIZES = range(MIN_SEATS, MAX_SEATS + 1)
BOTS = {name: factory(None) for name, factory in BUILT_IN.items()}


def wins(deal, pack, field, names):
    """Whether each of these bots wins in seat 0. They share a deal until they disagree."""
    while deal.turn is not None and not deal.bust[0]:
        if deal.turn:
            deal = play.act(deal, pack, ask_draw(BOTS[field], deal))
            continue
        drawing = [name for name in names if ask_draw(BOTS[name], deal)]
        if standing := [name for name in names if name not in drawing]:
            won = wins(play.stand(deal), pack, field, standing)
            return won | (wins(play.act(deal, pack, True), pack, field, drawing) if drawing else {})
        deal = play.act(deal, pack, True)
    return dict.fromkeys(names, bool(deal.outcome) and 0 in deal.outcome.winners)


def measure(deals, seed, sizes=SIZES):
    """For each size and field: contested deals, wins, and (rival, expert's win minus theirs)."""
    counts = {(size, field): Counter() for size in sizes for field in RIVALS}
    for number in range(deals):
        pack = play.seeded_pack(derive(seed, "game", number + 1))
        for size in sizes:
            deal = play.deal_from(pack, size, number % size)
            for field in RIVALS if deal.outcome is None else ():
                won = wins(deal, pack, field, list(BOTS))
                gains = [(rival, won["expert"] - won[rival]) for rival in RIVALS]
                counts[size, field].update(["contested", *gains, *["wins"] * won["expert"]])
    return counts


def margin(count, rival):
    """The mean of the paired differences, and half of its 95% interval."""
    deals, better, worse = count["contested"], count[rival, 1], count[rival, -1]
    mean = (better - worse) / deals
    return mean, Z_95 * sqrt(((better + worse) / deals - mean**2) / deals)


def decision_times():
    """Milliseconds at eight seats, with nothing cached: the median, and the 99th centile."""
    times = []
    for seed in range(300):
        pack = play.seeded_pack(seed)
        deal = play.deal_from(pack, MAX_SEATS, 0)
        while deal.turn is not None:
            outlook.outlook.cache_clear()
            outlook._holding.cache_clear()
            began = process_time()
            draws = ask_draw(BOTS["expert"], deal)
            times += [1000 * (process_time() - began)] * deal.has_choice
            deal = play.act(deal, pack, draws)
    times.sort()
    return times[len(times) // 2], times[len(times) * 99 // 100]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("deals", nargs="?", type=int, default=30_000)
    parser.add_argument("seed", nargs="?", type=int, default=1)
    args = parser.parse_args()
    print("| seats | among | `expert` wins | over `plain` | over `paper` |\n|---|---|---|---|---|")
    least = 1
    for (size, field), count in measure(args.deals, args.seed).items():
        margins = [margin(count, rival) for rival in RIVALS]
        least = min(least, *(mean for mean, _ in margins))
        shown = " | ".join(f"{100 * mean:+.2f} ± {100 * half:.2f}" for mean, half in margins)
        print(f"| {size} | `{field}` | {count['wins'] / count['contested']:.1%} | {shown} |")
    print(
        "A decision with nothing cached: median {:.1f} ms, 99% within {:.1f} ms".format(
            *decision_times()
        )
    )
    return least < 0


if __name__ == "__main__":
    sys.exit(main())

"""Whether the coach's chances come true: python -m tests.benchmarks.coach

Every chance on a review's graph, for every seat, is sorted into tenths. A tenth's gap is its mean
chance less the share of those games that were won.
"""

import argparse
from collections import defaultdict
from math import sqrt

from ai.pushpop.catalog import load_bot
from ai.pushpop.coach.chance import chance_to_win
from ai.pushpop.past import past_tricks
from game.chance import derive
from game.pushpop.rules import PRESETS
from tests.ai.pushpop.habitual import game_of


def gaps(rules, bots, games, seats):
    """Each tenth's gap, its 95% margin, and its share of all chances."""
    # Chances from one game rise and fall together, so the margin counts games.
    tenths = defaultdict(lambda: defaultdict(list))
    for number in range(games):
        game = game_of(rules, bots, derive(1, number))
        for seat in seats:
            for past in past_tricks(game, seat):
                chance = chance_to_win(past.after)
                if 0 < chance < 1:
                    tenths[int(10 * chance)][number].append(chance - game.has_won(seat))
    everything = sum(len(errors) for by_game in tenths.values() for errors in by_game.values())
    for _, by_game in sorted(tenths.items()):
        count = sum(map(len, by_game.values()))
        gap = sum(map(sum, by_game.values())) / count
        spread = sqrt(sum((sum(errors) - gap * len(errors)) ** 2 for errors in by_game.values()))
        yield gap, 1.96 * spread / count, count / everything


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bots", nargs="+", default=["level5", "level5"])
    parser.add_argument("--presets", nargs="+", choices=PRESETS, default=PRESETS)
    parser.add_argument("--games", type=int, default=3_000)
    args = parser.parse_args()

    bots = [load_bot(name) for name in args.bots]
    # Between unequal players, one's gaps would cancel the other's.
    seats = range(len(bots) if len(set(bots)) == 1 else 1)
    for name in args.presets:
        found = list(gaps(PRESETS[name], bots, args.games, seats))
        mean = sum(abs(gap) * share for gap, _, share in found)
        worst, margin, _ = max(found, key=lambda tenth: abs(tenth[0]))
        each = " ".join(f"{100 * gap:+.1f}" for gap, _, _ in found)
        figures = f"{100 * mean:.1f} | {100 * abs(worst):.1f} ± {100 * margin:.1f}"
        print(f"| {name} | {figures} | {each} |", flush=True)


if __name__ == "__main__":
    main()

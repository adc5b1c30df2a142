"""Whether the coach's chances come true: python -m tests.benchmarks.coach

Every chance on a review's graph is sorted into tenths. A tenth's gap is its mean chance less
the share of those games that were won. Every 30 games a new player starts, with no record.
"""

import argparse
from collections import Counter, defaultdict
from math import sqrt

from ai.pushpop.coach.chance import form_against
from ai.pushpop.match import PushPopMatch
from game.core.chance import derive
from game.pushpop.rules import PRESETS
from tests.ai.pushpop import children
from tests.ai.pushpop.coaching import review

SERIES = 30
# A tenth with a smaller share of the chances is mostly noise, and cannot be the largest gap.
FEW = 0.03


def reviews(rules, bots, games, seed):
    """For each game, the chances that were shown, each with whether it came true."""
    for number in range(games):
        if number % SERIES == 0:
            match, totals = PushPopMatch(bots, rules), Counter()
        form = form_against(bots[1], totals["wins 0"], totals["wins 1"])
        match.play(derive(seed, number), totals)
        won = match.last_game.has_won(0)
        shown = [(chance, won) for chance in review(match.last_game, 0, form).chances[:-1]]
        # The other graph of a duel is the mirror image. Between unequals it would cancel the gaps.
        mirrored = len(bots) == 2 and bots[0] == bots[1]
        yield shown + [(1 - chance, not won) for chance, _ in shown if mirrored]


def gaps(games):
    """Each tenth's gap, its 95% margin, and its share of all chances."""
    # Chances from one game rise and fall together, so the margin counts games.
    tenths = defaultdict(lambda: defaultdict(list))
    for number, shown in enumerate(games):
        for chance, won in shown:
            tenths[min(int(10 * chance), 9)][number].append(chance - won)
    everything = sum(len(errors) for by_game in tenths.values() for errors in by_game.values())
    for _, by_game in sorted(tenths.items()):
        count = sum(map(len, by_game.values()))
        gap = sum(map(sum, by_game.values())) / count
        spread = sqrt(sum((sum(errors) - gap * len(errors)) ** 2 for errors in by_game.values()))
        yield gap, 1.96 * spread / count, count / everything


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    named = "bots, or the simulated children HalfRandom and QuarterRandom"
    parser.add_argument("--bots", nargs="+", default=["level5", "level5"], help=named)
    parser.add_argument("--presets", nargs="+", choices=PRESETS, default=PRESETS)
    parser.add_argument("--games", type=int, default=1_000)
    parser.add_argument("--seed", type=int, default=3)
    args = parser.parse_args()

    bots = [f"{children.__file__}:{bot}" if hasattr(children, bot) else bot for bot in args.bots]
    for name in args.presets:
        found = list(gaps(reviews(PRESETS[name], bots, args.games, args.seed)))
        mean = sum(abs(gap) * share for gap, _, share in found)
        worst, margin, _ = max(found, key=lambda tenth: abs(tenth[0]) * (tenth[2] >= FEW))
        each = " ".join(f"{100 * gap:+.1f}" for gap, _, _ in found)
        figures = f"{100 * mean:.1f} | {100 * abs(worst):.1f} ± {100 * margin:.1f}"
        print(f"| {name} | {figures} | {each} |", flush=True)


if __name__ == "__main__":
    main()

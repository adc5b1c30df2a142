"""How often simulated children beat Buddy in games 11 to 20. Fails outside 55 to 75%."""

import argparse
import sys

from game.pushpop.rules import PRESETS
from tests.ai.pushpop.children import CHILDREN, win_rate

GAMES = 10


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--children", type=int, default=60, help="of each kind")
    children = parser.parse_args().children
    print(f"{'':12}" + "".join(f"{child.__name__:>15}" for child in CHILDREN))
    fair = True
    for name, rules in PRESETS.items():
        rates = [win_rate(child, rules, children, GAMES) for child in CHILDREN]
        print(f"{name:12}" + "".join(f"{rate:15.1%}" for rate in rates), flush=True)
        fair &= all(0.55 <= rate <= 0.75 for rate in rates)
    return 0 if fair else 1


if __name__ == "__main__":
    sys.exit(main())

"""Retrains the weights of Levels 5 and 6: python -m ai.training"""

import argparse
from functools import partial
from pathlib import Path

from ai.pushpop.nash.network import WEIGHTS
from ai.training.averaging import equilibrium
from ai.training.learning import Plan
from ai.training.rule_books import classic_book, general_book
from ai.training.weights import to_bytes

PLANS = {
    "classic": (classic_book, Plan(steps=30_000)),
    "general": (general_book, Plan(steps=6_000, entropy=(0.12, 0.015))),
}
_REPORT_STEPS = 1_000


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m ai.training", description=__doc__)
    parser.add_argument("--only", choices=PLANS, help="train one of the two networks")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--steps", type=int, help="instead of each network's own number")
    parser.add_argument("--out", type=Path, default=WEIGHTS, help="the folder to write to")
    args = parser.parse_args()
    if args.seed < 0 or (args.steps is not None and args.steps < 1):
        parser.error("the seed must be 0 or more, and the steps 1 or more")
    if not args.out.is_dir():
        parser.error(f"{args.out} is not a folder")

    for name in [args.only] if args.only else PLANS:
        make_book, plan = PLANS[name]
        plan = plan._replace(steps=args.steps or plan.steps)
        network = equilibrium(make_book(), plan, args.seed, partial(_report, name, plan.steps))
        (args.out / f"{name}.bin").write_bytes(to_bytes(network))


def _report(name: str, steps: int, step: int) -> None:
    if step % _REPORT_STEPS == 0 or step == steps:
        then = ", and now their average" if step == steps else ""
        print(f"{name}: step {step:,} of {steps:,}{then}", flush=True)


if __name__ == "__main__":
    main()

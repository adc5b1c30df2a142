"""Retrains the weights of Levels 5 and 6: python -m ai.training"""

import argparse
from pathlib import Path

from ai.pushpop.nash.network import WEIGHTS
from ai.training.books import classic_book, general_book
from ai.training.learning import Learner, Plan
from ai.training.weights import to_bytes

PLANS = {
    "classic": (classic_book, Plan(steps=9_000, entropy=(0.006, 0.001), magnet=0.004)),
    "general": (general_book, Plan(steps=3_500, entropy=(0.02, 0.004), magnet=0.008)),
}
_CHECKPOINT_STEPS = 500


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
        # A run that is stopped leaves its checkpoint, and the weights as they were.
        checkpoint = args.out / f".{name}.checkpoint"
        for step, network in enumerate(Learner(make_book(), args.seed).train(plan), 1):
            if step % _CHECKPOINT_STEPS == 0 or step == plan.steps:
                checkpoint.write_bytes(to_bytes(network))
                print(f"{name}: step {step:,} of {plan.steps:,}", flush=True)
        checkpoint.replace(args.out / f"{name}.bin")


if __name__ == "__main__":
    main()

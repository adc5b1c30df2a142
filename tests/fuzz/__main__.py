"""Edits real samples, and checks that each parser refuses them or the game can use them."""

import argparse
import json
import os
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import count
from time import process_time

from tests.fuzz.cases import TARGETS, Case, Fault, attempt, simplest, some_cases


def _arguments():
    parser = argparse.ArgumentParser("python -m tests.fuzz", description=__doc__)
    add = parser.add_argument
    add("targets", nargs="*", metavar="TARGET", help=f"{', '.join(TARGETS)} (all)")
    add("--seconds", type=float, default=20, help="of the processor's, for each target (20)")
    add("--seed", type=int, default=1000, help="the first case's; each next one has the next")
    add("--processes", type=int, default=1)
    add("--replay", metavar="CASE", help="try one case again, as it was printed")
    args = parser.parse_args()
    if unknown := set(args.targets) - set(TARGETS):
        parser.error(f"no target is called {min(unknown)}")
    return args


def _fuzz(first_seed, seconds, target):
    end, tally, faults = process_time() + seconds, Counter(), {}
    seeds = count(first_seed)
    while process_time() < end:
        for case, result in some_cases(target, next(seeds)):
            tally["failed" if isinstance(result, Fault) else result] += 1
            if isinstance(result, Fault) and result.place not in faults:
                faults[result.place] = f"{json.dumps(simplest(case, result))}\n{result.traceback}"
    return target, tally, list(faults.values())


def main():
    args = _arguments()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    if args.replay:
        print(attempt(Case(*json.loads(args.replay))))
        return False
    found = []
    with ProcessPoolExecutor(args.processes) as pool:
        fuzz = partial(_fuzz, args.seed, args.seconds)
        for target, tally, faults in pool.map(fuzz, args.targets or TARGETS):
            counts = (
                f"{tally[what]:7,} {what}" for what in ("refused", "parsed", "used", "failed")
            )
            print(f"{target:14}", *counts, flush=True)
            # At once, as a long run may be cut short.
            for fault in faults:
                print(fault, flush=True)
            found += faults
    print(f"Faults: {len(found)}.")
    if found:
        print("Once one is fixed, keep its case as a line of tests/fuzz/found.jsonl.")
    return bool(found)


if __name__ == "__main__":
    raise SystemExit(main())

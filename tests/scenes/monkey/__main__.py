"""Taps, types, resizes and restarts at random, and checks that the game holds up."""

import argparse
import gc
import os
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor

from scenes.engine.i18n import languages
from tests.scenes.monkey.batches import BATCH, run_batch
from tests.scenes.monkey.census import census
from tests.scenes.monkey.errands import ERRANDS


def _arguments():
    parser = argparse.ArgumentParser("python -m tests.scenes.monkey", description=__doc__)
    add = parser.add_argument
    add("--events", type=int, default=100_000, help=f"in batches of {BATCH:,}")
    add("--seed", type=int, default=1000, help="the first batch's; each next one has the next")
    add("--processes", type=int, default=1)
    add("--replay", type=int, metavar="SEED", help="run that batch alone, and print each event")
    return parser.parse_args()


def _outcomes(args):
    """Until there have been enough events, as a batch that fails ends early."""
    done, seed = 0, args.seed
    # Laying out makes much short-lived garbage, and hardly any cycles.
    with ProcessPoolExecutor(args.processes, None, gc.set_threshold, [50_000]) as pool:
        while done < args.events:
            seeds = range(seed, seed + max(1, (args.events - done) // BATCH))
            for outcome in pool.map(run_batch, seeds):
                done += outcome.totals["events"] or BATCH
                verdict = outcome.failure.splitlines()[-1] if outcome.failure else "passed"
                seconds = outcome.totals["seconds"]
                print(f"seed {outcome.seed} ({seconds:.1f} s): {verdict}", flush=True)
                yield outcome
            seed = seeds.stop


def _report_reach(reached):
    for base, events in census(reached).items():
        missed = sorted(name for name, count in events.items() if not count)
        print(f"\n{len(events) - len(missed)} of {len(events)} {base.__name__} classes reached:")
        print(*(f"{count:9,} {name}" for name, count in (+events).most_common()), sep="\n")
        print(f"{base.__name__} classes never reached:", ", ".join(missed) or "none")


def main():
    args = _arguments()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    replaying = args.replay is not None
    outcomes = [run_batch(args.replay, log=print)] if replaying else list(_outcomes(args))
    reached, totals, faults, failures = Counter(), Counter(), {}, defaultdict(list)
    for outcome in outcomes:
        reached.update(outcome.reached)
        totals.update(outcome.totals)
        faults = dict.fromkeys(outcome.faults, outcome.seed) | faults
        if outcome.failure:
            failures[outcome.failure].append(outcome.seed)
    if not replaying:
        _report_reach(reached)
        lost = set(ERRANDS).difference(*(outcome.arrived for outcome in outcomes))
        print("Errands that never arrived:", ", ".join(sorted(lost)) or "none")
    for fault, seed in sorted(faults.items()):
        print(f"Layout, seed {seed}: {fault}")
    for failure, seeds in failures.items():
        print("\nSeeds", *seeds, f"(see one again with --replay):\n{failure}")
    spoken = ", ".join(f"{totals[language]:,} {language}" for language in languages())
    print(
        f"\n{totals['events']:,} events ({spoken}), {totals['painted']:,} of them painted, "
        f"and {totals['restarts']:,} restarts, in {totals['seconds']:,.0f} processor-seconds.\n"
        f"{sum(map(len, failures.values()))} of {len(outcomes)} batches failed. "
        f"Faults of layout: {len(faults)}."
    )
    return bool(faults or failures)


if __name__ == "__main__":
    raise SystemExit(main())

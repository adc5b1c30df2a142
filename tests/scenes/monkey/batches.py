"""Seeded batches of events. Each starts from nothing, so it can be run again alone."""

import os
import tempfile
import traceback
from collections import Counter
from time import process_time
from typing import NamedTuple
from unittest.mock import patch

from tests.scenes.monkey.checks import time_limit
from tests.scenes.monkey.errands import ERRANDS
from tests.scenes.monkey.monkey import Monkey

BATCH = 2000
_LONGEST_BATCH = 120


class Outcome(NamedTuple):
    seed: int
    reached: Counter
    arrived: set[str]
    totals: Counter
    faults: set[str]
    # The traceback of the crash or the dead end that cut it short.
    failure: str | None


def run_batch(seed, events=BATCH, log=None):
    """The seeds take turns at the first errand, so that a long run leaves none out."""
    began, failure = process_time(), None
    with (
        tempfile.TemporaryDirectory() as home,
        patch.dict(os.environ, PUSHPOP_HOME=home),
        Monkey.for_batch(seed) as monkey,
    ):
        monkey.log = log
        try:
            with time_limit(_LONGEST_BATCH):
                monkey.run(events, list(ERRANDS)[seed % len(ERRANDS)])
        except Exception:
            failure = traceback.format_exc(-8)
    monkey.totals["seconds"] = process_time() - began
    faults = monkey.checks.faults
    return Outcome(seed, monkey.reached, monkey.arrived, monkey.totals, faults, failure)

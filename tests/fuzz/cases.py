"""Makes a case from a seed, and tries it. A case is JSON, so that a fault's input can be kept."""

import logging
import os
import tempfile
import traceback
from functools import cache
from random import Random
from typing import NamedTuple
from unittest.mock import patch

from scenes.engine import i18n
from tests.fuzz import class_lists, commands, homework, rooms, stored, typed
from tests.fuzz.mutating import edited, some_edits
from tests.fuzz.target import CleanlyRefused, Given, Parsed
from tests.scenes.monkey.checks import time_limit

TARGETS = stored.TARGETS | commands.TARGETS | typed.TARGETS | class_lists.TARGETS
TARGETS |= homework.TARGETS | rooms.TARGETS
_LONGEST_CASE = 20
_TRIES_AN_EDIT = 8


class Case(NamedTuple):
    target: str
    sample: str
    edits: list
    seed: int


class Fault(NamedTuple):
    # The kind of error and the line that raised it, which tell one fault from another.
    place: str
    traceback: str


@cache
def samples(target):
    return TARGETS[target].samples()


def some_cases(target, seed):
    """Yields cases with their outcomes. All but the last are only parsed."""
    rng, (_, _, words, gathers) = Random(f"{target} {seed}"), TARGETS[target]
    name = rng.choice(list(samples(target)))
    case = Case(target, name, [], seed)

    def with_more_edits():
        value = edited(samples(target)[name], case.edits)
        return case._replace(edits=case.edits + some_edits(rng, value, words))

    for _ in range(gathers * _TRIES_AN_EDIT):
        longer = with_more_edits()
        yield longer, (result := outcome(longer, only_parse=True))
        case = longer if result == "parsed" else case
        if len(case.edits) >= gathers:
            break
    case = case if gathers else with_more_edits()
    yield case, outcome(case)


def attempt(case, only_parse=False):
    """Returns "refused", "parsed" or "used". A fault is raised."""
    target, sample, edits, seed = case
    given = Given(sample, edited(samples(target)[sample], edits), edits, seed, only_parse)
    i18n.use("en")
    with (
        tempfile.TemporaryDirectory() as home,
        patch.dict(os.environ, PUSHPOP_HOME=home),
        patch.object(logging, "lastResort", logging.NullHandler()),
        time_limit(_LONGEST_CASE),
    ):
        try:
            TARGETS[target].use(given)
        except CleanlyRefused:
            return "refused"
        except Parsed:
            return "parsed"
    return "used"


def outcome(case, only_parse=False):
    """As `attempt`, but a fault is returned."""
    try:
        return attempt(case, only_parse)
    except Exception as error:
        last = traceback.extract_tb(error.__traceback__)[-1]
        place = f"{type(error).__name__} in {last.name}: {last.line}"
        return Fault(place, traceback.format_exc(-5))


def simplest(case, fault):
    """Without the edits that the fault does not need. They go by halves, then singly."""
    size = len(case.edits)
    while size > 1:
        size = -(-size // 2)
        for start in reversed(range(0, len(case.edits), size)):
            shorter = case._replace(edits=case.edits[:start] + case.edits[start + size :])
            if shorter.edits and getattr(outcome(shorter), "place", None) == fault.place:
                case = shorter
    return case

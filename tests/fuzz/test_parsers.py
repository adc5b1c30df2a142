import json
from functools import cache
from pathlib import Path

import pytest

from game.core import codec
from tests.fuzz.cases import TARGETS, Case, Fault, attempt, outcome, samples, some_cases

FOUND = (Path(__file__).parent / "found.jsonl").read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize("target", TARGETS)
def test_edited_samples_are_refused_or_used(target):
    for name in samples(target):
        assert attempt(Case(target, name, [], 1), only_parse=True) != "refused"
    seeds = range(1 if TARGETS[target].gathers else 8)
    for case, result in (each for seed in seeds for each in some_cases(target, seed)):
        assert not isinstance(result, Fault), f"{json.dumps(case)}\n{result.traceback}"


@pytest.mark.parametrize("line", FOUND, ids=range(1, len(FOUND) + 1))
def test_what_once_crashed_is_refused_or_used(line):
    result = outcome(Case(*json.loads(line)))
    assert not isinstance(result, Fault), f"{line}\n{result.traceback}"


def test_a_parser_that_lets_too_much_through_is_caught(monkeypatch):
    case = Case("habits", "habits", [["set", ["games"], "many"]], 1)
    assert outcome(case) == "refused"
    monkeypatch.setattr(codec, "as_int", lambda value, *_, **__: value)
    # Readers are made once, so the lax ones need a cache of their own.
    monkeypatch.setattr(codec, "_reader", cache(codec._reader.__wrapped__))
    assert isinstance(outcome(case), Fault)

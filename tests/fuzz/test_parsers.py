import json
from functools import cache
from pathlib import Path

import pytest

from game.core import codec
from tests.fuzz import rooms
from tests.fuzz.cases import TARGETS, Case, Fault, attempt, outcome, samples, some_cases
from tests.scenes.monkey.device import SAMPLES
from tests.scenes.monkey.hands import Hands
from tests.scenes.monkey.monkey import Monkey

FOUND = (Path(__file__).parent / "found.jsonl").read_text(encoding="utf-8").splitlines()


def test_every_released_sample_has_a_target(monkeypatch):
    read, read_text = set(), Path.read_text

    def noting(path, *how, **more):
        read.add(path)
        return read_text(path, *how, **more)

    monkeypatch.setattr(Path, "read_text", noting)
    for each in (rooms._journals, rooms._stories):
        each.cache_clear()
    for target in TARGETS.values():
        target.samples()
    released = {path for path in SAMPLES.glob("*-v[0-9]*") if path.is_file()}
    assert len(released) > 30 and released - read == set()


@pytest.mark.parametrize("target", TARGETS)
def test_each_sample_is_accepted_and_the_monkey_gets_where_it_is_sent(target, monkeypatch):
    """Or a change of the menus would leave a target fuzzing the title screen."""
    wander = Monkey.wander

    def arrive(monkey, events, presses=""):
        """`go` takes one step at a time. The stay after that is left out here."""
        if events == 1:
            wander(monkey, 1, presses)
        else:
            lost = [each for each in presses.split() if not each.endswith("?")]
            assert not lost, f"it is at {monkey.game.where}"

    monkeypatch.setattr(Monkey, "wander", arrive)
    # Chance must not lead it astray here.
    monkeypatch.setattr(Hands, "_disturb", Hands._hover)
    *others, last = samples(target)
    for name in others:
        assert attempt(Case(target, name, [], 1), only_parse=True) != "refused", name
    assert attempt(Case(target, last, [], 2)) == "used"


@pytest.mark.parametrize("target", TARGETS)
def test_edited_samples_are_refused_or_used(target):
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

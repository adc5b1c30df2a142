"""A parser to be fuzzed, and one input to it."""

import json
import os
import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from game.errors import PushPopError
from tests.fuzz.mutating import dumped, spliced
from tests.scenes.monkey.device import SAMPLES

_LONGEST_WAY = 60


class Given(NamedTuple):
    """A sample after its edits."""

    sample: str
    value: object
    edits: list
    # For the monkey, which uses whatever is accepted.
    seed: int
    only_parse: bool

    @contextmanager
    def parsing(self):
        """Only here is a PushPopError an answer. Later on it is a crash like any other."""
        try:
            yield
        except PushPopError as error:
            raise CleanlyRefused(str(error)) from error
        if self.only_parse:
            raise Parsed

    @property
    def version(self):
        """Of the sample's envelope. Its name ends in that, unless it is the first."""
        found = re.search(r"v(\d+)$", self.sample)
        return int(found[1]) if found else 1

    def damaged(self, text):
        return spliced(text, self.edits)

    @property
    def lines(self):
        values = self.value if isinstance(self.value, list) else [self.value]
        return [dumped(each) for each in values]

    @property
    def file(self):
        """A JSON value a line."""
        return self.damaged("\n".join(self.lines) + "\n").encode(errors="surrogatepass")


class Target(NamedTuple):
    # By name.
    samples: Callable[[], Mapping[str, object]]
    # Parses inside `given.parsing`, then uses what came of it as the game would.
    use: Callable[[Given], None]
    words: Sequence[str] = ()
    # Where using is slow, a case gathers up to so many edits that each parse.
    gathers: int = 0


class CleanlyRefused(Exception):
    pass


class Parsed(Exception):
    """Ends a case that was only asked whether it parses."""


def home():
    return Path(os.environ["PUSHPOP_HOME"])


def sample_text(name):
    return (SAMPLES / name).read_text(encoding="utf-8")


def sample(name):
    text = sample_text(name)
    return list(map(json.loads, text.splitlines())) if name.endswith("l") else json.loads(text)


def visit(monkey, *errands):
    """Each errand is the ids to press from the title, and how many events to spend there."""
    for presses, events in errands:
        monkey.game.app.stack.reset()
        monkey.frame()
        go(monkey, presses, events)


def go(monkey, presses, events):
    """The way there costs none of the events."""
    left = presses.split()
    for _ in range(_LONGEST_WAY):
        if all(each.endswith("?") for each in left):
            break
        monkey.wander(1, " ".join(left))
        left = monkey.hands.wanted
    monkey.wander(events, " ".join(left))

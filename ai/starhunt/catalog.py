"""Every bot of Star Hunt that can be asked for by name."""

from collections.abc import Mapping
from functools import partial

from ai.loading import find_bot
from ai.starhunt.bots import Calculator, Guesser, Planner, Rival
from ai.starhunt.protocol import BotFactory
from game.progress.player import FIRST_CARE

BUILT_IN: Mapping[str, BotFactory] = {
    "guesser": Guesser,
    "calculator": Calculator,
    "planner": Planner,
    "buddy": partial(Rival, care=FIRST_CARE),
}
# Buddy is missing, as it adapts to one child.
STEADY_BOTS = ("guesser", "calculator", "planner")


def load_bot(spec: str) -> BotFactory:
    """A built-in name, or `path/to/file.py:ClassName`, which runs that file."""
    return find_bot(spec, BUILT_IN, methods=("throw", "choose"))

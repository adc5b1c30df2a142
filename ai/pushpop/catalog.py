"""Every bot that can be asked for by name."""

from collections.abc import Mapping
from types import MappingProxyType

from ai.loading import find_bot
from ai.pushpop.buddy import Buddy
from ai.pushpop.levels import Level1, Level2, Level3, Level4
from ai.pushpop.nash.bot import Level5
from ai.pushpop.profiler.bot import Level6
from ai.pushpop.protocol import BotFactory

BUILT_IN: Mapping[str, BotFactory] = MappingProxyType(
    {
        "level1": Level1,
        "level2": Level2,
        "level3": Level3,
        "level4": Level4,
        "level5": Level5,
        "level6": Level6,
        "buddy": Buddy,
    }
)


def load_bot(spec: str) -> BotFactory:
    """A built-in name, or `path/to/file.py:ClassName`, which runs that file."""
    return find_bot(spec, BUILT_IN, methods=("throw", "choose"))

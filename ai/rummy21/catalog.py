"""Every Rummy 21 bot that can be asked for by name."""

from collections.abc import Mapping
from types import MappingProxyType

from ai.loading import find_bot
from ai.rummy21.expert import Expert
from ai.rummy21.protocol import BotFactory
from ai.rummy21.simple import Paper, Plain

BUILT_IN: Mapping[str, BotFactory] = MappingProxyType(
    {"plain": Plain, "paper": Paper, "expert": Expert}
)


def load_bot(spec: str) -> BotFactory:
    """A built-in name, or `path/to/file.py:ClassName`, which runs that file."""
    return find_bot(spec, BUILT_IN, methods=("draw",))

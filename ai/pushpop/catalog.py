"""Every bot that can be asked for by name."""

from collections.abc import Iterator, Mapping
from importlib import import_module

from ai.loading import find_bot
from ai.pushpop.protocol import BotFactory

# A line here is all that a new bot needs: the commands and the screens offer whatever is listed.
_CLASSES = {
    "level1": "ai.pushpop.levels:Level1",
    "level2": "ai.pushpop.levels:Level2",
    "level3": "ai.pushpop.levels:Level3",
    "level4": "ai.pushpop.levels:Level4",
    "level5": "ai.pushpop.nash.bot:Level5",
    "level6": "ai.pushpop.profiler.bot:Level6",
    "buddy": "ai.pushpop.buddy:Buddy",
}


class _Catalog(Mapping[str, BotFactory]):
    """Imports a bot when it is asked for, as the title screen needs only the names."""

    def __getitem__(self, name: str) -> BotFactory:
        module, _colon, class_name = _CLASSES[name].partition(":")
        factory: BotFactory = getattr(import_module(module), class_name)
        return factory

    def __iter__(self) -> Iterator[str]:
        return iter(_CLASSES)

    def __len__(self) -> int:
        return len(_CLASSES)


BUILT_IN: Mapping[str, BotFactory] = _Catalog()


def load_bot(spec: str) -> BotFactory:
    """A built-in name, or `path/to/file.py:ClassName`, which runs that file."""
    return find_bot(spec, BUILT_IN, methods=("throw", "choose"))

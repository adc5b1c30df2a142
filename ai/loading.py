"""Finding a bot by its name or in its author's file, for any game."""

import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from random import Random
from types import ModuleType
from typing import TypeVar

from ai.errors import BOT_FAILURES, BotError, describe
from game.core.chance import derive

B = TypeVar("B")
MAX_FILE_BYTES = 20_000_000


def find_bot(
    spec: str, built_in: Mapping[str, Callable[[Random], B]], methods: Sequence[str]
) -> Callable[[Random], B]:
    """The bot that `spec` names: a key of `built_in`, or `path/to/file.py:ClassName`."""
    if spec in built_in:
        return built_in[spec]
    # The last colon, as a Windows path has one of its own.
    file, _, name = spec.rpartition(":")
    if spec.lower().endswith((".py", ".py:")):
        raise BotError(f"name the bot's class too, as in {spec.rstrip(':')}:ClassName")
    if not file.lower().endswith(".py"):
        raise BotError(
            f"no bot is called {spec!r:.80}: "
            f"choose from {', '.join(built_in)}, or give path/to/file.py:ClassName"
        )
    module = _run_file(file)
    found = getattr(module, name, None)
    if not isinstance(found, type):
        raise BotError(f"{file} has no class {name!r:.80}{_classes_hint(module)}")
    for method in methods:
        if not callable(getattr(found, method, None)):
            raise BotError(f"{spec} needs a method {method}(self, view)")
    if not any("__init__" in vars(each) or "__new__" in vars(each) for each in found.__mro__[:-1]):
        raise BotError(f"{spec} needs a method __init__(self, rng)")
    return found


def make_bot(factory: Callable[[Random], B], rng: Random) -> B:
    try:
        return factory(rng)
    except BOT_FAILURES as error:
        raise BotError(f"__init__(self, rng) raised {describe(error)}") from error


def _run_file(file: str) -> ModuleType:
    try:
        path = Path(file).expanduser().resolve()
        with path.open("rb") as opened:
            source = opened.read(MAX_FILE_BYTES + 1)
    except (OSError, ValueError, RuntimeError) as error:
        raise BotError(f"cannot read {file}: {getattr(error, 'strerror', error)}") from error
    if len(source) > MAX_FILE_BYTES:
        raise BotError(f"{file} is larger than {MAX_FILE_BYTES // 1_000_000} MB")
    # A name of its own, so that a bot in random.py or game.py replaces nothing.
    module = ModuleType(f"bot_{derive(0, ascii(path)):x}"[:20])
    module.__file__ = str(path)
    # Dataclasses look their module up by name.
    sys.modules[module.__name__] = module
    # Last, so that the files beside a bot can be imported but hide nothing.
    if str(path.parent) not in sys.path:
        sys.path.append(str(path.parent))
    try:
        exec(compile(source, str(path), "exec"), module.__dict__)
    except BOT_FAILURES as error:
        raise BotError(f"loading {file} raised {describe(error)}") from error
    return module


def _classes_hint(module: ModuleType) -> str:
    names = [
        name
        for name, value in vars(module).items()
        if isinstance(value, type) and value.__module__ == module.__name__
    ]
    return f": it has {', '.join(names)}" if names else ""

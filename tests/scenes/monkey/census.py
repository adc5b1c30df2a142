"""Which scenes and steps exist, and how many events each has had."""

from collections import Counter
from importlib import import_module
from pathlib import Path

import scenes
from scenes.engine.scene import Scene
from scenes.engine.steps import Step


def name_of(kind):
    return f"{kind.__module__.removeprefix('scenes.')}.{kind.__name__}"


def _descendants(kind):
    for child in kind.__subclasses__():
        if child.__module__.startswith("scenes."):
            yield child
            yield from _descendants(child)


def census(events):
    """For Scene and for Step, every class with its events. Those of a subclass count too."""
    folder = Path(scenes.__file__).parent
    for path in folder.rglob("[!_]*.py"):
        import_module(".".join(path.relative_to(folder.parent).with_suffix("").parts))
    found = {}
    for base in (Scene, Step):
        found[base] = Counter()
        for kind in set(_descendants(base)):
            family = {kind, *_descendants(kind)}
            found[base][name_of(kind)] = sum(events[name_of(each)] for each in family)
    return found

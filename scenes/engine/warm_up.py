"""Imports a module a little at a time, so that a phone never stalls on a screen's first use."""

import re
import sys
from collections.abc import Iterator
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

_OWN_IMPORT = re.compile(r"^from ((?:scenes|sprites|ai|game|host)[\w.]*) import", re.MULTILINE)


def warm_up(*names: str) -> Iterator[bool]:
    """Each step imports one module, after those that it needs."""
    for name in names:
        if name not in sys.modules and (spec := find_spec(name)) and spec.origin:
            needed = _OWN_IMPORT.findall(Path(spec.origin).read_text(encoding="utf-8"))
            yield from warm_up(*needed)
            import_module(name)
            yield True

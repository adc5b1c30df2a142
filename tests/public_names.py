"""Checks docs/reference/python.md. It needs no pytest, so an installed copy can run it too."""

import re
from importlib import import_module
from pathlib import Path

PAGE = (Path(__file__).parents[1] / "docs/reference/python.md").read_text(encoding="utf-8")


def rows(text):
    """Each row's module, its names, and its last cell."""
    found = re.findall(r"^\| `([\w.]+)` \| (.+) \| (.+) \|$", text, re.MULTILINE)
    return [(module, re.findall(r"`(\w+)`", names), last) for module, names, last in found]


def check_spellings():
    preferred, older = map(rows, PAGE.split("## Older spellings"))
    public = {
        (module, name): getattr(import_module(module), name)
        for module, names, _purpose in preferred
        for name in names
    }
    assert public and older
    for module, names, now in older:
        for name in names:
            assert getattr(import_module(module), name) is public[now.strip("`"), name], name

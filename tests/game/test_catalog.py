import re
from importlib import import_module

import pytest

from game import catalog
from game.catalog import GAMES, Kind

# For each module, what every game defines, and what all but PushPop do.
PARTS = {
    "game/G/rulebook": ("RULEBOOK", ""),
    "game/G/events": ("", ""),
    "game/G/record": ("from_json", ""),
    "ai/G/catalog": ("BUILT_IN", ""),
    "ai/G/seated": ("Seated", ""),
    "cli/games/G": ("FLAGS match_maker match_json match_text verdict", ""),
    "cli/lab/G": ("run", ""),
    "scenes/G/replay": ("replay", ""),
    "scenes/G/lobby": ("summary rows", ""),
    "scenes/G/online": ("InRoom", ""),
    "scenes/G/sitters": ("bot_sitter", "FACE"),
    "scenes/G/start": (None, "open_front_page"),
    "sprites/G/emblem": (None, "ICON COLOUR"),
    "scenes/classroom/G": (None, "open_in_class"),
}


def parts_of(kind):
    for path, (for_all, for_others) in PARTS.items():
        if path == "scenes/classroom/G" and not kind.is_class_activity:
            continue
        if kind is not Kind.PUSHPOP:
            yield path, f"{for_all or ''} {for_others}"
        elif for_all is not None:
            yield path, for_all


@pytest.mark.parametrize(
    ("kind", "path", "names"), [(kind, *part) for kind in GAMES for part in parts_of(kind)]
)
def test_every_game_has_every_part(kind, path, names):
    module = import_module(path.replace("G", kind.value).replace("/", "."))
    assert [name for name in names.split() if not hasattr(module, name)] == []


def test_the_docstring_lists_the_same_parts():
    _purpose, *table = re.split(r"^(\S+)\.py ", catalog.__doc__, flags=re.MULTILINE)
    listed = dict(zip(table[::2], table[1::2], strict=True))
    assert list(listed) == list(PARTS)
    for path, names in PARTS.items():
        assert all(name in listed[path] for name in " ".join(filter(None, names)).split())

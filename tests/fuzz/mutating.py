"""Small edits to a JSON value. Most keep the type, so that they get past the first check."""

import json
from collections import defaultdict
from copy import deepcopy

_NUMBERS = [-1, 0, 1, 2, 3, 4, 7, 8, 12, 20, 21, 40, 99, 100, 120, 999, 10**6, 10**9, 2**53]
_NUMBERS += [10**6 - 1, 10**6 + 1, 2**53 + 1, -(10**30), 10**400]
_TEXTS = [
    "",
    " ",
    "x",
    "0",
    "-1",
    "1_0",
    "٣",
    "²",
    "ß",
    "İ",
    "明美",
    "👩‍👧",
    "e\u0301" * 9,
    "\u202eana",
]
_TEXTS += ["\u200b", "\xa0", "\u2028", "\ufeff", "\ufffd", "\uffff", "\0", "\n", "\ud800", "\udcff"]
_TEXTS += [
    "{name}",
    "{",
    "%s",
    "%",
    "<b>&",
    "=1+1",
    '"',
    "'",
    ",",
    "\\",
    "..",
    "[",
    "W" * 16,
    "W" * 60,
]
_TEXTS += ["0001-01-01", "9999-12-31", "2027-W09-1", "0123456789ab", "ffffffffffff", "9" * 100]
_TEXTS += ["+1", "-20", "x20", "/1", "/0", "AS", "KH", "within20", "tens", "party", "es", "id"]
_TEXTS += ["buddy", "level1", "level5", "level6", "guest", "friend", "expert", "paper"]
# These stand for what is too big to write down in a case.
_BIG = {"<deep>": "[" * 3000 + "]" * 3000, "<digits>": "9" * 5000, "<long>": f'"{"W " * 20_000}"'}
_OTHERS = [None, None, True, False, 0.5, 1.0, -0.0, 1e308, float("nan"), float("inf"), *_BIG]
_OTHERS += [[], {}, [None], [[]], [0], [0, 0], [""], {"": 0}, 0, 1, "", "1"]


def _parts(value, path=()):
    yield path, value
    if isinstance(value, dict | list):
        for key, child in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _parts(child, (*path, key))


def _some_part(rng, parts):
    """Each field is as likely as any other, however many entries of a list or table have it."""
    fields = defaultdict(list)
    for path, value in parts:
        names = tuple(key for key in path if isinstance(key, str) and key.isidentifier())
        fields[names, type(value)].append((list(path), value))
    return rng.choice(rng.choice(list(fields.values())))


def some_edits(rng, value, words=()):
    """`words` are texts that mean something to this parser."""
    edits = []
    for _ in range(rng.choice((1, 1, 1, 1, 1, 2, 3))):
        edits.append(_edit(rng, edited(value, edits), words))
    if rng.random() < 0.04:
        edits.append(["splice", rng.random(), rng.choice((0, 1, 5, 10**6)), rng.choice(_TEXTS)])
    return edits


def _edit(rng, whole, words):
    parts = list(_parts(whole))
    path, value = _some_part(rng, parts)
    roll = rng.random()
    if path and roll < 0.1:
        return ["delete", path]
    if path and isinstance(path[-1], str) and roll < 0.18:
        return ["rename", path, _text(rng, path[-1], words)]
    if roll < 0.3:
        return ["set", path, rng.choice(_OTHERS)]
    if roll < 0.42:
        return ["set", path, rng.choice([each for _, each in parts if type(each) is type(value)])]
    if isinstance(value, list) and value:
        if roll < 0.7:
            return ["set", path, value[: rng.randrange(len(value))]]
        return ["repeat", path, rng.randrange(len(value)), rng.choice((1, 1, 1, 2, 7, 50))]
    if isinstance(value, dict):
        like = rng.choice([*value.values(), *_NUMBERS[:8], True])
        return ["set", [*path, rng.choice([*words, *_TEXTS[:8]])], like]
    return ["set", path, _like(rng, value, words)]


def _like(rng, value, words):
    if isinstance(value, bool):
        return not value
    if isinstance(value, int):
        return rng.choice((value - 1, value + 1, rng.randrange(9), *rng.sample(_NUMBERS, 3)))
    if isinstance(value, str):
        return _text(rng, value, words)
    return rng.choice(rng.choice((_NUMBERS[:8], words or _TEXTS, _OTHERS)))


def _text(rng, text, words):
    other = rng.choice(words if words and rng.random() < 0.5 else _TEXTS)
    if not text or rng.random() < 0.5:
        return other
    at = rng.randrange(len(text))
    inserted = rng.choice((other, "", rng.choice(text), rng.choice(text), text[at:]))
    return text[:at] + inserted + text[at + rng.choice((0, 1, 1, 1, len(text))) :]


def edited(value, edits):
    root = [json.loads(json.dumps(value))]
    for verb, path, *how in (edit for edit in edits if edit[0] != "splice"):
        *way, last = [0, *path]
        holder = root
        for key in way:
            holder = holder[key]
        if verb == "set":
            holder[last] = deepcopy(how[0])
        elif verb == "delete":
            del holder[last]
        elif verb == "rename":
            holder[how[0]] = holder.pop(last)
        else:
            place, times = how
            holder[last][place:place] = [deepcopy(holder[last][place]) for _ in range(times)]
    return root[0]


def spliced(text, edits):
    """Cuts into the finished text, as a failed write or a careless editor does."""
    for _, share, cut, inserted in (edit for edit in edits if edit[0] == "splice"):
        at = int(len(text) * share)
        text = text[:at] + inserted + text[at + cut :]
    return text


def dumped(value):
    text = json.dumps(value, separators=(",", ":"))
    for name, big in _BIG.items():
        text = text.replace(f'"{name}"', big)
    return text


def as_typed(value):
    """For a parser that can only ever be given text."""
    return _BIG.get(value, value) if isinstance(value, str) else dumped(value)

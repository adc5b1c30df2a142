"""The text of a playthrough, with whatever is random in it given a stable name."""

import json
import re
from itertools import takewhile

# Ids of players and pupils, tokens and keys.
_RANDOM = re.compile(r"\b(?:[0-9a-f]{12}|[0-9a-f]{32})\b")
_NAME = re.compile("[a-z-]+")
_PORT = re.compile(r"(?<=127\.0\.0\.1:)\d+")


class Transcript:
    """A line that starts at the margin names a step or a scene. What happens there is indented."""

    def __init__(self):
        self.lines = []

    def heading(self, text):
        self.lines.append(text)

    def note(self, kind, text):
        self.lines.append(f" {kind}: {' '.join(text.split())}".rstrip())

    def cues(self, names):
        """Sounds that follow one another share a line."""
        if self.lines and self.lines[-1].startswith(" cue: "):
            self.lines[-1] += " " + " ".join(names)
        else:
            self.note("cue", " ".join(names))

    def expect(self, *wanted):
        """Fails unless each is there: a step's name as a heading, and other text anywhere."""
        text = "\n".join(self.lines)
        missing = [
            each for each in wanted if each not in (self.lines if _NAME.fullmatch(each) else text)
        ]
        assert not missing, f"the playthrough never met {missing}"

    def text(self):
        ids = {}
        text = _PORT.sub("PORT", "\n".join(self.lines))
        return _RANDOM.sub(lambda found: ids.setdefault(found[0], f"ID{len(ids) + 1}"), text) + "\n"


def changed_words(before, after):
    """`after`, with dots for the words at either end that it shares with `before`."""
    old, new = before.split(), after.split()
    start = _shared_start(old, new)
    end = _shared_start(old[start:][::-1], new[start:][::-1])
    if start + end == len(new):
        return after
    middle = " ".join(new[start : len(new) - end])
    return f"{'… ' if start else ''}{middle}{' …' if end else ''}"


def _shared_start(first, second):
    pairs = zip(first, second, strict=False)
    return len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))


def compact(value):
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"), sort_keys=True)

import json
from pathlib import Path

from game.core.codec import decode
from game.maths.cards import parse_card
from game.maths.sums import Sum
from game.progress.habits import Profile
from game.progress.recording import Verdict, record_answer
from host.storage import StorageError
from tests.game.progress.pupils import FIRST_DAY

GAME_OF_3_KB = {"version": 1, "tricks": [["x4", "/3", 0, 12345]] * 150}


class MemoryStorage:
    """As a browser's: no lock, and it can fill up or be forbidden."""

    def __init__(self):
        self.texts = {}
        self.forbidden = False
        self.refuses = lambda name: False

    def read(self, name):
        self._check()
        return self.texts.get(name)

    def write(self, name, text):
        self._check()
        if self.refuses(name):
            raise StorageError("full")
        self.texts[name] = text

    def delete(self, name):
        self._check()
        self.texts.pop(name, None)

    def names(self):
        self._check()
        return list(self.texts)

    def utf16_bytes(self):
        return sum(len((name + text).encode("utf-16-le")) for name, text in self.texts.items())

    def _check(self):
        if self.forbidden:
            raise StorageError("forbidden")


def learnt_habits():
    sample = Path(__file__).parents[2] / "samples" / "habits-v2.json"
    return decode(Profile, json.loads(sample.read_text()))


def one_answer(player):
    return record_answer(player, Sum(27, parse_card("+4")), Verdict.FIRST_TRY, FIRST_DAY)

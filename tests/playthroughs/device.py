"""A device whose screen, speaker and storage write a transcript while it is played."""

import json
from contextlib import contextmanager

from tests.host.saves.storages import MemoryStorage
from tests.playthroughs import internals
from tests.playthroughs.transcript import Transcript, changed_words, compact
from tests.scenes.driver import Driver, ListeningHost

PROJECTOR = (1280, 720)
# The last picture stays for a few frames while the coach learns from a game. Nobody sees a step.
_HELD = "held"
_KEYPAD = " ".join(f"key{digit}" for digit in "1234567890")


class Device:
    def __init__(self, transcript, host=ListeningHost, **options):
        """`options` are the Driver's. Animations are fast, which keeps the tests quick."""
        self.transcript, self.storage = transcript, MemoryStorage()
        self._new_host, self._options, self._stored = host, options, {}
        with self.unrecorded():
            self._open()
            self.press("settings", "tab-screen", "speed", "back")

    def _open(self):
        self.host = self._new_host()
        self.host.storage = self.storage
        self.driver = Driver(host=self.host, **self._options)
        self.driver.watchers.append(lambda _driver: self._flush())
        self._place = self._shown = None
        self.last_said = ""

    def reload(self):
        """Closes the game without warning, and opens it again."""
        self.transcript.heading("== reload")
        self._open()
        internals.follow_link(self.driver)
        self.settle()

    @contextmanager
    def unrecorded(self):
        """For the way through the menus to what a playthrough is about."""
        kept, self.transcript = self.transcript, Transcript()
        yield
        self.transcript, self._place = kept, None
        self._flush()

    @property
    def where(self):
        return self.driver.where

    @property
    def ids(self):
        return self.driver.ids

    @property
    def words(self):
        return self.driver.words

    @property
    def default(self):
        """The control where the keyboard's focus starts."""
        controls = self.driver.ui.controls
        return next((each.id for each in controls if each.default and each.enabled), None)

    def offered(self, prefix):
        return [name for name in self.ids if name.startswith(prefix)]

    def label(self, name):
        return self.driver.ui.control(name).label

    def expect(self, *wanted):
        self.transcript.expect(*wanted)

    def settle(self):
        self.driver.settle()

    def reach(self, *places):
        """Waits for one of these steps to begin."""
        self.driver.until(lambda: self.where in places)

    def press(self, *names, settle=True):
        for name in names:
            self.driver.until(lambda name=name: name in self.ids, 60)
            self._input(name)
            self.driver.press(name, settle)

    def key(self, name):
        self._input(f"key {name}")
        self.driver.key(name)
        self.settle()

    def type(self, text):
        self._input(f"type {text}")
        self.driver.type(text)

    def enter(self, number):
        """On the keypad, and then OK."""
        self._input(f"{number} ok")
        for digit in str(number):
            self.driver.press(f"key{digit}", settle=False)
        self.driver.press("ok")

    def look(self):
        """Notes the words and the enabled controls, where they differ from the last ones noted."""
        shown = {"shows": self.words, "offers": " ".join(self.ids).replace(_KEYPAD, "key0-9")}
        for kind, text in shown.items():
            if self._shown is None:
                self.transcript.note(kind, text)
            elif self._shown[kind] != text:
                self.transcript.note(kind, changed_words(self._shown[kind], text))
        self._shown = shown

    def note_storage(self):
        """Notes what is stored, but for the settings and the layout of saved games."""
        self.transcript.heading("== storage")
        for name in self._names():
            if name != "device":
                stored = internals.lasting_part(json.loads(self.storage.texts[name]))
                self.transcript.note(f"stored {name}", compact(stored))

    def _names(self):
        """In the order of their first writing, as a random id must not decide it."""
        return [name for name in self.storage.texts if not name.endswith(".copy")]

    def _input(self, text):
        self.look()
        self.transcript.note("input", text)

    def _flush(self):
        """Notes what one frame did, in a fixed order."""
        transcript = self.transcript
        if cues := self.driver.cues:
            transcript.cues(sorted(cue.name.lower() for cue in cues))
            cues.clear()
        stored = {name: self.storage.texts[name] for name in self._names()}
        names = self._stored | stored
        if changed := [name for name in names if stored.get(name) != self._stored.get(name)]:
            transcript.note("saved", " ".join(changed))
        self._stored = stored
        if self.where not in (self._place, _HELD):
            self._place, self._shown = self.where, None
            transcript.heading(self.where)
        for text in self.host.announced:
            transcript.note("said", text)
            self.last_said = text
        self.host.announced.clear()

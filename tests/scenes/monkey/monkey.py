"""One device, played at random through pygame's event queue and the real loop."""

import os
from collections import Counter
from dataclasses import replace
from datetime import timedelta
from pathlib import Path
from random import Random

from cli.logs import read_values
from game.launch import Launch
from game.rooms.values import Kind
from scenes import start
from scenes.engine import routes
from scenes.engine.i18n import languages
from scenes.options import read_options
from tests.host.saves.storages import MemoryStorage
from tests.scenes.driver import TODAY, Driver, NoRenderer
from tests.scenes.monkey.census import name_of
from tests.scenes.monkey.checks import Checks, DeadEndError
from tests.scenes.monkey.crowd import Crowd
from tests.scenes.monkey.device import FILES, PAGE, SAMPLES, Device
from tests.scenes.monkey.errands import ERRANDS, VETERAN
from tests.scenes.monkey.hands import SIZES, Hands
from tests.scenes.monkey.server import Server

# Every frame of so many events in a row is painted, once in so many.
PAINTED, PAINTED_ONCE_IN = 20, 800
_LONGEST_WAY_HOME = 400


class Monkey:
    """Use it in a `with`. Its files go in PUSHPOP_HOME, and so do its saves unless in `storage`."""

    def __init__(self, seed, storage=None):
        self.rng = rng = Random(seed)
        # Events by class of scene and of step, and the other things that are counted.
        self.reached, self.totals = Counter(), Counter()
        # The errands whose every press was made.
        self.arrived = set()
        self.checks, self.hands = Checks(SIZES), Hands(self)
        self.server = Server(Path(os.environ["PUSHPOP_HOME"]), seed)
        self.crowd = Crowd(self.server, Random(rng.random()))
        self.storage = storage
        self.game = self.log = None
        self._in_page, self._taught = rng.random() < 0.3, rng.random() < 0.85
        self._language, self._today = rng.choice(languages()), TODAY
        self._painting_begins = rng.randrange(PAINTED_ONCE_IN)

    @classmethod
    def for_batch(cls, seed):
        """One in five has real files for saves, as waiting for the disk is slow."""
        return cls(seed, MemoryStorage() if seed % 5 else None)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.server.close()

    @property
    def room(self):
        for scene in self.game.app.stack.scenes:
            if connection := getattr(scene, "connection", None):
                return connection.client.room
        return None

    def run(self, events, first=None):
        """Errands, each followed by the way home or by a restart. `first` names the first."""
        end = self.totals["events"] + events
        while self.totals["events"] < end:
            name, first = first or self.rng.choice(list(ERRANDS)), None
            errand = ERRANDS[name]
            self._set_out(errand)
            self.wander(min(errand.events, end - self.totals["events"]), errand.presses)
            if all(press.endswith("?") for press in self.hands.wanted):
                self.arrived.add(name)
            if self.rng.random() < 0.3:
                self.reopen()
            self.go_home()
        damaged = [name for name in self.game.app.host.storage.names() if "damaged" in name]
        assert not damaged, f"the game could not read what it had saved: {damaged}"
        return self

    def _set_out(self, errand):
        if errand.invited_to:
            self.reopen(self.invitation(errand.invited_to))
        elif errand.launch or errand.replay or not self.game:
            self.reopen(errand.launch)
        if errand.veteran:
            self._bring_in_a_veteran()
        if errand.on_map:
            self.game.app.go(routes.Journey())
        if errand.replay:
            self.replay(read_values(SAMPLES / errand.replay))

    def _bring_in_a_veteran(self):
        saves = self.game.app.saves
        saves.choose_player(saves.import_player(FILES["ayu.pushpop.json"].decode()).id)
        solved = dict.fromkeys(range(1, 72), 2)
        saves.change_player(VETERAN, lambda player: replace(player, puzzles=solved))
        self.reopen()

    def invitation(self, kind):
        return Launch(room=self.crowd.open_room(kind), server=PAGE)

    def room_code(self):
        self.game.app.host.named_server = PAGE
        return self.crowd.open_room(self.rng.choice(list(Kind)))[:6]

    def replay(self, values):
        """As `pushpop replay` opens."""
        values, app = list(values), self.game.app
        kind = Kind(values[0].get("game", "pushpop"))
        read, watch = (
            kind.module("game", "record").from_json,
            kind.module("scenes", "replay").replay,
        )
        app.stack.push(watch(app, [read(value) for value in values]))

    def reopen(self, launch=None):
        """The game is killed, and started on the same saves, perhaps days later."""
        rng, launch = self.rng, launch or Launch()
        if self.game:
            self.game.app.host.hang_up()
            self.totals["restarts"] += 1
        options = vars(read_options(launch)[0])
        options["language"] = options["language"] or self._language
        host = Device(self.storage, self.server, self._in_page)
        self.game = Driver(rng.choice(SIZES), taught=self._taught, host=host, **options)
        self.game.work_ahead()
        self._today += timedelta(rng.choice((0, 0, 1, 3, 30)))
        app = self.game.app
        app.rng.seed(rng.random())
        app.today = lambda: self._today
        self.game.display.toggle_fullscreen = app.toggle_fullscreen = lambda: None
        start._follow(app, launch)
        # The way back to a seat in a room takes a few frames.
        for _ in range(6):
            self.frame()

    def wander(self, events, presses=""):
        self.hands.wanted = presses.split()
        for _ in range(events):
            if self.hands.wanted:
                self._pause()
            self._event(self.hands.anything)
            self._mishap()

    def _pause(self):
        """A press that is meant must not be the second half of a double tap."""
        while any(map(self.game.loop.controller.double_taps.guards, self.game.ui.controls)):
            self.frame()

    def go_home(self):
        """From anywhere, there must be a way to the title."""
        for _ in range(_LONGEST_WAY_HOME):
            if len(self.game.app.stack.scenes) == 1:
                return
            self._pause()
            self._event(self.hands.way_out)
        raise DeadEndError(f"no way home from {self.game.where}, with {self.game.ids}")

    def _event(self, act):
        game, totals = self.game, self.totals
        painted = (totals["events"] - self._painting_begins) % PAINTED_ONCE_IN < PAINTED
        self._paint(painted)
        self.reached.update(name_of(type(each)) for each in (game.scene, game.step) if each)
        totals.update(["events", game.app.language, *["painted"] * painted])
        where, did = game.where, act()
        if self.log:
            self.log(totals["events"], where, did)
        self.frame()

    def _paint(self, painted):
        loop = self.game.loop
        if painted and isinstance(loop.renderer, NoRenderer):
            w, h = loop.display.frame.pixels
            loop.renderer = self.game.renderer
            loop.renderer.aim(loop.display.frame.scale, w * h)
        elif not painted:
            loop.renderer = NoRenderer()

    def frame(self):
        seconds = self.rng.choice((0, 0.016, 0.1, 0.1, 0.1, 0.1, 0.1, 0.1))
        self.game.tick(seconds)
        self.totals["frames"] += 1
        room = self.room
        self.checks.after_frame(self.game, seconds, room is not None)
        self.crowd.move(seconds, room)
        self.server.pump(seconds, 2)

    def _mishap(self):
        roll, host = self.rng.random(), self.game.app.host
        if host.offline:
            host.offline = roll > 0.04
        elif roll < 0.0005:
            self.reopen()
        elif roll < 0.002 and self.room:
            host.offline = True
            host.hang_up()
        elif roll < 0.0025 and self.room:
            self.server.restart()

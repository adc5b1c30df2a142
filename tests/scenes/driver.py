"""Plays the real game, in a real window, through pygame's event queue.

It works out the sum that is drawn, and never asks the game for the answer.
"""

import os
from dataclasses import replace
from datetime import date
from pathlib import Path
from random import Random

import pygame

from game.catalog import Kind
from game.maths.numbers import decimal_text
from host.desktop import DesktopHost
from scenes.engine.app import App, Options
from scenes.engine.loop import Loop
from scenes.engine.window import Window
from scenes.menus.title import Title
from scenes.router import open_route
from sprites.engine.lettering import font
from tests.scenes.painting import flat, paint
from tests.scenes.reading import shown_answer

FRAME = 1 / 10
PRESSING_KEYS = ("return", "space", "page down", "right", "down")
TODAY = date(2027, 3, 1)


class ListeningHost(DesktopHost):
    """The desktop, keeping what a screen reader would have heard."""

    def __init__(self):
        super().__init__(Path(os.environ["PUSHPOP_HOME"]) / "Downloads")
        self.announced = []

    def languages(self):
        return ["en"]

    def announce(self, text):
        self.announced.append(text)


class Driver:
    """`by` is "mouse", "touch" or "keyboard". Without `paint`, frames are only laid out.

    `taught` makes a new child one who knows the Race, and played it last.
    """

    _window = None

    def __init__(self, size=(412, 780), by="mouse", paint=False, taught=True, host=None, **options):
        if not pygame.display.get_init() or not pygame.font.get_init():
            pygame.display.init()
            pygame.font.init()
            font.cache_clear()
        elif Driver._window:
            Driver._window.close()
        self.by, self.frame, self.watchers = by, FRAME, []
        self.display = Driver._window = Window(size)
        pygame.event.clear()
        self.app = App(
            host or ListeningHost(), Options(**options), Random(1), lambda: TODAY, open_route
        )
        self.cues = []
        self.app.speaker.play, self.app.speaker.start = self.cues.append, lambda: None
        if taught and not self.app.player.taught:
            self.app.change_player(lambda player: replace(player, taught=True))
            if not self.app.player.hunt_taught:
                self.app.change_preferences(game=Kind.PUSHPOP)
        self.app.stack.push(Title(self.app))
        self.loop = Loop(self.app, self.display, lambda: 0.0)
        self.renderer = self.loop.renderer
        if not paint:
            self.loop.renderer = NoRenderer()
        # Rehearsals take time, and nothing of them shows. A test that needs them asks for them.
        self._ahead, self.loop._preparing = self.loop._preparing, NothingAhead()
        self.tick()

    @property
    def ui(self):
        return self.loop.ui

    @property
    def placed(self):
        return flat(self.ui.placed)

    @property
    def scene(self):
        return self.app.stack.top

    @property
    def step(self):
        return getattr(self.scene, "step", None)

    @property
    def where(self):
        """The step's name at a table, else the scene's."""
        return self.step.name if self.step else self.scene.name

    @property
    def ids(self):
        return [control.id for control in self.ui.controls if control.enabled]

    @property
    def words(self):
        return " ".join([*(writing.text for writing in self.ui.writings), *self.ui.descriptions])

    @property
    def shown_answer(self):
        return shown_answer(self.ui)

    def work_ahead(self):
        self.loop._preparing = self._ahead

    def tick(self, seconds=None):
        busy = self.loop.step(self.frame if seconds is None else seconds)
        for watcher in self.watchers:
            watcher(self)
        return busy

    def wait(self, seconds):
        for _ in range(round(seconds / self.frame)):
            self.tick()

    def until(self, condition, seconds=600):
        for _ in range(round(seconds / self.frame)):
            if condition():
                return
            self.tick()
        raise AssertionError(f"stuck at {self.where}, with {self.ids}")

    def settle(self):
        """Until the game waits for input."""
        stack = self.app.stack
        self.tick()
        self.until(lambda: not stack.in_transition and not stack.top.busy)

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, **fields))

    def tap_at(self, x, y):
        """In layout units. A finger comes with the mouse events that SDL makes up for it."""
        zoom, (w, h) = self.display.frame.zoom, self.display.window.size
        touch, pos = self.by == "touch", (round(x * zoom), round(y * zoom))
        for finger, mouse in (
            (pygame.FINGERDOWN, pygame.MOUSEBUTTONDOWN),
            (pygame.FINGERUP, pygame.MOUSEBUTTONUP),
        ):
            if touch:
                self.post(finger, finger_id=1, x=pos[0] / w, y=pos[1] / h)
            self.post(mouse, pos=pos, button=1, touch=touch)

    def drag(self, start, end, let_go=True):
        """By the mouse, or by a finger. In layout units."""
        zoom, (w, h) = self.display.frame.zoom, self.display.window.size
        steps = [
            (pygame.FINGERDOWN, pygame.MOUSEBUTTONDOWN, start),
            (pygame.FINGERMOTION, pygame.MOUSEMOTION, end),
            (pygame.FINGERUP, pygame.MOUSEBUTTONUP, end),
        ]
        for finger, mouse, (x, y) in steps[: 3 if let_go else 2]:
            if self.by == "touch":
                self.post(finger, finger_id=1, x=x * zoom / w, y=y * zoom / h)
            else:
                self.post(mouse, pos=(round(x * zoom), round(y * zoom)), button=1)
            self.tick()

    def pause_before(self, name):
        """As long as a person would, so that pressing this control is no double tap."""
        guards = self.loop.controller.double_taps.guards
        self.until(lambda: not ((control := self.ui.control(name)) and guards(control)))

    def key(self, name, shift=False, pause=True):
        if pause and name in PRESSING_KEYS:
            self.pause_before(self.scene.focus)
        self.post(pygame.KEYDOWN, key=pygame.key.key_code(name), mod=pygame.KMOD_LSHIFT * shift)
        if len(name) == 1 or name == "space":
            self.post(pygame.TEXTINPUT, text=" " if name == "space" else name)
        self.tick()

    def type(self, text):
        for character in text:
            self.post(pygame.TEXTINPUT, text=character)
        self.tick()

    def resize(self, size):
        self.display.window.size = size
        self.tick()

    def press(self, name, settle=True):
        """The control with this id, once it is there. For a move, its card comes first."""
        card = name.replace("move", "use").partition(">")[0] if ">" in name else name
        self.until(lambda: name in self.ids or card in self.ids, 60)
        if name not in self.ids:
            self.press(card, settle=False)
        if self.by == "keyboard":
            for _ in range(len(self.ids) + 2):
                if self.scene.focus != name:
                    self.key("tab")
            assert self.scene.focus == name, f"Tab never reaches {name}"
            self.key("return")
        else:
            self.pause_before(name)
            self.tap_at(*self.ui.control(name).box.centre)
            self.tick()
        if settle:
            self.settle()

    def walk(self, *names):
        for name in names:
            self.press(name)

    def enter(self, answer, settle=True):
        """An answer to the sum on the keypad."""
        values = answer if "field1" in self.ids else answer[:1]
        if len(values) > 1 and self.step.typed.at_remainder:
            self.press("field0", settle=False)
        for value in values:
            if self.by == "keyboard":
                self.type(decimal_text(value))
            else:
                for digit in decimal_text(value):
                    self.press(f"key{digit}", settle=False)
            self.press("ok", settle=False)
        if settle:
            self.settle()

    def act(self, rng=None, settle=True):
        """Answers the table's question: well, or with `rng` as a careless child would."""
        step, ids = self.step, self.ids

        def choose(prefix):
            options = [name for name in ids if name.startswith(prefix)]
            return rng.choice(options) if rng else options[-1]

        def gain(move):
            if hasattr(step.game, "sky"):
                return step.game.gain(move, step.mover)
            change = abs(move.result - step.game.scores[move.target])
            return step.game.favours(step.game.mover, move) * change

        wrong = rng is not None and rng.random() < 0.45
        if self.where in ("type", "hint", "chest"):
            result, remainder = self.shown_answer
            self.enter((result + wrong, remainder), settle)
            return
        if self.where == "pick":
            self.press(card := choose("card"), settle=False)
            name = card.replace("card", "throw")
        elif self.where == "choose":
            moves = {f"move{move.card}>{move.target}": move for move in step.game.moves}
            offered = sorted(moves, key=lambda each: moves[each].card, reverse=True)
            name = rng.choice(offered) if rng else max(offered, key=lambda each: gain(moves[each]))
        elif self.where == "spot":
            name = "between" if wrong else "below" if self.shown_answer[0] < 0 else "past"
        elif self.where == "sure":
            name = "sure"
        else:
            name = next(control.id for control in self.ui.controls if control.default)
        self.press(name, settle)

    def play_until(self, *places, rng=None):
        self.settle()
        for _ in range(5000):
            if self.where in places:
                return
            self.act(rng)
        raise AssertionError(f"never reached {places}")

    def dismiss(self):
        """Closes whatever overlays are open."""
        self.wait(1.5)
        if self.where == "result":
            self.settle()
        while self.scene.overlay:
            self.key("escape")
            self.settle()

    def finish(self, rng=None):
        """Plays to the result screen, and returns the finished game."""
        self.settle()
        while not any(scene.name == "result" for scene in self.app.stack.scenes):
            self.act(rng)
        self.dismiss()
        return self.scene.game

    def shot(self, path=None, clock=None):
        """Paints the frame, even if frames are not being painted."""
        surface = paint(self.ui.placed, self.display.frame, clock)
        if path:
            pygame.image.save(surface, path)
        return surface


class NothingAhead:
    def work(self, *_):
        return False


class NoRenderer:
    def aim(self, *_):
        pass

    advance = aim

    def prepare(self, *_):
        return True

    show = prepare

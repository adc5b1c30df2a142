"""The events that the monkey makes. Each method makes one, and says what it was."""

from collections import Counter

import pygame

from game.maths.numbers import decimal_text
from scenes.table.maths.answering import Answering
from tests.scenes.monkey.device import FILES, SCRAPS, WANTED
from tests.scenes.monkey.errands import next_press

KEYS = ["return", "return", "space", "tab", "left", "right", "up", "down", "backspace"]
KEYS += ["page down", "page up", "f5", "b"]
SIZES = [(320, 568), (568, 320), (412, 915), (915, 412), (640, 480), (1024, 768), (1280, 720)]
WAYS_HOME = {"home", "leave", "close-room", "all-puzzles", "done"}
# These are pressed less often, or the monkey would never get far into anything.
DETOURS = {"back", "pause", "tools", "thrown", "scores", "skip", "other-move", "other-card"}
DETOURS |= {"undo", "blank", "picker", "timer", "erase", "cancel", "settings", *WAYS_HOME} - {
    "done"
}
_TAKE_FILES = {"pick-file", "pupils", "take-in", "players"}


class Hands:
    def __init__(self, monkey):
        self._monkey, self._rng = monkey, monkey.rng
        # The ids that the errand has still to press.
        self.wanted = []
        self._pressed = Counter()
        # The rest of something sensible to type.
        self._to_type, self._typing_at = [], None

    @property
    def _game(self):
        return self._monkey.game

    def anything(self):
        game, rng = self._game, self._rng
        controls = [each for each in game.ui.controls if each.enabled]
        if self._to_type and self._typing_at == game.where and controls:
            return self._to_type.pop(0)()
        self._to_type = []
        if name := next_press(self.wanted, game.ids):
            return self._press(game.ui.control(name))
        if self.wanted and game.app.stack.in_transition:
            return self._hover()
        if self.wanted and game.where == "gate" and self._plan_typing(controls):
            return self._to_type.pop(0)()
        if rng.random() < 0.08:
            return self._disturb()
        if all(each.id in DETOURS for each in controls) or game.app.stack.in_transition:
            return self._fidget()
        if rng.random() < 0.6 and self._plan_typing(controls):
            return self._to_type.pop(0)()
        roll = rng.random()
        if roll < 0.6:
            return self._press(rng.choices(controls, list(map(self._appeal, controls)))[0])
        if roll < 0.68:
            return self._tap_anywhere()
        return self._key(rng.choice(KEYS)) if roll < 0.9 else self._type(rng.choice(SCRAPS))

    def way_out(self):
        rng, controls = self._rng, [each for each in self._game.ui.controls if each.enabled]
        ways = [each for each in controls if each.id in WAYS_HOME]
        if self._game.app.stack.in_transition:
            return self._hover()
        if ways and rng.random() < 0.8:
            return self._press(rng.choice(ways))
        if controls and rng.random() < 0.2:
            return self._press(rng.choice(controls))
        return self._key("escape")

    def _appeal(self, control):
        if control.id in DETOURS:
            return 0.03
        novelty = 3 / (1 + self._pressed[self._game.where, control.id])
        return 4 if control.default or control.id == "ok" else 0.5 + novelty

    def _fidget(self):
        """While the game has nothing to ask. A stream of taps would keep its questions back."""
        step, roll = self._game.step, self._rng.random()
        if roll < (0.5 if step and step.seconds else 0.06):
            return self._tap_anywhere() if self._rng.random() < 0.3 else self._key("space")
        if roll < 0.7:
            return self._hover()
        if roll < 0.85:
            return self._key(self._rng.choice(("left", "right", "up", "down")))
        return self._type(self._rng.choice(SCRAPS[:10]))

    def _disturb(self):
        game, rng, roll = self._game, self._rng, self._rng.random()
        if roll < 0.15:
            odd = rng.randint(320, 1100), rng.randint(320, 900)
            game.display.window.size = size = rng.choice((*SIZES, odd, odd))
            return f"resize {size}"
        if roll < 0.19:
            return self._key("escape")
        if roll < 0.22:
            game.post(rng.choice((pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED)))
            return "hide or show"
        if roll < (0.8 if game.where in _TAKE_FILES else 0.25):
            name = rng.choice([*FILES, "absent.csv"])
            game.post(pygame.DROPFILE, file=str(game.app.host.downloads / name))
            return f"drop {name}"
        if roll < 0.5:
            kind = rng.choice((pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP))
            game.post(kind, pos=self._somewhere(), button=rng.randint(1, 3))
            return "half a click"
        if roll < 0.7:
            return self._tap_anywhere()
        return self._key(rng.choice(KEYS)) if roll < 0.9 else self._type(rng.choice(SCRAPS))

    def _plan_typing(self, controls):
        """A year, a code, a name or the right answer, which chance would never come up with."""
        game, rng = self._game, self._rng
        entry = next((each.entry for each in controls if each.entry), None)
        if game.where == "gate":
            keys = [*["backspace"] * 4, *"1985", "return"]
        elif entry and not entry.text and game.where == "room-code":
            keys = [self._monkey.room_code(), "return"]
        elif entry and not entry.text:
            keys = [rng.choice(WANTED.get(game.where, ["Ana", "Budi", "Zoë"])), "return"]
        elif isinstance(game.step, Answering) and "key0" in game.ids:
            answer = game.shown_answer[: 2 if "field1" in game.ids else 1]
            keys = [key for value in answer for key in (*decimal_text(value), "return")]
        else:
            return False
        self._typing_at = game.where
        self._to_type = [
            lambda key=key: self._key(key) if key in KEYS else self._type(key) for key in keys
        ]
        return True

    def _press(self, control):
        game = self._game
        self._pressed[game.where, control.id] += 1
        if control.id == game.scene.focus and not control.entry and self._rng.random() < 0.5:
            return self._key("return")
        # A double or triple tap within one frame counts as one event.
        taps = self._rng.choices((1, 2, 3), (92, 6, 2))[0]
        return f"{self._tap(control.box.centre, taps)} on {control.id}"

    def _tap_anywhere(self):
        box, rng = self._game.ui.box, self._rng
        return self._tap((rng.uniform(-5, box.w + 5), rng.uniform(-5, box.h + 5)))

    def _tap(self, point, times=1):
        game = self._game
        game.by = self._rng.choice(("mouse", "touch"))
        for _ in range(times):
            game.tap_at(*point)
        return f"{game.by} × {times} at {point[0]:.0f}, {point[1]:.0f}"

    def _somewhere(self):
        return tuple(map(self._rng.randrange, self._game.display.window.size))

    def _hover(self):
        self._game.post(pygame.MOUSEMOTION, pos=self._somewhere())
        return "hover"

    def _key(self, name):
        shift = pygame.KMOD_LSHIFT * (self._rng.random() < 0.2)
        self._game.post(pygame.KEYDOWN, key=pygame.key.key_code(name), mod=shift)
        return f"key {name}"

    def _type(self, text):
        self._game.post(pygame.TEXTINPUT, text=text)
        return f"type {text!r}"

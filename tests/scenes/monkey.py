"""Taps, types and resizes at random, mid-animation too, and checks that the game holds up.

python -m tests.scenes.monkey [--events N] [--seed S]
"""

import argparse
import os
import tempfile
from collections import Counter
from random import Random

import pygame

from scenes.i18n import languages
from tests.scenes.driver import Driver
from tests.scenes.faults import layout_faults

KEYS = [
    "return",
    "return",
    "space",
    "tab",
    "left",
    "right",
    "up",
    "down",
    "backspace",
    "page down",
    "page up",
]
TEXTS = [*"0123456789", *"abcdhpru?", "12", "明", "Zoë\n=1+1", "\x00", " ", "👩‍👧"]
SIZES = [(320, 568), (568, 320), (412, 915), (915, 412), (640, 480), (1024, 768), (1280, 720)]
# Ways out are taken less often, or the monkey would never get far into anything.
LEAVING = {"back", "home", "pause", "all-puzzles", "thrown", "close", "skip", "other-move"}
LONGEST_WAIT = 60
EVENTS_A_RUN = 1500


class Monkey:
    def __init__(self, seed, door=None, paint=False):
        self.rng = rng = Random(seed)
        self.seed, self.visited, self.faults = seed, Counter(), set()
        self._options = {"paint": paint, "language": rng.choice(languages()), "seed": seed}
        self._last_game = self._last_table = None
        self._waited = 0.0
        self._open(taught=rng.random() < 0.8)
        if door:
            self.game.press(door)

    def _open(self, taught=False):
        self.game = Driver(self.rng.choice(SIZES), taught=taught, **self._options)
        self.game.display.toggle_fullscreen = self.game.app.toggle_fullscreen = lambda: None

    def run(self, events):
        for _ in range(events):
            self._act()
            seconds = self.rng.choice((0, 0.016, 0.1, 0.1))
            for _ in range(self.rng.choice((1, 1, 4))):
                self.game.tick(seconds)
                self._check(seconds)
        return self

    def _act(self):
        game, rng = self.game, self.rng
        game.by, roll = rng.choice(("mouse", "touch")), rng.random()
        controls = [control for control in game.ui.controls if control.enabled]
        if game.where == "gate" and roll < 0.5:
            for text in "1985":
                game.post(pygame.TEXTINPUT, text=text)
            self._key("return")
        elif roll < 0.55 and controls:
            weights = [
                0.04 if each.id in LEAVING else 4 if each.default else 1 for each in controls
            ]
            if rng.random() < sum(weights):
                for _ in range(rng.choice((1, 1, 1, 2, 3))):
                    game.tap_at(*rng.choices(controls, weights)[0].box.centre)
        elif roll < 0.68:
            game.tap_at(rng.uniform(-5, game.ui.box.w + 5), rng.uniform(-5, game.ui.box.h + 5))
        elif roll < 0.85:
            self._key(rng.choice(KEYS))
        elif roll < 0.94:
            game.post(pygame.TEXTINPUT, text=rng.choice(TEXTS))
        elif roll < 0.97:
            kind = rng.choice((pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP))
            game.post(kind, pos=(rng.randrange(600), rng.randrange(600)), button=rng.randint(1, 3))
        elif roll < 0.988:
            odd = rng.randint(320, 1100), rng.randint(320, 900)
            game.display.window.size = rng.choice((*SIZES, odd, odd))
        elif roll < 0.997:
            self._key("escape")
        elif roll < 0.9992:
            game.post(rng.choice((pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED)))
        else:
            self._open()

    def _key(self, name):
        shift = pygame.KMOD_LSHIFT * (self.rng.random() < 0.2)
        self.game.post(pygame.KEYDOWN, key=pygame.key.key_code(name), mod=shift)

    def _check(self, seconds):
        game = self.game
        self.visited[game.where] += 1
        assert game.app.running
        self._waited = 0 if game.ids else self._waited + seconds
        assert self._waited < LONGEST_WAIT, f"seed {self.seed}: stuck at {game.where}"
        at_rest = not game.scene.busy and not game.app.stack.in_transition
        assert game.ids or not at_rest, f"seed {self.seed}: nothing to press at {game.where}"
        self._check_for_a_double_move()
        if at_rest and game.display.window.size in SIZES and self.visited[game.where] % 8 == 0:
            found = layout_faults(game.ui, game.display.frame.zoom)
            self.faults |= {f"{game.where} {game.display.window.size}: {fault}" for fault in found}

    def _check_for_a_double_move(self):
        """From one frame to the next, a game moves on by one action at most."""
        step = self.game.step
        now = getattr(getattr(step, "board", None), "game", None)
        if now is None:
            return
        before, same_table = self._last_game, step.table is self._last_table
        if same_table and now.trick >= before.trick:
            assert now.trick - before.trick <= 1, (
                f"seed {self.seed}: two moves at {self.game.where}"
            )
        self._last_game, self._last_table = now, step.table


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--events", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1000)
    args = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    visited, faults = Counter(), set()
    for run in range(-(-args.events // EVENTS_A_RUN)):
        with tempfile.TemporaryDirectory() as os.environ["PUSHPOP_HOME"]:
            try:
                monkey = Monkey(args.seed + run, paint=run % 25 == 24).run(EVENTS_A_RUN)
            except Exception as error:
                error.add_note(f"seed {args.seed + run}")
                raise
        visited, faults = visited + monkey.visited, faults | monkey.faults
    print(*sorted(faults), f"{len(visited)} screens:", *sorted(visited), sep="\n")
    return bool(faults)


if __name__ == "__main__":
    raise SystemExit(main())

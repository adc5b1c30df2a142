"""Runs in the browser, before the game, and times each turn of its loop."""

import json
from time import perf_counter

import js
import pygame

from host.bridge import Bridge
from host.browser import BrowserHost
from scenes.engine.display import PageCanvas
from scenes.engine.resolution import Resolution
from sprites.engine.renderer import Renderer

BARE_EVERY = 25
real_next_frame, real_update = BrowserHost.next_frame, PageCanvas.update
full_resolution = js.fullResolution
# Each turn: when it began, what it cost, whether it drew, whether more must follow, the width,
# and whether the picture had to wait for its art.
turns, bare = [], []
began, drew, waited = None, False, False
real_prepare, real_hear = Renderer.prepare, Bridge._hear
# Taps are taken between turns. Their cost is added to the next one.
tap_cost = 0


def hear(self):
    global tap_cost
    start = perf_counter()
    real_hear(self)
    tap_cost += perf_counter() - start


def prepare(*arguments):
    global waited
    waited = not real_prepare(*arguments)
    return not waited


def update(*arguments):
    global drew
    drew = True
    real_update(*arguments)


def time_bare_frame():
    """The background is a copy of the picture, so the game is none the wiser."""
    screen = pygame.display.get_surface()
    background = screen.copy()
    start = perf_counter()
    screen.blit(background, (0, 0))
    pygame.display.flip()
    bare.append(perf_counter() - start)


async def next_frame(self, busy):
    global began, drew, waited, tap_cost
    if began is not None:
        turns.append(
            (began, perf_counter() - began, drew, busy, pygame.display.get_surface().width, waited)
        )
    if full_resolution and drew and len(turns) % BARE_EVERY == 0:
        await self._bridge._page.frame(True)
        time_bare_frame()
    drew = waited = False
    await real_next_frame(self, busy)
    began, tap_cost = perf_counter() - tap_cost, 0


def take():
    taken = json.dumps([turns, bare])
    turns.clear()
    bare.clear()
    return taken


BrowserHost.next_frame, PageCanvas.update, js.takeTurns = next_frame, update, take
Renderer.prepare, Bridge._hear = prepare, hear
if full_resolution:
    Resolution.drew = lambda *_: None

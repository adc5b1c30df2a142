"""Runs in the browser, before the game, and times each turn of its loop."""

from time import perf_counter

import js
import pygame
import pyodide_js

from host.bridge import Bridge
from host.browser import BrowserHost
from sprites.engine.renderer import Renderer

BARE_EVERY = 100
real_next_frame, real_show, real_hear = BrowserHost.next_frame, Renderer.show, Bridge._hear
began, waited, turns, background = None, False, 0, None


def hear(self):
    """Taps are taken between turns."""
    start = perf_counter()
    real_hear(self)
    js.meter.tapped(1000 * (perf_counter() - start))


def show(*arguments):
    global waited
    waited = not real_show(*arguments)
    return not waited


def time_bare_frame():
    """A full-screen blit and flip, on a canvas of SDL's own that is not on show."""
    global background
    if background is None:
        pyodide_js.canvas.setCanvas2D(js.meter.spareCanvas())
        pygame.display.init()
        background = pygame.display.set_mode((js.scene.width, js.scene.height)).copy()
        pygame.display.flip()
    start = perf_counter()
    pygame.display.get_surface().blit(background, (0, 0))
    pygame.display.flip()
    js.meter.bare.push(1000 * (perf_counter() - start))


async def next_frame(self, busy):
    global began, waited, turns
    if began is not None:
        js.meter.turned(1000 * (perf_counter() - began), waited)
    turns += 1
    if js.meter.takesBaseline and turns % BARE_EVERY == 0:
        time_bare_frame()
    waited = False
    await real_next_frame(self, busy)
    began = perf_counter()


BrowserHost.next_frame, Renderer.show, Bridge._hear = next_frame, show, hear

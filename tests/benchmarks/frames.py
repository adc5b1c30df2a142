"""The desktop's frame cost and memory, at 1920 × 1080.

python -m tests.benchmarks.frames [frames | memory]

It opens a real window. With no screen and no graphics card, put this before the command:
SDL_FRAMEBUFFER_ACCELERATION=0 SDL_RENDER_DRIVER=software xvfb-run -s "-screen 0 1920x1080x24"
"""

import argparse
import os
import tempfile
from collections import defaultdict
from random import Random
from statistics import median, quantiles
from time import perf_counter

import psutil
import pygame

from game.settings import Speed
from scenes.engine.ahead import Ahead
from scenes.router import warm_up
from tests.scenes.driver import Driver

SIZE = (1920, 1080)


def frames():
    game = Driver(SIZE, paint=True, preset="within20", opponent="level2", seed=6)
    game.frame, game.loop._clock = 1 / 30, perf_counter
    # As in the real game, which imports its likely screens while the title shows.
    game.loop._preparing = Ahead(perf_counter, warm_up())
    compositor, step = game.display.compositor, game.loop.step
    # The baseline has a window of its own, as one with a renderer has no surface.
    bare_window = pygame.Window("Baseline", SIZE)
    screen = bare_window.get_surface()
    background, flips, compose = screen.copy(), [], compositor.compose
    costs, bare = defaultdict(list), []

    def timed_step(seconds):
        before, began = len(flips), perf_counter()
        busy = step(seconds)
        cost = perf_counter() - began
        # Frames that draw nothing are nearly free, and would flatter the percentile.
        if len(flips) > before or cost > 0.002:
            costs[game.where].append(cost)
        return busy

    def bare_frames(_game):
        if len(flips) // 200 >= len(bare) // 10:
            for _ in range(10):
                began = perf_counter()
                screen.blit(background, (0, 0))
                bare_window.flip()
                bare.append(perf_counter() - began)

    compositor.compose = lambda: flips.append(compose())
    game.loop.step = timed_step
    game.watchers.append(bare_frames)
    game.wait(2)
    game.walk("games", "pushpop", "start")
    game.finish(Random(2))
    every, baseline = [cost for each in costs.values() for cost in each], median(bare)
    print(f"{pygame.display.get_driver()}: a bare blit and flip takes {baseline * 1000:.2f} ms")
    for name, each in [*sorted(costs.items()), ("whole game", every)]:
        if len(each) > 1:
            figures = median(each), quantiles(each, n=20, method="inclusive")[-1], max(each)
            ratios = "median {:.2f}  95% {:.2f}  worst {:.1f}".format(
                *(x / baseline for x in figures)
            )
            print(f"{name:>14}: {len(each):5} frames  {ratios}")
    game.watchers.clear()
    game.tick(60)
    game.wait(2)
    before = len(flips)
    game.wait(10)
    print(f"in 10 s, after a minute alone: {len(flips) - before} frames drawn")


def hurry(game):
    if game.step and game.step.seconds:
        game.tap_at(game.ui.box.w / 2, 150)


def memory(games=50):
    game, rng = Driver(SIZE, paint=True, preset="within100", opponent="level2", seed=1), Random(1)
    game.work_ahead()
    game.app.change_settings(speed=Speed.FAST)
    game.walk("games", "pushpop", "start")
    for played in range(1, games + 1):
        # Nine games in ten are tapped through, to save time.
        game.watchers[:] = [hurry] if played % 10 != 1 else []
        game.finish(rng)
        if played in (1, 10, 25, games):
            print(
                f"after game {played}: {psutil.Process().memory_info().rss / 1e6:.0f} MB",
                flush=True,
            )
        game.press("again")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="?", choices=("frames", "memory"))
    only = parser.parse_args().only
    for benchmark in [only] if only else ("frames", "memory"):
        with tempfile.TemporaryDirectory() as os.environ["PUSHPOP_HOME"]:
            {"frames": frames, "memory": memory}[benchmark]()

"""Runs in the browser, before the game. Frames follow at once, but each counts as 1/60 s."""

import gc
import json
import struct

import js
import pyodide_js

from host.browser import BrowserHost
from scenes import start
from sprites.engine import renderer

real_next_frame = BrowserHost.next_frame
frames = 0
runtime = pyodide_js._module


def heap_gauges():
    """For Python and SDL alike: `arena` and `uordblks`, of mallinfo's ten numbers."""
    place = runtime._PyMem_Malloc(40)
    runtime._mallinfo(place)
    numbers = struct.unpack("10I", runtime.HEAPU8.slice(place, place + 40).to_bytes())
    runtime._PyMem_Free(place)
    return {"heap": numbers[0], "allocated": numbers[7]}


def read_gauges():
    gc.collect()
    return {
        "frame": frames,
        "games": js.gamesPlayed,
        "stack": runtime.stackSave(),
        "wasm": runtime.HEAPU8.length,
        **heap_gauges(),
    }


async def next_frame(self, busy):
    global frames
    frames += 1
    if frames % js.framesPerReading == 0:
        js.pauseAt(json.dumps(read_gauges()))
    await real_next_frame(self, busy)


BrowserHost.next_frame = next_frame
start.perf_counter = lambda: frames / 60
if js.smallArtCache:
    # A few screens, as on a real phone. A short run would never fill the least that it is given.
    assert renderer.LEAST_BUDGET
    renderer.LEAST_BUDGET = 0

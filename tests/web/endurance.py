"""Plays the real game in the browser for a lesson's worth of frames, and watches its memory.

Run `source .ci/browser` first.
"""

import argparse
import json
import sys
from pathlib import Path

from cli.site.assembly import build_site
from cli.site.runtime import read_runtime
from tests.benchmarks.web_options import add_runtime_option
from tests.web.hosting import PlainHost
from tests.web.phone import SMALL, chromium, new_phone
from tests.web.playing import link
from tests.web.probing import client_with_spy

HERE = Path(__file__).parent
GAME = {"preset": "within20", "opponent": "level2", "seed": 6}
READINGS = 20
# How far each gauge may rise from the run's second quarter to its last. The first three are
# in bytes: Python's and SDL's allocations, their heap with its holes, and JavaScript's heap.
# WebAssembly's whole memory follows their heap in steps of a fifth, too coarse to judge by.
SLACK = {"allocated": 1_000_000, "heap": 1_000_000, "js": 300_000, "nodes": 100, "listeners": 5}
FRAMES_PER_GAME = 8000


def readings(browser, runtime, frames, small_art_cache=False):
    """Yields the gauges, at even intervals."""
    site = build_site(runtime, client_with_spy(HERE / "endurance_spy.py"))
    with PlainHost(site) as host, new_phone(browser, **SMALL) as phone:
        page = phone.page
        page.add_init_script(f"window.framesPerReading = {frames // READINGS}")
        page.add_init_script(f"window.smallArtCache = {json.dumps(small_art_cache)}")
        page.add_init_script(path=HERE / "endurance.js")
        phone.open(host.url + link(GAME))
        for _ in range(READINGS):
            ended = "window.reading || document.body.dataset.screen === 'failed'"
            page.wait_for_function(ended, polling=200, timeout=60_000 + 10 * frames)
            assert phone.errors == [], phone.errors
            # Each SVG that was painted is a document, which outlives the first collection.
            for _again in range(3):
                phone.devtools.send("HeapProfiler.collectGarbage")
            heap = phone.devtools.send("Runtime.getHeapUsage")
            counters = phone.devtools.send("Memory.getDOMCounters")
            yield page.evaluate("reading") | {
                "js": heap["usedSize"],
                "nodes": counters["nodes"],
                "listeners": counters["jsEventListeners"],
            }
            page.evaluate("reading = null; goOn()")


def faults(taken):
    if len({reading["stack"] for reading in taken}) > 1:
        yield f"the C stack moved by {taken[0]['stack'] - taken[-1]['stack']:,} bytes"
    if taken[-1]["games"] < taken[-1]["frame"] // FRAMES_PER_GAME:
        yield f"only {taken[-1]['games']} games were played to their end"
    quarter = len(taken) // 4
    early, late = taken[quarter : 2 * quarter], taken[-quarter:]
    for gauge, slack in SLACK.items():
        # The nodes' peak is that of whichever screen was up. A leak raises their floor.
        level = min if gauge == "nodes" else max
        rise = level(each[gauge] for each in late) - level(each[gauge] for each in early)
        if rise > slack:
            yield f"{gauge} rose by {rise:,}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    add_runtime_option(parser)
    parser.add_argument("--frames", type=int, default=200_000)
    options = parser.parse_args()
    taken = []
    with chromium() as browser:
        for reading in readings(browser, read_runtime(options.runtime), options.frames):
            print(*(f"{gauge} {value:,}" for gauge, value in reading.items()), sep="  ", flush=True)
            taken.append(reading)
    sys.exit("; ".join(faults(taken)) or 0)


if __name__ == "__main__":
    main()

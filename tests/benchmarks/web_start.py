"""The time to the title screen, against an empty pygame page, and the size of the download.

python -m tests.benchmarks.web_start --runtime DIR [--runs N] [--slowdown 1 4]
"""

import argparse
import tempfile
from statistics import median

from playwright.sync_api import sync_playwright

from cli.site.assembly import build_site
from cli.site.packing import ARCHIVE
from cli.site.runtime import read_runtime
from tests.benchmarks.web_options import add_options
from tests.web.hosting import served
from tests.web.phone import DEVICE, FLAGS, Phone, find_chromium

TARGETS = {"first": 1.25, "later": 0.7}
# A hashed folder's name, so that the runtime is cached as it is for the game.
FOLDER = "runtime-000000000000"
EMPTY_PAGE = """<!doctype html><meta charset="utf-8">
<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
<canvas id="canvas" style="width: 100vw; height: 100vh"></canvas>
<script type="module">
import { loadPyodide } from "./FOLDER/pyodide.mjs";
const pyodide = await loadPyodide({ packages: [new URL("FOLDER/WHEEL", location).href] });
pyodide.canvas.setCanvas2D(document.getElementById("canvas"));
pyodide.runPython(`
import pygame
pygame.display.init()
pygame.display.set_mode((1082, 2402))
pygame.display.flip()
`);
performance.mark("first-frame");
document.body.dataset.screen = "empty";
</script>"""


def empty_site(runtime):
    wheel = next(name for name in runtime if name.endswith(".whl"))
    page = EMPTY_PAGE.replace("FOLDER", FOLDER).replace("WHEEL", wheel)
    return {"index.html": page.encode()} | {f"{FOLDER}/{name}": runtime[name] for name in runtime}


def visit(playwright, profile, url, slowdown, is_first=False):
    """In a browser that was just started: seconds to the first frame, and the main thread's share.

    That share is CPU time, which other work on the machine hardly changes.
    """
    context = playwright.chromium.launch_persistent_context(
        profile, executable_path=find_chromium(), args=FLAGS, **DEVICE
    )
    phone = Phone(context)
    phone.slow_down(slowdown)
    phone.devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
    phone.open(url)
    metrics = phone.devtools.send("Performance.getMetrics")["metrics"]
    cpu = next(metric["value"] for metric in metrics if metric["name"] == "ThreadTime")
    milliseconds = phone.page.evaluate("performance.getEntriesByName('first-frame')[0].startTime")
    if is_first and phone.screen != "empty":
        phone.slow_down(1)
        phone.wait_until_kept()
    # Time for the browser to write its own caches.
    phone.page.wait_for_timeout(2000)
    assert not phone.errors, phone.errors
    context.close()
    return milliseconds / 1000, cpu


def two_visits(playwright, server, slowdown):
    url, sent = server
    with tempfile.TemporaryDirectory() as profile:
        sent.clear()
        first = visit(playwright, profile, url, slowdown, is_first=True)
        downloaded = sum(sent)
        return {
            "first": first,
            "later": visit(playwright, profile, url, slowdown),
            "downloaded": downloaded,
        }


def report(empty_runs, game_runs):
    for name, target in TARGETS.items():
        (theirs, their_cpu), (ours, our_cpu) = (
            map(median, zip(*(run[name] for run in runs), strict=True))
            for runs in (empty_runs, game_runs)
        )
        print(
            f"  {name} visit: {ours:.2f} s, empty page {theirs:.2f} s, ratio {ours / theirs:.2f} "
            f"(target {target}); by the main thread's CPU time "
            f"{our_cpu:.2f} s to {their_cpu:.2f} s, {our_cpu / their_cpu:.2f}",
            flush=True,
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    add_options(parser)
    parser.add_argument("--runs", type=int, default=3)
    args = parser.parse_args()
    runtime = read_runtime(args.runtime)
    site = build_site(runtime)
    with (
        served(site) as game,
        served(empty_site(runtime)) as empty,
        sync_playwright() as playwright,
    ):
        for slowdown in args.slowdown:
            # Alternating, so that a busy spell of the machine hits both alike.
            runs = [
                [two_visits(playwright, server, slowdown) for server in (empty, game)]
                for _ in range(args.runs)
            ]
            print(f"CPU slowed {slowdown} times, median of {args.runs}:")
            report(*zip(*runs, strict=True))
    downloaded = max(game_run["downloaded"] for _, game_run in runs)
    print(f"archive: {len(site[ARCHIVE]) / 1e6:.2f} MB (target 1.5)")
    print(f"first download, as sent: {downloaded / 1e6:.2f} MB (target 9)")


if __name__ == "__main__":
    main()

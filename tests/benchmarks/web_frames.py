"""What a frame costs over a whole game, against a bare blit and flip, and the frame rate.

python -m tests.benchmarks.web_frames --runtime DIR [--slowdown 1 4] [--preset P] [--seed S]
"""

import argparse
import json
from itertools import pairwise
from pathlib import Path
from statistics import median, quantiles
from typing import NamedTuple

from cli.site.assembly import build_site
from cli.site.runtime import read_runtime
from tests.benchmarks.web_options import add_options
from tests.web.hosting import served
from tests.web.phone import chromium, new_phone
from tests.web.playing import START, Player, link
from tests.web.probing import client_with_spy

PROBE = Path(__file__).with_name("web_frames_probe.py")
REST_MS, WATCH_MS = 6000, 3000


class Turn(NamedTuple):
    began: float
    cost: float
    drew: bool
    busy: bool
    width: int
    waited_for_art: bool


def play(browser, url, slowdown, full_resolution):
    """From a tap on the resting title screen until the result is at rest."""
    with new_phone(browser) as phone:
        phone.page.add_init_script(f"window.fullResolution = {json.dumps(full_resolution)}")
        phone.open(url)
        phone.wait_until_kept()
        # The title screen is still importing the table's code.
        phone.page.wait_for_timeout(REST_MS)
        phone.slow_down(slowdown)
        phone.page.evaluate("takeTurns()")
        player = Player(phone, in_a_hurry=False)
        player.leave_by(*START)
        player.finish()
        phone.page.wait_for_timeout(REST_MS * slowdown**0.5)
        turns, bare = json.loads(phone.page.evaluate("takeTurns()"))
        before = phone.page.evaluate("framesDrawn")
        phone.page.wait_for_timeout(WATCH_MS)
        drawn_at_rest = phone.page.evaluate("framesDrawn") - before
        assert not phone.errors, phone.errors
    return [Turn(*turn) for turn in turns], bare, drawn_at_rest


def report_costs(turns, bare, drawn_at_rest):
    base = median(bare)
    # A turn that shows nothing still counts if it was busy painting. Idle ones would flatter.
    costs = [turn.cost for turn in turns if turn.drew or turn.cost > base]
    print(f"  full resolution: {len(costs)} frames; bare blit and flip {base * 1000:.1f} ms")
    for name, cost, target in [
        ("median", median(costs), ""),
        ("95th percentile", quantiles(costs, n=20)[-1], " (target 2.5)"),
        ("worst", max(costs), " (target 10)"),
    ]:
        print(f"    {name}: {cost * 1000:.1f} ms, {cost / base:.2f} times{target}")
    print(f"    frames over 10 times: {sum(cost > 10 * base for cost in costs)}")
    print(f"    frames drawn in {WATCH_MS // 1000} s at rest: {drawn_at_rest} (target 0)")


def report_rate(turns):
    """Time in which the game had nothing new to show is left out; time spent painting is not."""
    moving = [
        (turn, after.began - turn.began)
        for turn, after in pairwise(turns)
        if turn.busy and (turn.drew or turn.waited_for_art)
    ]
    rate = sum(turn.drew for turn, _ in moving) / sum(seconds for _, seconds in moving)
    width = median(turn.width for turn, _ in moving)
    print(
        f"  as shipped: {rate:.0f} frames a second while moving, {width:.0f} pixels wide (median)"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    add_options(parser)
    parser.add_argument("--preset", default="within100")
    parser.add_argument("--seed", default="7")
    parser.add_argument("--only", choices=["costs", "rate"])
    args = parser.parse_args()
    site = build_site(read_runtime(args.runtime), client_with_spy(PROBE))
    with served(site) as (url, _), chromium() as browser:
        url += link({"preset": args.preset, "opponent": "level2", "seed": args.seed})
        for slowdown in args.slowdown:
            print(f"CPU slowed {slowdown} times:", flush=True)
            if args.only != "rate":
                report_costs(*play(browser, url, slowdown, full_resolution=True))
            if args.only != "costs":
                report_rate(play(browser, url, slowdown, full_resolution=False)[0])


if __name__ == "__main__":
    main()

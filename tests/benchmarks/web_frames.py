"""A whole game's script time against a bare blit and flip, and its rate against a plain page.

python -m tests.benchmarks.web_frames --runtime DIR [--slowdown 1 4] [--preset P | --topic T]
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
from tests.web.playing import START, SUM, Player, link
from tests.web.probing import client_with_spy

PROBE = Path(__file__).with_name("web_frames_probe.py")
METER = Path(__file__).with_name("web_frames.js")
REST_MS, SUM_MS, CHOICE_MS = 6000, 4000, 2000
# Two new lists further apart than this belong to different animations, unless art was awaited.
LONGEST_GAP_MS = 200


class Frame(NamedTuple):
    began: float
    python: float
    composing: float
    is_new: bool
    waited_for_art: bool


class Thinker(Player):
    def answer(self, taps):
        """A move takes two answers, its card and its balloon, and is one choice."""
        if not SUM.search(taps[-1]):
            self.phone.page.wait_for_timeout(SUM_MS if taps[-1] == "OK" else CHOICE_MS)
        super().answer(taps)


def play(phone, url, compositor, slowdown, takes_baseline, kind=Player):
    """From a resting title screen, or Star Hunt's first hand, until the result is at rest."""
    page = phone.page
    page.add_init_script(path=METER)
    page.add_init_script(f"meter.takesBaseline = {json.dumps(takes_baseline)}")
    page.add_init_script(f"addEventListener('DOMContentLoaded', () => meter.watch({compositor!r}))")
    phone.open(url)
    phone.wait_until_kept()
    # The title screen is still importing the table's code.
    page.wait_for_timeout(REST_MS)
    phone.slow_down(slowdown)
    page.evaluate("meter.frames = []")
    player = kind(phone, in_a_hurry=False)
    if phone.screen == "title":
        player.leave_by(*START)
    player.finish()
    assert not phone.errors, phone.errors
    return [Frame(*frame) for frame in page.evaluate("meter.frames")]


def report_costs(phone, frames):
    base, waits = (
        median(phone.page.evaluate("meter.bare")),
        phone.page.evaluate("meter.waitsAfterTaps"),
    )
    print(f"  a bare blit and flip: {base:.1f} ms")
    for name, costs in [
        ("frames", [frame.python + frame.composing for frame in frames]),
        ("frames, the game's part", [frame.python for frame in frames]),
        ("frames, the compositor's part", [frame.composing for frame in frames]),
        ("frames with a new list", [f.python + f.composing for f in frames if f.is_new]),
    ]:
        figures = median(costs), quantiles(costs, n=20)[-1], max(costs)
        ratios = "median {:.2f}, 95% {:.2f}, worst {:.1f}".format(*(x / base for x in figures))
        print(f"  {len(costs)} {name}: {ratios} times")
    delayed = sum(map(bool, waits))
    print(f"  {delayed} of {len(waits)} taps waited for art: {max(waits):.0f} ms at most")


def report_rate(phone, frames, compositor):
    """Time in which the game had nothing new to show is left out; time waiting for art is not."""
    gaps = [
        after.began - before.began
        for before, after in pairwise(frame for frame in frames if frame.is_new)
        if after.began - before.began < LONGEST_GAP_MS or after.waited_for_art
    ]
    rate = 1000 * len(gaps) / sum(gaps)
    # The tape holds bytes, and is too long to pass through the test.
    with phone.page.expect_popup() as opened:
        phone.page.evaluate("void (window.plain = open(''))")
    plain = opened.value
    plain.set_viewport_size(phone.page.viewport_size)
    plain.evaluate(METER.read_text())
    plain.evaluate("void (window.tape = structuredClone(opener.meter.tape))")
    phone.set_hidden(True)
    plain.wait_for_timeout(2000)
    plain_rate = plain.evaluate("address => meter.replay(address, tape)", compositor)
    print(f"  {rate:.0f} frames a second while moving: {rate / plain_rate:.2f} times a plain page")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    add_options(parser)
    parser.add_argument("--preset", default="within100")
    parser.add_argument("--topic", help="play Star Hunt, and not the Race")
    parser.add_argument("--seed", default="7")
    parser.add_argument("--only", choices=["costs", "rate"])
    parser.add_argument("--thinks", action="store_true", help="4 s a sum and 2 s a choice")
    args = parser.parse_args()
    kind = Thinker if args.thinks else Player
    site = build_site(read_runtime(args.runtime), client_with_spy(PROBE))
    with served(site) as (url, _), chromium() as browser:
        compositor = url + next(name for name in site if name.endswith("/compositor.js"))
        race = {"preset": args.preset, "opponent": "level2"}
        url += link({**({"topic": args.topic} if args.topic else race), "seed": args.seed})
        for slowdown in args.slowdown:
            print(f"CPU slowed {slowdown} times:", flush=True)
            if args.only != "rate":
                with new_phone(browser) as phone:
                    report_costs(phone, play(phone, url, compositor, slowdown, True, kind))
            if args.only != "costs":
                with new_phone(browser) as phone:
                    report_rate(phone, play(phone, url, compositor, slowdown, False), compositor)


if __name__ == "__main__":
    main()

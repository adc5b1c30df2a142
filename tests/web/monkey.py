"""Touches, types, turns, hides and reloads the real site in Chromium, at random."""

import argparse
import json
import os
import tempfile
import time
from collections import Counter, deque
from functools import partial
from random import Random
from urllib.parse import urlencode

from host.browser import LINK_NAMES
from scenes.engine.i18n import languages
from tests.scenes.monkey.checks import LONGEST_WAIT, DeadEndError
from tests.scenes.monkey.device import FILES, SCRAPS, WANTED
from tests.scenes.monkey.errands import ERRANDS, next_press
from tests.scenes.monkey.hands import DETOURS, WAYS_HOME
from tests.web.hosting import pushpop_serve
from tests.web.phone import chromium, find_runtime_folder, new_phone

BATCH = 2000
_LONGEST_ERRAND, _LONGEST_WAY_HOME, _LAST_EVENTS = 200, 200, 15
_SIZES = ((320, 568), (360, 640), (412, 780))
_KEYS = ["Enter", "Enter", "Space", "Tab", "Shift+Tab", "Backspace", "PageDown", "PageUp"]
_ARROWS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"]
# Whatever address is typed, only the site's own is dialled. The rest fail as if nobody answered.
_OWN_SOCKETS_ONLY = """
window.WebSocket = new Proxy(WebSocket, {
  construct: (Real, [address]) => address === `ws://${location.host}/rooms`
    ? new Real(address) : { readyState: Real.CLOSED, close() {} },
});
"""
# After the next frame, so that the game has had the last event.
_LOOK = """() => new Promise((done) => requestAnimationFrame(() => done(JSON.stringify({
  screen: document.body?.dataset.screen,
  controls: Object.fromEntries([...document.querySelectorAll("#controls > :not([aria-disabled])")]
    .map((each) => {
      const { x, y, width, height } = each.getBoundingClientRect();
      return [each.dataset.control, [x + width / 2, y + height / 2]];
    })),
  emptyBox: [...document.querySelectorAll("input, textarea")].find((each) => !each.value)
    ?.dataset.control,
}))))"""
# It waits for the last press to take effect: one that leads to the title lets Back leave the site.
_BACK = """async () => {
  await new Promise((done) => setTimeout(() => requestAnimationFrame(done), 150));
  if (document.body.dataset.screen === "title" || !(history.state?.pushpopDepth > 0)) return false;
  return new Promise((done) => {
    addEventListener("popstate", () => done(true), { once: true });
    setTimeout(done, 5000, true);
    history.back();
  });
}"""


class WebMonkey:
    def __init__(self, phone, url, seed):
        self.phone, self.page, self.url, self.rng = phone, phone.page, url, Random(seed)
        self.screens, self.kinds, self.last = Counter(), Counter(), deque(maxlen=_LAST_EVENTS)
        self._language = self.rng.choice(languages())
        self._wanted, self._planned, self._offered = [], [], time.monotonic()
        phone.context.add_init_script(_OWN_SOCKETS_ONLY)
        self.page.on("popup", lambda tab: tab.close())
        self.page.on("filechooser", self._give_file)

    def run(self, events):
        errands = [
            each
            for each in ERRANDS.values()
            if not (each.invited_to or each.replay or each.veteran)
        ]
        self.open()
        while (left := events - self.kinds.total()) > 0:
            errand = self.rng.choice(errands)
            if errand.launch:
                self.open(errand.launch)
            self.wander(min(errand.events, _LONGEST_ERRAND, left), errand.presses)
            self.go_home()

    def wander(self, events, presses=""):
        self._wanted = presses.split()
        for _ in range(events):
            self._event(self._anything)

    def open(self, launch=None):
        query = {name: getattr(launch, field, None) for name, field in LINK_NAMES.items()}
        query = {name: value for name, value in query.items() if value} | {"lang": self._language}
        self.phone.open(f"{self.url}?{urlencode(query, doseq=True)}")
        self._offered = time.monotonic()
        self._look()

    def go_home(self):
        for _ in range(_LONGEST_WAY_HOME):
            # A dialog offers nothing while it opens, and Back would only close it again.
            if not self.controls:
                self._await_change()
            if self.screen == "title":
                return
            screen = self.screen
            self._event(self._way_out)
            if self.controls and self.screen == screen:
                self._await_change()
        raise DeadEndError(f"no way home from {self.screen}, with {list(self.controls)}")

    def _event(self, act):
        kind, *details = act()
        self.kinds[kind] += 1
        self.screens[self.screen] += 1
        self.last.append((self.screen, kind, *details))
        # A look costs a frame, and the next key needs none.
        if kind != "key" or self.rng.random() < 0.4:
            self._look()

    def _await_change(self):
        """A busy machine shows the next screen late, and the monkey would lose its way."""
        before, began = (self.screen, list(self.controls)), time.monotonic()
        while (self.screen, list(self.controls)) == before and time.monotonic() < began + 2:
            self._look()

    def _look(self):
        seen = json.loads(self.page.evaluate(_LOOK))
        self.screen, self.controls = seen.get("screen"), seen["controls"]
        self._empty_box = seen.get("emptyBox")
        assert not self.phone.errors, f"the console says {self.phone.errors}"
        assert self.screen not in ("failed", None), "the game has gone"
        if self.controls:
            self._offered = time.monotonic()
        elif time.monotonic() - self._offered > LONGEST_WAIT:
            raise DeadEndError(f"nothing to press for {LONGEST_WAIT} s at {self.screen}")

    def _anything(self):
        rng, roll = self.rng, self.rng.random()
        if self._planned and self.controls:
            return self._planned.pop(0)()
        if name := next_press(self._wanted, self.controls):
            pressed = self._press(name)
            self._await_change()
            return pressed
        if roll < 0.04:
            return self._disturb()
        if DETOURS.issuperset(self.controls):
            # A stream of taps would keep the game's next question back.
            return self._tap_anywhere() if roll < 0.12 else self._key(rng.choice(_ARROWS))
        if roll < 0.5 and self._plan_typing():
            return self._planned.pop(0)()
        if roll < 0.7:
            weights = [
                0.03 if each in DETOURS else 1 + 4 * (each == "ok") for each in self.controls
            ]
            return self._press(rng.choices(list(self.controls), weights)[0])
        if roll < 0.76:
            return self._tap_anywhere()
        return self._key(rng.choice([*_KEYS, *_ARROWS, *SCRAPS[:22]]))

    def _plan_typing(self):
        if self.screen == "gate":
            keys = (*["Backspace"] * 4, *"1985", "Enter")
            self._planned = [partial(self._key, key) for key in keys]
        elif self._empty_box in self.controls:
            text = self.rng.choice(WANTED.get(self.screen, []) * 9 + SCRAPS[-8:] + ["BCDFGH"])
            self._planned = [
                partial(self._tap, self.controls[self._empty_box]),
                partial(self._paste, text),
                partial(self._key, "Enter"),
            ]
        return self._planned

    def _way_out(self):
        rng, ways = self.rng, [each for each in self.controls if each in WAYS_HOME]
        if not self.controls and rng.random() < 0.9:
            return self._key(rng.choice(_ARROWS))
        if ways and rng.random() < 0.8:
            return self._press(rng.choice(ways))
        if self.controls and rng.random() < 0.2:
            return self._press(rng.choice(list(self.controls)))
        return self._back()

    def _disturb(self):
        phone, roll = self.phone, self.rng.random()
        if roll < 0.025:
            return self._reload()
        if roll < 0.2:
            phone.turn()
            return ("turn",)
        if roll < 0.35:
            phone.set_hidden(True)
            self.page.wait_for_timeout(self.rng.choice((0, 50, 300)))
            phone.set_hidden(False)
            return ("hide",)
        if roll < 0.5:
            return self._back()
        one, other = self._somewhere(), self._somewhere()
        phone.touch("touchStart", one)
        phone.touch(*(("touchStart", one, other) if roll < 0.75 else ("touchMove", other)))
        phone.touch(self.rng.choice(("touchEnd", "touchCancel")))
        return "two fingers" if roll < 0.75 else "drag", one, other

    def _reload(self):
        self.phone.reload()
        self._offered = time.monotonic()
        return ("reload",)

    def _back(self):
        """Not where it would leave the site, as it is meant to on the title."""
        if self.rng.random() < 0.6 and self.page.evaluate(_BACK):
            return ("back",)
        return self._key("Escape")

    def _somewhere(self):
        return tuple(map(self.rng.randrange, self.page.viewport_size.values()))

    def _press(self, name):
        return *self._tap(self.controls[name]), name

    def _tap_anywhere(self):
        return self._tap(self._somewhere())

    def _tap(self, point):
        self.page.touchscreen.tap(*point)
        return "tap", point

    def _key(self, key):
        self.page.keyboard.press(key)
        return "key", key

    def _paste(self, text):
        self.page.keyboard.insert_text(text)
        return "paste", text

    def _give_file(self, chooser):
        name = self.rng.choice(list(FILES))
        chooser.set_files({"name": name, "mimeType": "text/plain", "buffer": FILES[name]})


def run_batch(browser, url, seed, events=BATCH):
    """On a new phone. Returns the monkey, and what went wrong if anything did."""
    width, height = _SIZES[seed % len(_SIZES)]
    screen = {"viewport": {"width": width, "height": height}, "device_scale_factor": 1}
    with new_phone(browser, **screen) as phone:
        monkey = WebMonkey(phone, url, seed)
        try:
            monkey.run(events)
        except Exception as error:
            return monkey, "\n".join(map(str, (f"seed {seed}: {error!r}, after", *monkey.last)))
    return monkey, None


def main():
    parser = argparse.ArgumentParser("python -m tests.web.monkey", description=__doc__)
    parser.add_argument("--events", type=int, default=20_000, help=f"in batches of {BATCH:,}")
    parser.add_argument("--seed", type=int, default=1000, help="the first batch's")
    args = parser.parse_args()
    runtime = find_runtime_folder() or parser.error("run `source .ci/browser` first")
    screens, kinds, failures, began = Counter(), Counter(), [], time.monotonic()
    with (
        tempfile.TemporaryDirectory() as os.environ["PUSHPOP_HOME"],
        pushpop_serve(runtime) as url,
        chromium() as browser,
    ):
        for seed in range(args.seed, args.seed + 2 * -(-args.events // BATCH)):
            if (left := args.events - kinds.total()) <= 0:
                break
            monkey, failure = run_batch(browser, url, seed, min(BATCH, left))
            screens, kinds = screens + monkey.screens, kinds + monkey.kinds
            failures += filter(None, [failure])
            print(failure or f"seed {seed}: passed", flush=True)
    for counted in (screens, kinds):
        print(", ".join(f"{name} {count:,}" for name, count in counted.most_common()))
    print(
        f"{kinds.total():,} events on {len(screens)} screens, in {time.monotonic() - began:,.0f} s."
        f" Batches that failed: {len(failures)}."
    )
    return bool(failures)


if __name__ == "__main__":
    raise SystemExit(main())

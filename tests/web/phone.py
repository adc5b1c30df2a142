"""Chromium as an Android phone."""

import io
import json
import os
import shutil
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import pygame

from game.catalog import Kind
from game.settings import Speed
from host.saves import Saves
from tests.host.saves.storages import MemoryStorage

WIDTH, HEIGHT, PIXEL_RATIO = 412, 915, 2.625
DEVICE = {
    "viewport": {"width": WIDTH, "height": HEIGHT},
    "device_scale_factor": PIXEL_RATIO,
    "is_mobile": True,
    "has_touch": True,
    "locale": "en-GB",
    "user_agent": "Mozilla/5.0 (Linux; Android 14; Pixel 7) AppleWebKit/537.36 "
    "(KHTML, like Gecko) Chrome/140.0.0.0 Mobile Safari/537.36",
}
SMALL = {"viewport": {"width": 320, "height": 568}, "device_scale_factor": 1}
FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--autoplay-policy=document-user-activation-required",
    # Whatever a page asks for, it can reach this machine only.
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
PATIENCE_MS = 180_000
# Counts what is drawn, and listens to what reaches the speakers.
SPIES = """
window.framesDrawn = 0;
const clear = CanvasRenderingContext2D.prototype.clearRect;
CanvasRenderingContext2D.prototype.clearRect = function (...values) {
  framesDrawn++;
  clear.apply(this, values);
};
// Ambient motion draws frames too, but the game sends no list for those.
window.listsSent = 0;
let bridge;
Object.defineProperty(window, "pushpopBridge", {
  get: () => bridge,
  set(opened) {
    const { send, call } = (bridge = opened);
    bridge.send = (method, ...values) => {
      if (method === "show") listsSent++;
      return send(method, ...values);
    };
    bridge.call = (request) => {
      if (request.startsWith('["send", "show"')) listsSent++;
      return call(request);
    };
  },
});
window.loudness = () => 0;
const connect = AudioNode.prototype.connect;
AudioNode.prototype.connect = function (target) {
  const analyser = this.context.createAnalyser();
  connect.call(this, analyser);
  window.speakers = this.context;
  window.loudness = () => {
    const samples = new Float32Array(analyser.fftSize);
    analyser.getFloatTimeDomainData(samples);
    return Math.max(...samples);
  };
  return connect.call(this, target);
};
"""
# Motion goes by the clock. With fewer frames it takes as long, and leaves a core for other tests.
FEW_FRAMES = """{
  const FRAME_MS = 60;
  const ask = requestAnimationFrame;
  const waiting = new Map();
  let count = 0, drawnAt = 0, isAsked = false;
  function draw(now) {
    [drawnAt, isAsked] = [now, false];
    for (const [number, callback] of [...waiting]) if (waiting.delete(number)) callback(now);
  }
  window.requestAnimationFrame = (callback) => {
    if (!isAsked) setTimeout(() => ask(draw), drawnAt + FRAME_MS - performance.now());
    isAsked = true;
    waiting.set(++count, callback);
    return count;
  };
  window.cancelAnimationFrame = (number) => waiting.delete(number);
}"""


def find_chromium():
    names = [os.environ.get("CHROMIUM"), "chromium", "chromium-browser", "google-chrome"]
    return next((path for name in names if name and (path := shutil.which(name))), None)


def find_runtime_folder():
    folder = os.environ.get("PUSHPOP_TEST_RUNTIME")
    return Path(folder) if folder else None


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=FLAGS)
        yield browser
        browser.close()


class Phone:
    def __init__(self, context):
        self.context = context
        self.errors = []
        self.requests = []
        context.set_default_timeout(PATIENCE_MS)
        context.on("request", lambda request: self.requests.append(request.url))
        self.page = context.new_page()
        self.page.add_init_script(SPIES)
        self.page.on("pageerror", lambda error: self.errors.append(error.stack or str(error)))
        self.page.on("console", self._on_console)
        self.devtools = context.new_cdp_session(self.page)

    def _on_console(self, message):
        if message.type == "error":
            self.errors.append(message.text)

    def open(self, url):
        self.page.goto(url)
        self.wait_for_game()

    def reload(self):
        self.page.reload()
        self.wait_for_game()

    def wait_for_game(self):
        self.until("document.body?.dataset.screen")
        assert self.screen != "failed", self.errors

    def until(self, expression):
        """Polls on a timer: polling on animation frames would keep an idle page busy."""
        self.page.wait_for_function(expression, polling=25)

    def wait_for_screen(self, name):
        self.until(f"[{name!r}, 'failed'].includes(document.body?.dataset.screen)")
        assert self.screen == name, self.errors

    def wait_until_still(self, seconds, unless="false"):
        """Until the game has laid nothing out for this long."""
        self.page.evaluate("window.sentBefore = null")
        self.until(
            f"""(() => {{
              if (sentBefore !== listsSent) window.quietSince = performance.now();
              sentBefore = listsSent;
              return {unless} || performance.now() - quietSince > {seconds * 1000};
            }})()"""
        )

    def wait_until_kept(self):
        """Until the site and its bytecode are stored for the next visit."""
        self.until("navigator.serviceWorker.controller?.state === 'activated'")
        self.until("performance.getEntriesByName('bytecode-kept').length")

    @property
    def screen(self):
        return self.page.evaluate("document.body.dataset.screen")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def turn(self):
        size = self.page.viewport_size
        self.page.set_viewport_size({"width": size["height"], "height": size["width"]})

    def press_back(self):
        self.page.evaluate("history.back()")

    def set_hidden(self, hidden):
        """A headless page is never really hidden, so this tells it what a browser would."""
        self.page.evaluate(
            """hidden => {
              Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
              document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    def touch(self, kind, *points):
        touches = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    def spare_frames(self):
        """Before a page is opened, in a test that is not about its frames."""
        self.page.add_init_script(FEW_FRAMES)

    def slow_down(self, times):
        self.devtools.send("Emulation.setCPUThrottlingRate", {"rate": times})

    def screenshot(self, name):
        """Returns a Surface. With PUSHPOP_SCREENSHOTS set, also saves it in that folder."""
        png = self.page.screenshot()
        if folder := os.environ.get("PUSHPOP_SCREENSHOTS"):
            Path(folder).mkdir(parents=True, exist_ok=True)
            Path(folder, f"{name}.png").write_bytes(png)
        return pygame.image.load(io.BytesIO(png), "screenshot.png")


def saves_of(name):
    """A script that gives a new phone a child who plays the Race quickly, with "Show me"."""
    storage = MemoryStorage()
    saves = Saves(storage)
    saves.change_settings(lambda old: replace(old, speed=Speed.FAST, reduced_motion=True))
    player = saves.change_player(saves.current_player().id, lambda old: replace(old, name=name))
    chosen = replace(player.preferences, does_maths=False, game=Kind.PUSHPOP)
    saves.change_player(player.id, lambda old: replace(old, preferences=chosen))
    return f"""if (location.protocol === "http:" && !localStorage.length)
      for (const [name, text] of Object.entries({json.dumps(storage.texts)}))
        localStorage.setItem("pushpop:" + name, text);"""


@contextmanager
def new_phone(browser, **changes):
    context = browser.new_context(**DEVICE | changes)
    try:
        yield Phone(context)
    finally:
        context.close()

"""A browser's window under Selenium, used with the mouse."""

from contextlib import suppress

import pygame
from selenium.common.exceptions import TimeoutException
from selenium.webdriver import ActionChains
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.support.wait import WebDriverWait

from tests.web.phone import PATIENCE_MS
from tests.web.playing import (
    ALWAYS_THERE,
    LAST_SAID,
    MOVED_ON,
    QUESTION_OR_NEWS,
    USE_CARD,
    taps_for,
)

SKY = 200, 120
# A guarded button would take a click for the second half of a double one.
READY_BUTTON = """name => [...document.querySelectorAll(
  "main button:not([aria-disabled], [data-guarded])")].find((each) => each.textContent === name)"""
WORDS = """() => [...document.querySelectorAll("#texts p, main button")]
  .map((each) => each.textContent)"""
# No driver reaches the system's dialog, so the file's name is typed into the input that asks.
CATCH_PICKER = """() => {
  HTMLInputElement.prototype.click = function () {
    window.pickerAskedIn = window.event?.isTrusted ? window.event.type : null;
    window.picker = document.body.appendChild(this);
  };
}"""
COLOUR_AT = """(x, y) => {
  const { left, top, width } = scene.getBoundingClientRect();
  const [column, row] = [x - left, y - top].map((length) => length * scene.width / width);
  const colourIn = (canvas) => canvas.getContext("2d").getImageData(column, row, 1, 1).data;
  return [...[scene, backdrop].map(colourIn).find((colour) => colour[3])];
}"""


class Window:
    def __init__(self, driver):
        self.driver = driver
        # Or a driver that hangs would be waited for without end.
        driver.command_executor.client_config.timeout = PATIENCE_MS / 1000

    def run(self, function, *values):
        return self.driver.execute_script(f"return ({function})(...arguments)", *values)

    def until(self, function, *values):
        """What the JavaScript function returns, once that is truthy."""

        def attempt(_):
            assert self.screen != "failed", self.run("() => document.body.innerText")
            return self.run(function, *values)

        try:
            return WebDriverWait(self.driver, PATIENCE_MS / 1000, 0.05).until(attempt)
        except TimeoutException:
            shown = self.screen, self.words
            raise AssertionError(f"waited for {function} {values}, and saw {shown}") from None

    @property
    def screen(self):
        return self.run("() => document.body.dataset.screen")

    @property
    def words(self):
        return self.run(WORDS)

    def wait_for_screen(self, name):
        self.until("name => document.body.dataset.screen === name", name)

    def ready_button(self, name):
        return self.until(READY_BUTTON, name)

    def click(self, name):
        ActionChains(self.driver, duration=0).click(self.ready_button(name)).perform()

    def leave_by(self, *names):
        """Clicks buttons that each go away when clicked."""
        for name in names:
            self.run("button => window.leaving = button", self.ready_button(name))
            self.click(name)
            self.until("() => !leaving.isConnected")

    def next_question(self):
        """The clicks that answer it, or None once the game is over."""
        heard = None
        while True:
            news = self.until(QUESTION_OR_NEWS, [ALWAYS_THERE, heard])
            if news["screen"] == "result":
                if self._is_celebrated():
                    continue
                return None
            if news["names"]:
                return taps_for(news["names"], news["said"])
            heard = news["said"]
            if news["screen"] == "table":
                self._click_sky()

    def _is_celebrated(self):
        """A new badge is shown over a result once its animation is over."""
        self._click_sky()
        with suppress(TimeoutException):
            WebDriverWait(self.driver, 3, 0.05).until(lambda _: self.screen != "result")
        return self.screen != "result"

    def _click_sky(self):
        """It hurries the animation."""
        mouse = ActionBuilder(self.driver, duration=0)
        mouse.pointer_action.move_to_location(*SKY).click()
        mouse.perform()

    def answer(self, clicks):
        for name in clicks[:-1]:
            self.click(name)
        if USE_CARD.match(clicks[-1]):
            self.click(clicks[-1])
            self.until("() => document.querySelector('main button[aria-pressed=true]')")
        elif clicks[-1] == "OK":
            heard = self.run(LAST_SAID)
            self.run("button => window.leaving = button", self.ready_button("OK"))
            self.click("OK")
            self.until(f"heard => ({MOVED_ON})([leaving, heard])", heard)
        else:
            self.leave_by(clicks[-1])

    def choose_file(self, button, path):
        """Returns the type of the user's event that was being handled when the picker opened."""
        self.run(CATCH_PICKER)
        self.click(button)
        self.until("() => window.picker").send_keys(str(path))
        return self.run("() => (picker.remove(), pickerAskedIn)")

    def colour_at(self, x, y):
        """Read from the canvas: WebKit's driver never finishes a screenshot of a still page."""
        return pygame.Color(self.run(COLOUR_AT, x, y))

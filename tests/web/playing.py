"""All that the browser tests and benchmarks know about playing: by the names of the buttons."""

import re
from decimal import Decimal

# A question ends with its sum, or in the placement with how to pass on it.
SUM = re.compile(r"(\d[\d,.]*) ([+−×÷]) (\d+(?:\.\d+)?)(?:$|\. Too hard\?)")
# Not a reward's "Use it".
USE_CARD = re.compile(r"Use .*\d")
ALWAYS_THERE = ("Pause", "Cards")
# With a link that names the preset and the opponent.
START = ("Play",)
# With `taps_for`, a game of few tricks in which both sides make moves.
SHORT_GAME = {"preset": "within20", "opponent": "level2", "seed": 6}
QUESTION_OR_NEWS = """([alwaysThere, heard]) => {
  const names = [...document.querySelectorAll("main button:not([aria-disabled])")]
    .map((button) => button.textContent).filter((name) => !alwaysThere.includes(name));
  const said = document.querySelector("[role=log]").lastChild?.textContent ?? "";
  const { screen } = document.body.dataset;
  return (names.length || said !== heard || screen === "failed") && { names, said, screen };
}"""
SCREEN = """() => ({
  screen: document.body.dataset.screen,
  buttons: [...document.querySelectorAll("main button:not([aria-disabled])")]
    .map((button) => button.textContent),
  texts: [...document.querySelectorAll("#texts p")].map((each) => each.textContent),
})"""
LAST_SAID = """() => document.querySelector("[role=log]").lastChild?.textContent ?? ''"""
# The chest's keypad stays from one sum to the next, which is then announced.
MOVED_ON = f"""([button, heard]) => {{
  const said = ({LAST_SAID})();
  return !button.isConnected || (said !== heard && /[+−×÷] [0-9.]+($| Too hard)/.test(said));
}}"""
# Any sooner, it would be the second half of a double tap.
TAKES_A_TAP = "button => !(button.isConnected && 'guarded' in button.dataset)"


def link(options):
    return "?" + "&".join(f"{name}={value}" for name, value in options.items())


def taps_for(names, said):
    """The buttons that answer the table's question, given what was last announced."""
    if cards := [name for name in names if name.startswith("Card ")]:
        return [cards[-1], cards[-1].replace("Card", "Throw")]
    if moves := [name for name in names if SUM.search(name)]:
        return moves[:1]
    if cards := [name for name in names if USE_CARD.match(name)]:
        return cards[:1]
    if "OK" not in names and "Below zero" not in names:
        return names[-1:]
    score, sign, number = SUM.search(said).groups()
    a, b = Decimal(score.replace(",", "")), Decimal(number)
    answers = divmod(a, b) if sign == "÷" else [{"+": a + b, "−": a - b, "×": a * b}[sign]]
    if not any(name.startswith("Remainder") for name in names):
        answers = answers[:1]
    if "OK" in names:
        return [key for answer in answers for key in (*f"{answer.normalize():f}", "OK")]
    return ["Below zero" if answers[0] < 0 else next(n for n in names if n.startswith("Past"))]


class Player:
    """Plays by touch, and remembers its taps. In a hurry, it taps the sky to speed things up."""

    def __init__(self, phone, in_a_hurry=True):
        self.phone = phone
        self.taps = []
        self._in_a_hurry = in_a_hurry

    def look(self):
        seen = self.phone.page.evaluate(SCREEN)
        assert seen["screen"] != "failed", self.phone.errors
        return seen

    def ready_button(self, name):
        button = self.phone.button(name).element_handle()
        self.phone.page.wait_for_function(TAKES_A_TAP, arg=button, polling=25)
        return button

    def tap(self, name):
        self.taps.append(name)
        button = self.ready_button(name)
        box = button.bounding_box()
        self.phone.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        return button

    def leave_by(self, *names):
        """Taps buttons that each go away when tapped."""
        for name in names:
            self._wait_until_gone(self.tap(name))

    def _wait_until_gone(self, button):
        self.phone.page.wait_for_function("button => !button.isConnected", arg=button, polling=25)

    def next_question(self):
        """The taps that answer it, or None once the game is over."""
        page, heard = self.phone.page, None
        while True:
            news = page.wait_for_function(
                QUESTION_OR_NEWS, arg=[ALWAYS_THERE, heard], polling=50
            ).json_value()
            assert news["screen"] != "failed", self.phone.errors
            if news["screen"] == "result":
                # A new badge is celebrated a moment later.
                self.phone.wait_until_still(1, unless="document.body.dataset.screen !== 'result'")
                if self.phone.screen == "result":
                    return None
                continue
            if news["names"]:
                return taps_for(news["names"], news["said"])
            heard = news["said"]
            if self._in_a_hurry and news["screen"] == "table":
                page.touchscreen.tap(page.viewport_size["width"] / 4, 120)

    def answer(self, taps):
        for name in taps[:-1]:
            self.tap(name)
        if USE_CARD.match(taps[-1]):
            # A card stays, to be changed. It has done its work once it is the chosen one.
            self.tap(taps[-1])
            self.phone.page.get_by_role("button", pressed=True).wait_for()
        elif taps[-1] == "OK":
            page = self.phone.page
            heard = page.evaluate(LAST_SAID)
            page.wait_for_function(MOVED_ON, arg=[self.tap("OK"), heard], polling=25)
        else:
            self.leave_by(taps[-1])

    def finish(self):
        while taps := self.next_question():
            self.answer(taps)

"""A child who plays by what the screen shows and says."""

import re
from random import Random

from game.maths.exact import parse_exact_card

RESULTS = ("result", "rummy-result")
_SUM = re.compile(r"(\d[\d,]*)\s([+−×÷])\s(\d+)")
_TOTAL = re.compile(r"Total (\d+)")
_DRAWS_TO = 16
_MOST_INPUTS = 500


def answer_to(text):
    """The result and the remainder of the last sum in this text."""
    score, sign, number = _SUM.findall(text)[-1]
    score, number = int(score.replace(",", "")), int(number)
    if sign == "÷":
        return divmod(score, number)
    return {"+": score + number, "−": score - number, "×": score * number}[sign], 0


class Child:
    """Picks cards and moves by lot, and gets every sum right unless told how far out to be."""

    def __init__(self, device):
        self.device, self.rng = device, Random(0)

    def play_until(self, *places):
        self.play_while(lambda: self.device.where not in places)

    def play_while(self, condition):
        self.device.settle()
        for _ in range(_MOST_INPUTS):
            if not condition():
                return
            self.act()
        raise AssertionError(f"stuck at {self.device.where}, with {self.device.ids}")

    def finish(self):
        """Plays to the result, and past whatever is celebrated on top of it."""
        self.play_until(*RESULTS)
        self.device.driver.wait(1.5)
        self.play_until(*RESULTS)
        self.device.look()

    def act(self):
        device = self.device
        match device.where:
            case "pick":
                card = self.press_any("card")
                device.press(card.replace("card", "throw"))
            case "choose":
                self.choose_move()
            case "sure":
                device.press("sure")
            case "type" | "add" | "chest":
                self.answer()
            case "spot":
                device.press("below" if answer_to(device.last_said)[0] < 0 else "past")
            case "ace":
                self.press_any("ace")
            case "decide":
                self.decide()
            case _:
                assert device.default, f"nothing to press at {device.where}: {device.ids}"
                device.press(device.default)

    def press_any(self, prefix):
        name = self.rng.choice(self.device.offered(prefix))
        self.device.press(name)
        return name

    def choose_move(self):
        """One lot among four moves, or else one for the card and one for the balloon."""
        device = self.device
        cards = sorted(
            device.offered("use"), key=lambda name: parse_exact_card(name[3:]), reverse=True
        )
        if len(cards) > 2:
            device.press(self.rng.choice(cards))
            self.press_any("move")
            return
        card, balloon = divmod(self.rng.randrange(4), 2)
        device.press(cards[card % len(cards)])
        if moves := device.offered("move"):
            device.press(moves[balloon % len(moves)])

    def decide(self):
        total = int(_TOTAL.findall(self.device.words)[-1])
        self.device.press("draw" if total <= _DRAWS_TO else "stand")

    def answer(self, out_by=0):
        device = self.device
        result, remainder = answer_to(device.last_said)
        asks_remainder = "field1" in device.ids
        device.enter(result + out_by)
        if asks_remainder:
            device.enter(remainder)

    def slip(self, tries):
        """Wrong answers to the open sum."""
        for out_by in range(1, tries + 1):
            self.answer(out_by)

"""A seeded child, or teacher, who answers whatever any mode asks, and often gets it wrong."""

import json
from random import Random

from tests.playthroughs import internals
from tests.playthroughs.child import answer_to
from tests.playthroughs.scripts.puzzles import hinted_card

_ENDS = (
    *("result", "rummy-result", "puzzle-solved", "stop-result", "flight"),
    *("class-solved", "class-review", "setup"),
)
_COUNTING = ("class-votes", "class-move-votes", "class-answering")
_QUESTIONS = (
    *("pick", "choose", "type", "spot", "ace", "add", "decide", "puzzle-card", "puzzle-move"),
    *("class-throw", "class-moves", "class-add", "class-vote", "class-reach", "class-spread"),
    *("pupil-throw", "pupil-move", "chest", *_COUNTING),
)
_WRONG, _HELPED, _HINTED = 0.45, 0.1, 0.6
_MOST_SCREENS, _THINKING_SECONDS = 100, 7


class Careless:
    def __init__(self, place, seed=1):
        self.place, self.device, self.rng = place, place.device, Random(seed)
        self._has_slipped = False

    @property
    def driver(self):
        return self.device.driver

    @property
    def screen(self):
        """With its scores, its coins, and what it says of a wrong try."""
        return self.device.where, self.device.words

    @property
    def is_at_the_end(self):
        if self.device.where == "pupil-look":
            return self.place.peers[0].play["stage"] == "over"
        return self.device.where in _ENDS

    @property
    def is_asked(self):
        where, controls = self.device.where, self.driver.ui.controls
        if where.startswith("pupil"):
            return where in _QUESTIONS and not any(each.chosen for each in controls)
        if where == "class-add":
            return "Show the answer" in self.device.words
        return where in _QUESTIONS

    def come_to_question(self):
        """Reads on through all that needs no answer. False if the game ends first."""
        for _ in range(_MOST_SCREENS):
            self.driver.settle()
            self.driver.settle()
            if self.is_asked or self.is_at_the_end:
                return self.is_asked
            self.read_on()
        raise AssertionError(f"stuck at {self.screen}, with {self.device.ids}")

    def read_on(self):
        where = self.device.where
        if where in ("waiting", "class-wait") or where.startswith("pupil"):
            self.place.let_others_play()
        elif where == "celebration":
            # Its first button would try a new balloon on.
            self.driver.key("escape")
        else:
            self.driver.press(self.device.default, settle=False)

    def watch(self, frames):
        """Goes on for a while, but not beyond the next question."""
        for _ in range(frames):
            self.driver.tick()
            if self.is_asked or self.is_at_the_end:
                return
            if not self.driver.scene.busy and self.device.default:
                self.read_on()

    def answer(self):
        """Makes one entry that the game must keep, and does not wait for what follows."""
        if name := self._last_press():
            self.driver.press(name, settle=False)

    def progress(self):
        """All that is stored about the players and the class, but for games and their ids."""
        texts, kept = self.device.storage.texts, []
        for name, text in texts.items():
            if name.startswith("player-") and not name.endswith(".copy"):
                kept.append(internals.lasting_part(json.loads(text))["player"] | {"id": None})
        if "class" in texts:
            pupils = internals.lasting_part(json.loads(texts["class"]))["pupils"]
            kept += sorted(
                (each["name"], [part.split()[1:] for part in each["progress"]]) for each in pupils
            )
        return kept

    def _any(self, *prefixes):
        return self.rng.choice(self.device.offered(prefixes))

    def _slips(self):
        """The first sum is always missed, so that even the shortest game has a wrong try."""
        slips, self._has_slipped = self.rng.random() < _WRONG or not self._has_slipped, True
        return slips

    def _last_press(self):
        device, where, rng = self.device, self.device.where, self.rng
        match where:
            case "pick":
                device.press(card := self._any("card"))
                return card.replace("card", "throw")
            case "choose" | "puzzle-move" | "pupil-move":
                return self._choose()
            case "type" | "add" | "chest":
                return self._type()
            case "spot":
                is_below = answer_to(self.driver.step.narration())[0] < 0
                return "between" if self._slips() else "below" if is_below else "past"
            case "decide":
                return self._any("draw", "stand")
            case "class-vote":
                if "stand" not in device.ids:
                    return "draw"
                device.press(vote := self._any("draw", "stand"))
                return vote
            case "puzzle-card" | "class-reach":
                is_hinted = rng.random() < _HINTED
                name = hinted_card(device) if is_hinted else self._any("use", "undo")
                if where == "puzzle-card" or name == "undo":
                    return name
                device.press(name)
                return self._talk_over()
            case "class-moves" | "class-spread":
                return self._talk_over()
            case "class-votes" | "class-move-votes" | "class-answering":
                self.place.let_others_play()
                device.settle()
                return device.default
            case "class-add":
                return device.default
        return self._any("card", "ace")

    def _choose(self):
        if self.device.offered("use"):
            self.device.press(self._any("use"))
        move = self._any("move")
        if self.device.where != "choose":
            return move
        self.driver.press(move, settle=False)
        self.driver.until(lambda: self.device.where != "choose")
        return "sure" if self.device.where == "sure" else None

    def _type(self):
        # Never quick, as a sum that is resumed after a reload cannot be.
        self.driver.tick(_THINKING_SECONDS)
        if "help" in self.device.ids and self.rng.random() < _HELPED:
            return "help"
        result, remainder = answer_to(self.driver.step.narration())
        keys = [f"key{digit}" for digit in str(result + self._slips())]
        if "field1" in self.device.ids:
            keys = ["field0", *keys, "ok", *(f"key{digit}" for digit in str(remainder))]
        for key in keys:
            self.driver.press(key, settle=False)
        return "ok"

    def _talk_over(self):
        device = self.device
        while "play-move" not in device.ids:
            device.press(device.default or self._any("move-"))
        return "play-move"

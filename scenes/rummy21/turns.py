"""The deal, a draw, a stand and a bust, as they are seen to happen."""

from math import sin

from game.rummy21.view import Sight
from scenes.engine.i18n import _
from scenes.rummy21.banter import LINES
from scenes.rummy21.mat import MatStep
from scenes.rummy21.table import Table
from scenes.rummy21.words import card_name, hand_words
from sounds.cues import Cue
from sprites.characters.faces import Mood
from sprites.engine.tween import there_and_back

_SHUFFLED, _BETWEEN_CARDS, _FLIGHT, _TURNING = 0.7, 0.09, 0.32, 0.3


class Dealing(MatStep):
    name = "deal"

    def __init__(self, table: Table, sight: Sight) -> None:
        super().__init__(table, sight)
        starts = [_SHUFFLED + card * _BETWEEN_CARDS for card in range(2 * len(sight.hands))]
        self._landed = starts[-1] + _FLIGHT
        self.seconds = self._landed + _TURNING + 0.25
        self.cues = [(0, Cue.SHUFFLE), *((start, Cue.DEAL) for start in starts)]

    def headline(self) -> str:
        return _("Two cards each")

    def narration(self) -> str:
        seat = self.sight.seat
        return self.headline() if seat is None else hand_words(self.sight.known(seat))

    def lit(self, seat: int) -> bool:
        return False

    def ruffle(self) -> float:
        return there_and_back(self.at(0, _SHUFFLED) * 2 % 1)

    def arrived(self, seat: int, index: int) -> float:
        seats = len(self.sight.hands)
        start = _SHUFFLED + ((seat - self.sight.first) % seats + index * seats) * _BETWEEN_CARDS
        return self.at(start, start + _FLIGHT)

    def turned(self, seat: int, index: int) -> float:
        return self.at(self._landed, self._landed + _TURNING)


class TurnStep(MatStep):
    def __init__(self, table: Table, sight: Sight, seat: int) -> None:
        super().__init__(table, sight)
        self.seat = seat
        if self.featured is None:
            self.featured = seat

    def lit(self, seat: int) -> bool:
        return seat == self.seat

    def told(self, to_me: str, of_another: str) -> str:
        if self.seat in (self.table.me, self.sight.seat):
            return to_me
        return of_another.format(name=self.table.sitters[self.seat].name)


class Drawing(TurnStep):
    name = "draw"

    def __init__(self, table: Table, sight: Sight, seat: int) -> None:
        super().__init__(table, sight, seat)
        self._card = sight.hands[seat][-1]
        self.seconds = 1.15 if self._card else 0.7
        self.cues = [(0.1, Cue.THROW), (0.5, Cue.FLIP)] if self._card else [(0.1, Cue.THROW)]

    def headline(self) -> str:
        return self.told(_("You draw a card."), _("{name} draws a card."))

    def narration(self) -> str:
        return f"{self.headline()} {card_name(self._card) if self._card else ''}".strip()

    def _is_new(self, seat: int, index: int) -> bool:
        return seat == self.seat and index == len(self.sight.hands[seat]) - 1

    def arrived(self, seat: int, index: int) -> float:
        return self.at(0.1, 0.5) if self._is_new(seat, index) else 1

    def turned(self, seat: int, index: int) -> float:
        return self.at(0.5, 0.5 + _TURNING) if self._is_new(seat, index) else 1


class Standing(TurnStep):
    name = "stand"
    seconds = 0.8
    cues = ((0, Cue.STAND),)

    def headline(self) -> str:
        return self.told(_("You stand."), _("{name} stands."))

    def mood(self, seat: int) -> Mood:
        return Mood.HAPPY if seat == self.seat else super().mood(seat)

    def jolt(self, seat: int) -> float:
        return 9 * there_and_back(self.at(0, 0.3)) if seat == self.seat else 0


class Busting(TurnStep):
    name = "bust"
    cues = ((0, Cue.BUST),)

    def __init__(self, table: Table, sight: Sight, seat: int) -> None:
        super().__init__(table, sight, seat)
        self.seconds = 2 if seat == sight.seat else 1.5

    def headline(self) -> str:
        return self.told(_("Over 21. You are bust this time."), _("{name} is over 21. Bust!"))

    def chat(self) -> tuple[int, str]:
        return self.seat, LINES[self.seat].bust

    def mood(self, seat: int) -> Mood:
        return Mood.SURPRISED if seat == self.seat else super().mood(seat)

    def jolt(self, seat: int) -> float:
        t = self.at(0, 0.7)
        return 14 * abs(sin(t * 9)) * (1 - t) if seat == self.seat else 0

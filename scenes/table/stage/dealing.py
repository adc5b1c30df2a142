"""The shuffle and the deal."""

from scenes.engine.i18n import _
from scenes.engine.notation import card_art
from scenes.table.stage.aloft import hidden_card_width, hidden_hand_at
from scenes.table.stage.fan import fan
from scenes.table.stage.layout import Layout
from scenes.table.stage.step import Board, TrickStep
from scenes.table.stage.table import Table
from sounds.cues import Cue
from sprites.characters.faces import Mood
from sprites.engine.art import Art
from sprites.engine.box import Point
from sprites.engine.tween import between, ease_out, lerp, part, staggered, there_and_back
from sprites.engine.ui import Ui
from sprites.maths import cards

_SHUFFLED, _DEALT = 0.35, 1.1
_PILE = 6


class Dealing(TrickStep):
    name = "deal"
    seconds = _DEALT
    cues = ((0, Cue.SHUFFLE), *((_SHUFFLED + 0.14 * beat, Cue.DEAL) for beat in range(5)))

    def __init__(self, table: Table, board: Board) -> None:
        super().__init__(table, board)
        self._is_first = self.game.round == 1

    def narration(self) -> str:
        return _("Round {round}").format(round=self.game.round)

    def mood(self, seat: int) -> Mood:
        return Mood.HAPPY if self._is_first else super().mood(seat)

    def holds(self, seat: int) -> int:
        return min(super().holds(seat), self._flights(seat).count(1))

    def _flights(self, seat: int) -> list[float]:
        """How far each of the seat's cards has flown."""
        hands, dealt = self.game.hands, self.at(_SHUFFLED, _DEALT)
        total = max(map(len, hands)) * len(hands)
        turns = range(seat, len(hands[seat]) * len(hands), len(hands))
        return [staggered(dealt, turn, total, 0.45) for turn in turns]

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        back = cards.back(layout.card_w, self.table.back)
        deck = layout.middle.at(0.5, 0.5)
        riffle, left = self.at(0, _SHUFFLED), 1 - self.at(_DEALT - 0.4, _DEALT - 0.25)
        for index in range(_PILE):
            apart = there_and_back(staggered(riffle, index, _PILE, 0.75)) * back.w * 0.5
            side = 1 if index % 2 else -1
            place = deck[0] + side * apart, deck[1] - index * 1.5
            ui.put(back, place, left, angle=side * apart * 0.3)
        for seat in self.seats:
            if seat == self.table.me and not layout.raised:
                self._draw_own(ui, layout, seat, back, deck)
            else:
                self._draw_hidden(ui, layout, seat, back, deck)
        self.headline(ui, layout, self.narration())

    def _draw_hidden(self, ui: Ui, layout: Layout, seat: int, back: Art, deck: Point) -> None:
        hand = hidden_hand_at(layout, seat, self.rim(ui, layout, seat))
        for t in map(ease_out, self._flights(seat)):
            if 0 < t < 1:
                ui.put(back, between(deck, hand, t), lerp(1, hidden_card_width(layout) / back.w, t))

    def _draw_own(self, ui: Ui, layout: Layout, seat: int, back: Art, deck: Point) -> None:
        hand, full = self.game.hands[seat], self.board.hand_size
        places = fan(layout.body, len(hand), full)
        for card, held, t in zip(hand, places, self._flights(seat), strict=True):
            face, turn, flown = card_art(card, held.w), part(t, 0.5, 1), ease_out(t)
            place, angle = between(deck, held.centre, flown), held.angle * flown
            if turn >= 0.5:
                ui.put(face, place, squeeze=2 * turn - 1, angle=angle)
                continue
            ui.upcoming.append(face)
            if t > 0:
                ui.put(back, place, lerp(1, held.w / layout.card_w, flown), 1, 1 - 2 * turn, angle)

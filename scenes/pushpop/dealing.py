"""The shuffle and the deal."""

from game.pushpop.state import Game
from scenes.engine.i18n import _
from scenes.pushpop.board import GameStep, Table
from scenes.pushpop.cards import draw_fan, fan_place, hand_places
from scenes.pushpop.layout import Layout
from sounds.cues import Cue
from sprites.characters.faces import Mood
from sprites.engine.art import Art
from sprites.engine.box import Point
from sprites.engine.tween import between, ease_out, lerp, part, smooth, staggered, there_and_back
from sprites.engine.ui import Ui
from sprites.maths import cards

_SHUFFLED, _DEALT, _CLEARED = 0.9, 2.1, 2.5
_PILE = 6


class Dealing(GameStep):
    name = "deal"
    cues = ((0, Cue.SHUFFLE), *((_SHUFFLED + 0.15 * beat, Cue.DEAL) for beat in range(7)))

    def __init__(self, table: Table, game: Game) -> None:
        super().__init__(table, game)
        self.seconds = _CLEARED if self.animated else 1.2

    def narration(self) -> str:
        return _("Round {round}").format(round=self.game.round)

    def mood(self, seat: int) -> Mood:
        return Mood.HAPPY if self.game.round == 1 and self.age < _SHUFFLED else super().mood(seat)

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        self.headline(ui, layout, self.narration())
        back = cards.back(round(layout.card_w * 0.8), self.table.back)
        deck = layout.middle.at(0.5, 0.66)
        self._draw_deck(ui, back, deck)
        for seat in self.game.seats:
            if self.game.hands[seat]:
                self._draw_hand(ui, layout, seat, back, deck)

    def _draw_deck(self, ui: Ui, back: Art, deck: Point) -> None:
        riffle = self.at(0, _SHUFFLED) * 2 % 1
        gone = smooth(self.at(_DEALT - 0.1, _CLEARED))
        game = self.game
        spare = len(game.rules.deck) > sum(map(len, game.hands))
        if not spare and self.at(_SHUFFLED, _DEALT) > 0.7:
            return
        for index in range(_PILE):
            apart = there_and_back(staggered(riffle, index, _PILE, 0.75)) * back.w * 0.55
            x = deck[0] + (apart if index % 2 else -apart) + gone * (ui.box.w - deck[0] + back.w)
            if gone < 1:
                ui.put(back, (x, deck[1] - index * 1.5))

    def _draw_hand(self, ui: Ui, layout: Layout, seat: int, back: Art, deck: Point) -> None:
        game, hand = self.game, self.game.hands[seat]
        dealt, total = self.at(_SHUFFLED, _DEALT), max(map(len, game.hands)) * layout.seats
        flights = [
            staggered(dealt, index * layout.seats + seat, total, 0.32) for index in range(len(hand))
        ]
        if seat != self.table.me:
            draw_fan(ui, self.table, layout, seat, flights.count(1), len(hand))
            for index, t in enumerate(flights):
                if 0 < t < 1:
                    place = between(deck, fan_place(layout, seat, index, len(hand))[0], ease_out(t))
                    ui.put(
                        back, place, lerp(1, layout.fan_card_w / (layout.card_w * 0.8), ease_out(t))
                    )
            return
        draw_fan(ui, self.table, layout, seat, 0)
        for card, box, t in zip(hand, hand_places(layout, game, len(hand)), flights, strict=True):
            face, turn = layout.face(card, box.w), part(t, 0.55, 1)
            place = between(deck, box.centre, ease_out(part(t, 0, 0.8)))
            if turn >= 0.5:
                ui.put(face, place, squeeze=2 * turn - 1)
            elif t > 0:
                ui.put(
                    back,
                    place,
                    lerp(1, box.w / (layout.card_w * 0.8), part(t, 0, 0.55)),
                    squeeze=1 - 2 * turn,
                )
            else:
                ui.upcoming.append(face)

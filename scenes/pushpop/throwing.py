"""Picking a card in secret, and throwing it face down."""

from collections.abc import Sequence
from functools import partial

from game.maths.cards import Card
from game.pushpop.state import Game
from scenes.engine.i18n import _
from scenes.engine.notation import card_art, card_text
from scenes.engine.steps import Question
from scenes.pushpop.board import GameStep, Table
from scenes.pushpop.cards import (
    draw_empty_slot,
    draw_held,
    draw_waiting,
    hand_places,
    thrown_back,
    thrown_face,
)
from scenes.pushpop.layout import Layout
from sounds.cues import Cue
from sprites.characters.faces import Mood, portrait
from sprites.engine.effects import pointer
from sprites.engine.tween import between, ease_out, lerp, part, smooth
from sprites.engine.ui import Control, Ui
from sprites.theme import GAP, WHITE
from sprites.widgets import icons
from sprites.widgets.buttons import MAIN, button


class HandOver(GameStep, Question[None]):
    """Hides the hand until the right person is holding the device."""

    name = "hand-over"

    def __init__(self, table: Table, game: Game, seat: int, down: Sequence[bool]) -> None:
        super().__init__(table, game)
        self._seat, self._down = seat, down

    def narration(self) -> str:
        name = self.table.riders[self._seat].name
        return _("Pass to {name}. No peeking!").format(name=name)

    def mood(self, seat: int) -> Mood:
        return Mood.CALM if seat == self._seat else Mood.BLINKING

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        draw_waiting(ui, self.table, layout, self.game, self._down, None)
        rider = self.table.riders[self._seat]
        place, above = layout.inside.at_most(520).cut_bottom(62, GAP)
        face, words = above.cut_left(min(above.h, above.w * 0.36), GAP)
        ui.put(portrait(rider.head, face.w * 0.9, Mood.HAPPY), face.centre)
        ui.text(self.narration(), words, 28, WHITE)
        ready = Control("ready", place, _("Show my cards"), lambda: self.answer(None), default=True)
        button(ui, ready, MAIN, icons.cards)


class PickCard(GameStep, Question[Card]):
    name = "pick"

    def __init__(self, table: Table, game: Game, seat: int, down: Sequence[bool]) -> None:
        super().__init__(table, game)
        self.seat, self._down = seat, down
        self.picked: Card | None = None

    def narration(self) -> str:
        if self.table.guided:
            return _("Big numbers win. Pick a card!")
        if self.table.me is None:
            return _("{name}, pick a card").format(name=self.table.riders[self.seat].name)
        return _("Pick a card to throw")

    def mood(self, seat: int) -> Mood:
        return Mood.THINKING if seat == self.seat and not self.picked else super().mood(seat)

    def _pick(self, card: Card) -> None:
        self.picked = card
        self.app.speaker.play(Cue.PICK)

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        draw_waiting(ui, self.table, layout, self.game, self._down, self.seat)
        hand, picked = self.game.hands[self.seat], self.picked
        places = hand_places(layout, self.game, len(hand))
        # The keyboard's ring starts where the pointing hand is.
        start = hand[-1] if self.table.guided else hand[0]
        for card, box in zip(hand, places, strict=True):
            name, chosen = f"card{card}", card == picked
            first = picked is None and card == start
            label = _("Card {card}").format(card=card_text(card))
            ui.add(
                Control(name, box, label, partial(self._pick, card), chosen=chosen, default=first)
            )
            is_at = name in (ui.attention.held, ui.attention.hovered)
            lift = 7 if chosen else 3 if is_at else 0
            ui.put(card_art(card, box.w, chosen), box.moved(0, -lift).centre)
        if picked is None:
            self.headline(ui, layout, self.narration())
            target = places[-1]
        else:
            target = layout.header.at_most(280)
            label = _("Throw {card}").format(card=card_text(picked))
            throw = Control(
                f"throw{picked}", target, label, partial(self.answer, picked), default=True
            )
            button(ui, throw, MAIN, icons.upward, 26, _("Throw it!"))
            ui.upcoming.append(thrown_face(layout, self.seat, picked))
        if self.table.guided:
            pointer(ui, target)


class Throwing(GameStep):
    """Some seats' cards fly to the table and land face down."""

    name = "throw"
    seconds = 0.55
    cues = ((0, Cue.THROW),)

    def __init__(
        self,
        table: Table,
        game: Game,
        down: Sequence[bool],
        seats: Sequence[int],
        shown: Card | None,
    ) -> None:
        """`shown` is the card that was picked from the panel, by the first of `seats`."""
        super().__init__(table, game)
        self._down, self._seats, self._shown = down, seats, shown

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        t, table = self.at(0, 0.45), self.table
        holder = self._seats[0] if self._shown else None
        for seat, hand in enumerate(self.game.hands):
            if hand:
                held = len(hand) - 1 if self._down[seat] or seat in self._seats else len(hand)
                draw_held(ui, table, layout, self.game, seat, 0 if seat == holder else held)
            if self._down[seat]:
                ui.put(thrown_back(table, layout, seat), layout.slots[seat])
            elif hand:
                draw_empty_slot(ui, layout, seat)
        for seat in self._seats:
            if seat != holder:
                place = between(layout.fans[seat], layout.slots[seat], ease_out(t))
                ui.put(thrown_back(table, layout, seat), place, lerp(0.33, 1, ease_out(t)))
        if holder is not None:
            self._draw_from_hand(ui, layout, holder, t)

    def _draw_from_hand(self, ui: Ui, layout: Layout, seat: int, t: float) -> None:
        hand = self.game.hands[seat]
        places = dict(zip(hand, hand_places(layout, self.game, len(hand)), strict=True))
        # On a shared screen the hand is gone before anyone else looks back.
        private = self.table.me is None
        lowered = layout.panel.h * part(t, 0.4, 1) ** 2
        for card, box in places.items():
            if card != self._shown and not private:
                ui.put(card_art(card, box.w), box.moved(0, lowered).centre)
        card, box = next(pair for pair in places.items() if pair[0] == self._shown)
        place = between(
            layout.body.centre if private else box.centre, layout.slots[seat], smooth(t)
        )
        turn = 1 if private else part(t, 0, 0.5)
        if turn < 0.5:
            ui.put(card_art(card, box.w, True), place, squeeze=1 - 2 * turn)
        else:
            zoom = lerp(box.w / layout.card_w, 1, t) if t < 1 else 1
            ui.put(thrown_back(self.table, layout, seat), place, zoom, squeeze=2 * turn - 1)

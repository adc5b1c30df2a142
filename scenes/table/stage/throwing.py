"""Picking a card in secret, and throwing it face down."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import Vector2

from game.maths.exact import AnyCard
from scenes.engine.i18n import N_, _
from scenes.engine.notation import card_art, card_text
from scenes.engine.steps import Question
from scenes.table.banter import Occasion
from scenes.table.stage.aloft import hidden_card_width, hidden_hand_at
from scenes.table.stage.cards import thrown_back, tilt
from scenes.table.stage.fan import Held, fan
from scenes.table.stage.layout import Layout
from scenes.table.stage.step import Board, TrickStep
from scenes.table.stage.table import Table
from sounds.cues import Cue
from sprites.characters.faces import Mood, medallion
from sprites.engine.ambient import bob
from sprites.engine.box import Box, Point
from sprites.engine.effects import HAND_H, pointing_hand
from sprites.engine.group import Picture, moving
from sprites.engine.tween import between, ease_out, lerp, part, smooth
from sprites.engine.ui import Control, Ui
from sprites.theme import GAP
from sprites.widgets import icons
from sprites.widgets.buttons import MAIN, button

TAP_AGAIN = N_("Tap it again to throw!")

# A card that is let go this far above where it was taken is thrown.
_FLICK = 36
_LIFT = 14


def fan_of(layout: Layout, board: Board, seat: int) -> dict[AnyCard, Held]:
    assert board.game
    hand, full = board.game.hands[seat], board.hand_size
    return dict(zip(hand, fan(layout.body, len(hand), full), strict=True))


class HandOver(TrickStep, Question[None]):
    """Hides the hand until the right person is holding the device."""

    name = "hand-over"

    def __init__(self, table: Table, board: Board, seat: int, down: Sequence[bool]) -> None:
        super().__init__(table, board)
        self._seat, self.down = seat, down

    def narration(self) -> str:
        name = self.table.riders[self._seat].name
        return _("Pass to {name}. No peeking!").format(name=name)

    def mood(self, seat: int) -> Mood:
        return Mood.CALM if seat == self._seat else Mood.BLINKING

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        self.headline(ui, layout, self.narration())
        rider = self.table.riders[self._seat]
        face, place = layout.body.at_most(400, 84).cut_left(84, GAP)
        ui.put(medallion(rider.head, 84, rider.colour, Mood.HAPPY), face.centre)
        show = partial(self.answer, None)
        ready = Control("ready", place.at_most(h=64), _("Show my cards"), show, default=True)
        button(ui, ready, MAIN, icons.cards)


class PickCard(TrickStep, Question[AnyCard]):
    """A card is thrown by a flick, or by a second tap."""

    name = "pick"

    def __init__(self, table: Table, board: Board, seat: int, down: Sequence[bool]) -> None:
        super().__init__(table, board)
        self.seat = self.showing = seat
        self.down = down
        self.picked: AnyCard | None = None

    def narration(self) -> str:
        return self.prompt()

    def prompt(self) -> str:
        if self.table.guided:
            return _("Big numbers win. Pick a card!")
        if self.table.me is None:
            return _("{name}, pick a card").format(name=self.table.riders[self.seat].name)
        return _("Pick a card to throw")

    def mood(self, seat: int) -> Mood:
        return Mood.THINKING if seat == self.seat and not self.picked else super().mood(seat)

    def chat(self) -> tuple[int, Occasion] | None:
        is_first = not (self.game.trick or self.picked)
        return (min(self.table.bots), Occasion.HELLO) if is_first and self.table.bots else None

    def _pick(self, card: AnyCard) -> None:
        self.picked = card
        self.app.speaker.play(Cue.PICK)
        if self.table.guided:
            self.app.say(_(TAP_AGAIN))

    def _drop(self, card: AnyCard, start: Point, end: Point) -> None:
        if end[1] < start[1] - _FLICK:
            self.answer(card)
        else:
            self._pick(card)

    def rehearse(self, screen: Box) -> Iterator[list[Picture]]:
        """The art of the tricks to come, which is made while the child thinks."""
        return iter(())

    @property
    def advised(self) -> AnyCard:
        """Where the hand points, for a child who is being shown what to tap."""
        return self.game.hands[self.seat][-1]

    def _control(self, card: AnyCard, held: Held) -> Control:
        drop = partial(self._drop, card)
        if card == self.picked:
            label, throw = (
                _("Throw {card}").format(card=card_text(card)),
                partial(self.answer, card),
            )
            return Control(
                f"throw{card}",
                held.box,
                label,
                throw,
                default=True,
                drop=drop,
                is_second_tap=True,
            )
        hand, label = self.game.hands[self.seat], _("Card {card}").format(card=card_text(card))
        # The keyboard's ring starts where the pointing hand is.
        first = self.picked is None and card == (self.advised if self.table.guided else hand[0])
        pick = partial(self._pick, card)
        return Control(f"card{card}", held.box, label, pick, default=first, drop=drop)

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        places, attention = fan_of(layout, self.board, self.seat), ui.attention
        if self.picked:
            self.headline(ui, layout, _(TAP_AGAIN), _LIFT)
        else:
            self.headline(ui, layout, self.prompt())
        if not self.game.thrown and not self.is_moving:
            ui.rehearsal = self.rehearse
        ui.upcoming.append(thrown_back(self.table, layout))
        on_top = []
        for card, held in places.items():
            ui.add(control := self._control(card, held))
            x, y = held.centre
            if control.id == attention.held and attention.dragged:
                on_top.append((card, (x + attention.dragged[0], y + attention.dragged[1])))
            elif card == self.picked:
                on_top.insert(0, (card, (x, y - _LIFT)))
            else:
                lift = 5 if control.id in (attention.held, attention.hovered) else 0
                ui.put(card_art(card, held.w), (x, y - lift), angle=held.angle)
            ui.upcoming += [card_art(card, held.w, True), card_art(card, layout.card_w)]
        for card, place in on_top:
            ui.put(card_art(card, places[card].w, True), place, angle=places[card].angle / 3)
        if self.table.guided:
            _point_at(ui, places[self.picked or self.advised])


def _point_at(ui: Ui, held: Held) -> None:
    """High on the card, as its foot is at the screen's edge, and between the numbers."""
    x, y = Vector2(0.26, -0.42).rotate(held.angle) * held.w + held.centre
    x = min(x, ui.box.w - held.w * 0.45)
    ui.put(moving(pointing_hand(), bob(3, 1.05)), (x, y), held.w * 0.56 / HAND_H, angle=-35)


class Throwing(TrickStep):
    """Some seats' cards fly to the table and land face down."""

    name = "throw"
    seconds = 0.35
    cues = ((0, Cue.THROW),)

    def __init__(
        self,
        table: Table,
        board: Board,
        down: Sequence[bool],
        seats: Sequence[int],
        shown: AnyCard | None,
    ) -> None:
        """`shown` is the card that was picked from the fan, by the first of `seats`."""
        super().__init__(table, board)
        self._seats, self._shown = seats, shown
        self._thrown = [seat for seat in self.seats if down[seat] or seat in seats]
        self.showing = seats[0] if shown else None

    def holds(self, seat: int) -> int:
        return max(0, super().holds(seat) - (1 if seat in self._thrown else 0))

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        t, back = self.at(0, 0.32), thrown_back(self.table, layout)
        if self.showing is not None:
            self._draw_from_hand(ui, layout, self.showing, t)
        flown, small = ease_out(t), hidden_card_width(layout) / layout.card_w
        for seat in self._thrown:
            if seat != self.showing:
                start = hidden_hand_at(layout, seat, self.rim(ui, layout, seat))
                place, angle = between(start, layout.slots[seat], flown), tilt(layout, seat)
                ui.put(back, place, lerp(small, 1, flown), angle=angle + 120 * (1 - flown))

    def _draw_from_hand(self, ui: Ui, layout: Layout, seat: int, t: float) -> None:
        places = fan_of(layout, self.board, seat)
        # On a shared screen the hand is gone before anyone else looks back.
        private = self.table.me is None
        for card, held in places.items():
            if card != self._shown and not private and t < 1:
                x, y = held.centre
                ui.put(card_art(card, held.w), (x, y + layout.panel.h * t * t), angle=held.angle)
        card, held = next(pair for pair in places.items() if pair[0] == self._shown)
        start, angle = layout.body.centre if private else held.centre, tilt(layout, seat) * t
        place = between(start, layout.slots[seat], smooth(t), layout.card_w * 0.9)
        turn = 1 if private else part(t, 0, 0.7)
        if turn < 0.5:
            ui.put(card_art(card, held.w, True), place, squeeze=1 - 2 * turn, angle=angle)
        else:
            zoom = lerp(held.w / layout.card_w, 1, t)
            ui.put(thrown_back(self.table, layout), place, zoom, 1, 2 * turn - 1, angle)

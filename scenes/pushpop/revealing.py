"""The cards flip on the same frame, and the strongest shows why it won."""

from game.maths.cards import Card
from game.pushpop.state import Game
from scenes.engine.i18n import _, sign
from scenes.engine.notation import card_terms, card_text
from scenes.pushpop.board import GameStep, Table
from scenes.pushpop.cards import draw_throwers, thrown_back, thrown_face
from scenes.pushpop.layout import Layout
from sounds.cues import Cue
from sprites.characters.faces import Mood, portrait
from sprites.engine.effects import sparkles
from sprites.engine.shapes import plate
from sprites.engine.tween import between, overshoot, there_and_back
from sprites.engine.ui import Ui
from sprites.maths.equation import Term, equation
from sprites.theme import HIGHLIGHT, INK, PAPER, WHITE

_FLIPPED, _BUMP, _HIT, _SETTLED = 0.45, 0.65, 0.85, 1.25
_SECONDS_WITH_COMFORT = 5.0


def strongest_two(game: Game) -> tuple[Card, Card]:
    *_rest, second, best = sorted(filter(None, game.thrown[-1]))
    return best, second


def why_it_won(game: Game) -> str:
    best, second = strongest_two(game)
    if best.number != second.number:
        return _("{high} beats {low}.").format(high=best.number, low=second.number)
    return _("Same number: {high} beats {low}.").format(high=sign(best.op), low=sign(second.op))


class Revealing(GameStep):
    name = "reveal"
    seconds = 2.4
    cues = ((0.1, Cue.FLIP), (_HIT - 0.05, Cue.BUMP))

    def __init__(self, table: Table, game: Game) -> None:
        super().__init__(table, game)
        self._winner = game.trick_winner
        self._loser = game.thrown[-1].index(strongest_two(game)[1])
        if self._comfort():
            self.seconds = _SECONDS_WITH_COMFORT

    def _comfort(self) -> str:
        """For a child who is being shown what to tap, and loses the trick."""
        me = self.table.me
        if not self.table.guided or me is None or me == self._winner:
            return ""
        thrown = self.game.thrown[-1][me]
        if thrown and any(card > thrown for card in self.game.hands[me]):
            return _("Try a bigger card next time.")
        return _("That was your best card. Just bad luck!")

    def _verdict(self) -> str:
        if self._winner == self.table.me:
            return _("You win the trick!")
        return _("{name} wins the trick!").format(name=self.table.riders[self._winner].name)

    def narration(self) -> str:
        throws = zip(self.table.riders, self.game.thrown[-1], strict=True)
        shown = ", ".join(f"{rider.name}: {card_text(card)}" for rider, card in throws if card)
        return f"{shown}. {self._verdict()} {why_it_won(self.game)} {self._comfort()}".strip()

    def mood(self, seat: int) -> Mood:
        if self.at(0, _HIT) < 1:
            return Mood.SURPRISED
        return Mood.HAPPY if seat == self._winner else super().mood(seat)

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        game, winner, loser = self.game, self._winner, self._loser
        draw_throwers(ui, self.table, layout, game)
        turn, hit = self.at(0, _FLIPPED), self.at(0, _HIT) == 1
        lunge = there_and_back(self.at(_BUMP, 2 * _HIT - _BUMP))
        recoil = there_and_back(self.at(_HIT - 0.04, _SETTLED))
        for seat in sorted(game.seats, key=lambda each: each == winner):
            if (card := game.thrown[-1][seat]) is None:
                continue
            place = layout.slots[seat]
            if seat == winner:
                place = between(place, layout.slots[loser], 0.3 * lunge)
            elif seat == loser:
                place = between(place, layout.slots[winner], -0.16 * recoil)
            if turn < 0.5:
                ui.put(thrown_back(self.table, layout, seat), place, squeeze=1 - 2 * turn)
            else:
                ui.put(
                    thrown_face(layout, seat, card, hit and seat == winner),
                    place,
                    squeeze=2 * turn - 1,
                )
        clash = between(layout.slots[winner], layout.slots[loser], 0.6)
        sparkles(ui, clash, layout.card_w * 0.8, self.at(_HIT - 0.02, _SETTLED + 0.1), 6)
        if hit:
            self._explain(ui, layout)

    def _explain(self, ui: Ui, layout: Layout) -> None:
        comfort = self._comfort()
        room = layout.inside.at_most(h=240 if comfort else 180)
        footer, room = room.cut_bottom(room.h * 0.22 if comfort else 0)
        why, verdict = room.cut_top(min(112, room.h * 0.72))
        start = len(ui.placed)
        best, second = strongest_two(self.game)
        if best.number == second.number:
            same, why = why.cut_top(why.h * 0.36)
            ui.text(_("Same number!"), same, 22, WHITE)
        paper = why.at_most(400, 70)
        plate(ui, paper, PAPER, 18)
        side = min(52, paper.h - 8)
        left, line = paper.inset(6, 4).cut_left(side, 2)
        right, line = line.cut_right(side, 2)
        strong, weak = (card_terms(card)[best.number != second.number] for card in (best, second))
        # Each stays on the side where their card lies.
        if layout.slots[self._winner][0] <= layout.slots[self._loser][0]:
            won, lost, terms = left, right, [strong, Term(_("beats"), pad=0.1), weak]
        else:
            won, lost, terms = right, left, [weak, Term(_("loses to"), pad=0.1), strong]
        plate(ui, won.at_most(side, side), HIGHLIGHT, 14, INK, 2)
        ui.put(portrait(self.table.riders[self._winner].head, side - 6, Mood.HAPPY), won.centre)
        ui.put(portrait(self.table.riders[self._loser].head, side - 6), lost.centre)
        equation(ui, terms, line, 44)
        ui.text(self._verdict(), verdict, 28, HIGHLIGHT)
        if comfort:
            ui.text(comfort, footer, 21, WHITE)
        ui.shift(start, 0, 18 * (1 - overshoot(self.at(_HIT, _SETTLED))))

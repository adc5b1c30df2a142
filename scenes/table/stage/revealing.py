"""The cards flip on the same frame, and the strongest shows why it won."""

from scenes.engine.i18n import _
from scenes.engine.notation import card_text
from scenes.table.banter import Occasion
from scenes.table.stage.cards import thrown_back, thrown_face, tilt
from scenes.table.stage.layout import Layout
from scenes.table.stage.step import Board, TrickStep
from scenes.table.stage.table import Table
from scenes.table.stage.tricks import last_throws, rank
from sounds.cues import Cue
from sprites.characters.faces import Mood
from sprites.engine.effects import sparkles
from sprites.engine.tween import between, there_and_back
from sprites.engine.ui import Ui
from sprites.widgets.captions import caption

_FLIPPED, _BUMP, _HIT, _SETTLED = 0.24, 0.28, 0.42, 0.75
# At a glance, for a player. Those who are learning, or watching as a class, get longer.
_SECONDS, _SECONDS_TO_READ, _SECONDS_WITH_COMFORT = 0.85, 2.2, 4.5


class Revealing(TrickStep):
    name = "reveal"
    cues = ((0, Cue.FLIP), (_HIT - 0.05, Cue.BUMP))

    def __init__(self, table: Table, board: Board, is_brisk: bool = False) -> None:
        super().__init__(table, board)
        self._winner = self.game.trick_winner
        *_rest, self._loser = (
            seat for seat, _card in last_throws(self.game) if seat != self._winner
        )
        self.seconds = _SECONDS if is_brisk and not table.guided else _SECONDS_TO_READ
        if self.comfort():
            self.seconds = _SECONDS_WITH_COMFORT

    def comfort(self) -> str:
        """What the trick's winner says to a child who is being shown what to tap."""
        me = self.table.me
        if not self.table.guided or me is None or me == self._winner:
            return ""
        thrown = self.game.thrown[-1][me]
        if thrown and any(rank(card) > rank(thrown) for card in self.game.hands[me]):
            return _("Try a bigger card next time.")
        return _("That was your best card. Just bad luck!")

    def _verdict(self) -> str:
        if self._winner == self.table.me:
            return self.table.own_trick()
        return _("{name} wins the trick!").format(name=self.table.riders[self._winner].name)

    def narration(self) -> str:
        throws = zip(self.table.riders, self.game.thrown[-1], strict=True)
        shown = ", ".join(f"{rider.name}: {card_text(card)}" for rider, card in throws if card)
        return f"{shown}. {self._verdict()} {self.board.why_it_won()} {self.comfort()}".strip()

    def mood(self, seat: int) -> Mood:
        if self.at(0, _HIT) < 1:
            return Mood.SURPRISED
        return Mood.HAPPY if seat == self._winner else super().mood(seat)

    def chat(self) -> tuple[int, Occasion] | None:
        """Only now and then, or it would be noise."""
        if self.at(0, _HIT) < 1 or self.game.trick % 3 != 1 or self.comfort():
            return None
        if self._winner in self.table.bots:
            return self._winner, Occasion.WINS_TRICK
        return self._loser, Occasion.LOSES_TRICK

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        table, game, winner, loser = self.table, self.game, self._winner, self._loser
        turn, hit = self.at(0, _FLIPPED), self.at(0, _HIT) == 1
        lunge = there_and_back(self.at(_BUMP, 2 * _HIT - _BUMP))
        recoil = there_and_back(self.at(_HIT - 0.04, _SETTLED))
        for seat in sorted(self.seats, key=lambda each: each == winner):
            if (card := game.thrown[-1][seat]) is None:
                continue
            place, angle = layout.slots[seat], float(tilt(layout, seat))
            if seat == winner:
                place = between(place, layout.slots[loser], 0.45 * lunge)
            elif seat == loser:
                place = between(place, layout.slots[winner], -0.14 * recoil)
                angle *= 1 + 2.5 * recoil
            has_won = hit and seat == winner
            face = thrown_face(table, layout, seat, card, has_won, has_won)
            ui.upcoming.append(thrown_face(table, layout, seat, card, True, True))
            shown = thrown_back(table, layout) if turn < 0.5 else face
            ui.put(shown, place, squeeze=abs(2 * turn - 1), angle=angle)
        clash = between(layout.slots[winner], layout.slots[loser], 0.6)
        sparkles(ui, clash, layout.card_w * 0.8, self.at(_HIT - 0.02, _SETTLED + 0.1), 6)
        if hit:
            caption(ui, f"{self.board.why_it_won()}\n{self._verdict()}", layout.header, 18)
        if hit and (comfort := self.comfort()):
            self.draw_speech(ui, layout, winner, comfort, lines=5)

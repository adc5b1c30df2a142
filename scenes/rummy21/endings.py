"""How a deal ends, and the names that are called out on the way."""

from dataclasses import replace
from functools import partial

from game.rummy21.state import Ending, Outcome
from game.rummy21.view import Held, Sight
from scenes.engine.i18n import _
from scenes.engine.steps import Question
from scenes.rummy21.banter import LINES
from scenes.rummy21.layout import Layout
from scenes.rummy21.mat import MatStep, Panel
from scenes.rummy21.places import Fan, Tag, one_line
from scenes.rummy21.table import Table
from scenes.rummy21.words import ENDING_WORDS, ending_name
from sounds.cues import Cue
from sprites.characters.faces import Mood
from sprites.engine.box import Box
from sprites.engine.effects import sparkles
from sprites.engine.tween import ease_out, staggered, there_and_back
from sprites.engine.ui import Control, Ui
from sprites.rummy21.cards import put_card
from sprites.rummy21.flowers import shower, sprig
from sprites.rummy21.weaves import signboard
from sprites.theme import HIGHLIGHT, WHITE
from sprites.widgets import icons
from sprites.widgets.buttons import MAIN, button

_CUES = {Ending.NGADU: Cue.NGADU, Ending.ALL_BUST: Cue.LOSE}
_BETWEEN_HANDS = 0.26


def onward(ui: Ui, box: Box, label: str, step: Question[None]) -> None:
    control = Control("onward", box.at_most(340), label, partial(step.answer, None), default=True)
    button(ui, control, MAIN, icons.onward, 24)


class Announcement(MatStep, Question[None]):
    """A carved board over the mat, with the ending's name, its meaning and its cards."""

    name = "announcement"
    moves_for = 2.0

    def __init__(
        self, table: Table, sight: Sight, ending: Ending, holders: tuple[int, ...] = ()
    ) -> None:
        super().__init__(table, sight)
        self.ending, self._holders = ending, holders
        self._cards: Held = ()
        if holders:
            self.featured = sight.seat if sight.seat in holders else holders[0]
            self._cards = sight.hands[self.featured]
        self.seconds = None if table.guided else 2.2 if ending is Ending.NGADU else 3.2
        self.cues = ((0, _CUES.get(ending, Cue.FLOURISH)),)

    def headline(self) -> str:
        """Whose ending it is."""
        if not self._holders:
            return ""
        if not self.ending.contested:
            return self.table.winners_line(self._holders)
        if self._holders[0] in (self.table.me, self.sight.seat):
            return _("You have six cards!")
        return _("{name} has six cards!").format(name=self.table.sitters[self._holders[0]].name)

    def narration(self) -> str:
        words = ending_name(self.ending), _(ENDING_WORDS[self.ending].line), self.headline()
        return " ".join(filter(None, words))

    def lit(self, seat: int) -> bool:
        return False

    def _flip(self, index: int) -> float:
        return staggered(self.at(0.3, 1), index, len(self._cards), 0.5)

    def turned(self, seat: int, index: int) -> float:
        news = not self.ending.contested and seat in self._holders and seat != self.sight.seat
        return self._flip(index) if news else 1

    def mood(self, seat: int) -> Mood:
        if seat in self._holders:
            return Mood.HAPPY
        return Mood.SURPRISED if self._holders else super().mood(seat)

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        mat = layout.ground.mat
        board = mat.inset(10, 8).at_most(560, mat.h * (0.86 if self._cards else 0.6))
        board = board.at_most(h=board.w * (0.72 if self._cards else 0.42))
        ui.hide_words(mat)
        if self._cards:
            # Behind the board, which is there to be read.
            shower(ui, mat.joined(layout.ground.view), self.at(0.2, self.moves_for))
        start = len(ui.placed)
        ui.keep(self._draw_board, board)
        self._draw_held(ui, _cut_up(board, bool(self._cards))[2])
        ui.shift(start, -mat.right * (1 - ease_out(self.at(0, 0.35))), 0)
        if self.seconds is None:
            onward(ui, Panel.of(layout.ground).buttons, _("Got it"), self)

    def _draw_board(self, ui: Ui, board: Box) -> None:
        signboard(ui, board, min(110, board.h * 0.6))
        name, line, _cards = _cut_up(board, bool(self._cards))
        ui.text(
            ending_name(self.ending), name.inset(name.w * 0.15, 0), one_line(name, 72), HIGHLIGHT
        )
        ui.text(_(ENDING_WORDS[self.ending].line), line, 26, WHITE)
        for side in (0, 1):
            ui.put(sprig(name.w * 0.2, bool(side)), name.at(0.04 + 0.92 * side, 0.5))

    def _draw_held(self, ui: Ui, box: Box) -> None:
        fan, count = Fan.filling(box, 10), len(self._cards)
        for index, card in enumerate(self._cards):
            place, angle = fan.place(index, count), fan.angle(index, count)
            put_card(ui, card, fan.w, place, self._flip(index), angle=angle)


def _cut_up(board: Box, has_cards: bool) -> tuple[Box, Box, Box]:
    """The places of an ending's name, its meaning and its cards."""
    room = board.inset(16, 10).moved(0, -3)
    cards, room = room.cut_bottom(room.h * 0.44 * has_cards, 2)
    return *room.cut_top(room.h * 0.52), cards.inset(0, 3)


class Showdown(MatStep):
    """The hands turn over, one after another round the table."""

    name = "showdown"

    def __init__(self, table: Table, sight: Sight, face_up: tuple[int, ...]) -> None:
        super().__init__(table, sight)
        self._face_up = sight.seat, *face_up
        self.cues = [(self._start(seat), Cue.FLIP) for seat in range(len(sight.hands))]
        self.seconds = 1.2 + _BETWEEN_HANDS * len(sight.hands)

    def _start(self, seat: int) -> float:
        return 0.4 + (seat - self.sight.first) % len(self.sight.hands) * _BETWEEN_HANDS

    def headline(self) -> str:
        return _("Cards on the table!")

    def turned(self, seat: int, index: int) -> float:
        start = self._start(seat) + index * 0.04
        return 1 if seat in self._face_up else self.at(start, start + 0.28)


class Verdict(MatStep, Question[None]):
    """Every hand lies open, until someone asks for the next deal."""

    name = "verdict"
    moves_for = 1.8

    def __init__(self, table: Table, sight: Sight, outcome: Outcome) -> None:
        super().__init__(table, sight)
        self.outcome = outcome
        if outcome.winners and sight.seat not in outcome.winners:
            self.featured = outcome.winners[0]
        self.cues = ((0, Cue.GONG),) if outcome.winners else ()

    def headline(self) -> str:
        ending, winners = self.outcome
        return f"{ending_name(ending)} {self.table.winners_line(winners)}"

    def narration(self) -> str:
        sitters = enumerate(self.table.sitters)
        totals = ", ".join(f"{each.name} {self.total_of(seat)}" for seat, each in sitters)
        return f"{self.headline()} {totals}."

    def lit(self, seat: int) -> bool:
        return seat in self.outcome.winners

    def chat(self) -> tuple[int, str] | None:
        """It is soon gone, as the hands under it are there to be read."""
        animals = [seat for seat, sitter in enumerate(self.table.sitters) if sitter.bot]
        if not (self.outcome.winners and animals and self.age < self.moves_for):
            return None
        if (seat := self.outcome.winners[0]) in animals:
            return seat, LINES[seat].wins
        seat = animals[len(self.table.won) % len(animals)]
        return seat, LINES[seat].cheers

    def table_now(self) -> Table:
        return replace(self.table, won=(*self.table.won, self.outcome.winners))

    def mood(self, seat: int) -> Mood:
        """Only the animals sulk: a child who has lost is not shown upset."""
        if self.lit(seat):
            return Mood.HAPPY
        return Mood.WORRIED if self.table.sitters[seat].bot else Mood.CALM

    def tag(self, seat: int) -> Tag | None:
        if self.lit(seat):
            return Tag(self.total_of(seat), _("Winner"), MAIN)
        return super().tag(seat) if self.sight.bust[seat] else Tag(self.total_of(seat), "")

    def jolt(self, seat: int) -> float:
        return 8 * there_and_back(self.at(0, 0.9) * 2 % 1) if self.lit(seat) else 0

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        for seat in self.outcome.winners:
            box = layout.seats[seat]
            sparkles(ui, box.centre, box.w * 0.6, self.at(0, 0.9), 8)
        if self.table.me in self.outcome.winners:
            shower(ui, layout.ground.mat, self.at(0.2, self.moves_for))
        last = len(self.table.won) + 1 >= self.table.length
        onward(ui, Panel.of(layout.ground).buttons, _("Next") if last else _("Next deal"), self)

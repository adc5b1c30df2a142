"""Draw or stand, and passing a shared device on."""

from functools import partial

from game.rummy21.cards import total
from game.rummy21.view import Sight
from scenes.engine.i18n import _, pgettext
from scenes.engine.steps import Question
from scenes.rummy21.endings import onward
from scenes.rummy21.hint import Hint
from scenes.rummy21.layout import Layout
from scenes.rummy21.mat import MatStep, Panel
from scenes.rummy21.table import Table
from scenes.rummy21.turns import TurnStep
from scenes.rummy21.words import hand_words
from sprites.characters.faces import Mood
from sprites.engine.ambient import bob
from sprites.engine.box import Box
from sprites.engine.effects import pointing_hand
from sprites.engine.group import moving
from sprites.engine.ui import Control, Ui
from sprites.rummy21 import marks
from sprites.widgets import icons
from sprites.widgets.buttons import DARK, MAIN, PLAIN, button


class Decide(TurnStep, Question[bool]):
    """True draws. The sight is that of the seat whose turn it is."""

    name = "decide"

    def __init__(self, table: Table, sight: Sight, may_stand: bool) -> None:
        assert sight.seat is not None
        super().__init__(table, sight, sight.seat)
        self.hand, self.may_stand = sight.known(self.seat), may_stand
        # Which button Enter presses. Left alone, it never takes a card that need not be taken.
        self.leans_to_draw = not self.may_stand

    def headline(self) -> str:
        if not self.may_stand:
            return _("Under 17, you must draw.")
        if self.table.guided:
            return _("Now you choose. Draw one more, or stand and keep your total?")
        return _("Draw or stand?")

    def narration(self) -> str:
        return f"{hand_words(self.hand)}. {_('Total')} {total(self.hand)}. {self.headline()}"

    def _hint(self) -> None:
        self.app.stack.push(Hint(self.app, self.hand))

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        row = Panel.of(layout.ground).buttons
        hint, row = row.cut_left(max(58, row.w * 0.2), 5)
        button(ui, Control("hint", hint, _("Hint"), self._hint, keys=("h", "?")), DARK, icons.bulb)
        self.draw_choices(ui, row)

    def draw_choices(self, ui: Ui, row: Box) -> None:
        left, right = row.columns(2, 5)
        label = pgettext("button: take no more cards", "Stand")
        stand = Control("stand", left, label, partial(self.answer, False), self.may_stand)
        stand = stand._replace(default=not self.leans_to_draw, keys=("s",))
        if self.table.guided and not self.may_stand:
            # The hand takes Stand's place, as under Draw there is no room for it.
            ui.put(moving(pointing_hand(), bob(3, 1.05)), right.at(0, 0.4), angle=85)
        else:
            button(ui, stand, PLAIN, marks.palm, 24)
        label = pgettext("button: take a card", "Draw")
        draw = Control(
            "draw",
            right,
            label,
            partial(self.answer, True),
            default=self.leans_to_draw,
            keys=("d",),
        )
        button(ui, draw, PLAIN if self.may_stand else MAIN, marks.take, 24)


class HandOver(TurnStep, Question[None]):
    """Shows nobody's cards, until the right person is holding the device."""

    name = "hand-over"

    def headline(self) -> str:
        return _("Pass to {name}. No peeking!").format(name=self.table.sitters[self.seat].name)

    def mood(self, seat: int) -> Mood:
        return Mood.HAPPY if seat == self.seat else Mood.BLINKING

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        place = Panel.of(layout.ground).buttons
        ready = Control(
            "ready", place, _("Show my cards"), partial(self.answer, None), default=True
        )
        button(ui, ready, MAIN, icons.cards)


class Note(MatStep, Question[None]):
    """A line that waits to be read. Give both texts untranslated."""

    name = "note"

    def __init__(self, table: Table, sight: Sight, line: str, label: str) -> None:
        super().__init__(table, sight)
        self._line, self._label = line, label

    def headline(self) -> str:
        return _(self._line)

    def lit(self, seat: int) -> bool:
        return seat == self.sight.seat

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        onward(ui, Panel.of(layout.ground).buttons, _(self._label), self)

"""Picking a card and choosing a move in Star Hunt. Either can be left for a hint."""

from collections.abc import Iterator, Sequence

from game.maths.exact import AnyCard
from game.starhunt.rules import Twist
from game.starhunt.state import Game, Move
from scenes.engine.i18n import N_, _, number
from scenes.engine.notation import card_text
from scenes.starhunt.board import HuntBoard
from scenes.starhunt.kite import mark_name
from scenes.starhunt.rehearsal import rehearse_tricks
from scenes.table.stage.choosing import WinnersChoice
from scenes.table.stage.hint_button import hint_button
from scenes.table.stage.layout import Layout
from scenes.table.stage.step import StageStep
from scenes.table.stage.table import Table
from scenes.table.stage.throwing import TAP_AGAIN, PickCard
from sprites.engine.box import Box
from sprites.engine.effects import pointer
from sprites.engine.group import Picture
from sprites.engine.ui import Ui

_ANOTHER_HINT = N_("Try another hint!")


class _WithHint(StageStep):
    """The Hint button ends the step with no answer."""

    wants_hint = False
    # After a card that missed, which a child who can't read would else take for the one to play.
    points_at_hint = False

    def _ask_for_hint(self) -> None:
        self.wants_hint = self.done = True

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        if self.table.guided:
            super().draw_action(ui, layout)
            return
        super().draw_action(ui, layout.between_corners())
        hint_button(ui, layout, self._ask_for_hint)
        if self.points_at_hint and (bulb := ui.control("hint")):
            pointer(ui, bulb.box)


class HuntPick(_WithHint, PickCard):
    game: Game

    def __init__(self, table: Table, game: Game, seat: int, down: Sequence[bool]) -> None:
        super().__init__(table, HuntBoard(game), seat, down)

    def prompt(self) -> str:
        if self.points_at_hint:
            return _(_ANOTHER_HINT)
        if Twist.LOW_WINS in self.game.rules.twists:
            return f"{_('Low wins!')} {super().prompt()}"
        return super().prompt()

    def _pick(self, card: AnyCard) -> None:
        self.points_at_hint = False
        super()._pick(card)

    def narration(self) -> str:
        if self.picked:
            return f"{card_text(self.picked)}. {_(TAP_AGAIN)}"
        return f"{self.sky_words()} {self.prompt()}"

    def sky_words(self) -> str:
        """For a child who can't see it or can't read it."""
        assert self.game.sky
        numbers = "; ".join(map(number, dict.fromkeys(self.game.sky.balloons)))
        balloons = _("The balloons are at {number}").format(number=numbers)
        return ". ".join([balloons, *map(mark_name, self.game.sky.marks)]) + "."

    def rehearse(self, screen: Box) -> Iterator[list[Picture]]:
        return rehearse_tricks(self.table, self.game, screen)


class HuntChoice(_WithHint, WinnersChoice[Move]):
    game: Game

    def __init__(self, table: Table, game: Game) -> None:
        super().__init__(table, HuntBoard(game), solved=False)
        self.moves = game.moves

    @property
    def picked(self) -> AnyCard | None:
        return self._card

    def _use(self, card: AnyCard | None) -> None:
        self.points_at_hint = False
        super()._use(card)

    def prompt(self) -> str:
        return _(_ANOTHER_HINT) if self.points_at_hint and not self._in_use else super().prompt()

    def which_target(self) -> str:
        return _("On which balloon?")

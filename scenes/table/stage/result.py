"""The result of a game of balloons."""

from collections.abc import Callable, Sequence

from ai.care import Shift
from scenes.engine.dialog import Choice
from scenes.engine.i18n import N_, _, number
from scenes.table.stage.afterword import Afterword
from scenes.table.stage.result_page import ResultPage
from scenes.table.stage.step import Board
from scenes.table.stage.table import Table
from scenes.table.stage.tricks import Tricks
from sprites.engine.ui import Ui
from sprites.stage.podium import Finisher
from sprites.theme import PANEL
from sprites.widgets import icons

_SHIFTS = {
    Shift.MORE_CAREFUL: N_("Buddy will try harder next time."),
    Shift.LESS_CAREFUL: N_("Buddy will go easier next time."),
}


def winner_line(table: Table, game: Tricks) -> str:
    winners = [seat for seat in range(len(game.hands)) if game.has_won(seat)]
    if winners == [table.me]:
        return table.own_win()
    if table.me in winners:
        return _("Your team wins!")
    words = _("{name} wins!") if len(winners) == 1 else _("{name}’s team wins!")
    return words.format(name=table.riders[winners[0]].name)


class Podium(ResultPage):
    def __init__(
        self,
        table: Table,
        board: Board,
        scores: Sequence[int],
        again: Callable[[], None],
        afterword: Afterword | None = None,
        again_label: str = "",
        other: Choice | None = None,
    ) -> None:
        """`other` is the button beside Home."""
        assert board.game
        game = board.game
        self.table, self.game, self._afterword = table, game, afterword
        self.world, self._scores, self._out = table.world, scores, board.out
        self._again = Choice("again", again_label or _("Play again"), again, icons.again)
        self._other = other
        self._lost = table.me is not None and not game.has_won(table.me)
        before, coins = (afterword.player_before, afterword.coins) if afterword else (None, {})
        is_joyful = game.outcome is not None and not self._lost
        super().__init__(table.app, before, table.riders, coins, is_joyful)

    def choices(self) -> list[Choice]:
        home = Choice("home", _("Home"), self.home, icons.home)
        return list(filter(None, [self._again, home, self._other]))

    def headline(self) -> str:
        return winner_line(self.table, self.game) if self.game.outcome else _("Not finished")

    def remark(self) -> str:
        comfort = _("Good game!") if self._lost else ""
        shift = self._afterword.shift if self._afterword else Shift.SAME
        return f"{comfort}\n{_(_SHIFTS[shift]) if shift in _SHIFTS else ''}".strip()

    def colour(self) -> str:
        riders = enumerate(self.table.riders)
        return next((rider.colour for seat, rider in riders if self.game.has_won(seat)), PANEL)

    def finishers(self) -> list[Finisher]:
        game, me = self.game, self.table.me
        return [
            Finisher(rider, number(score), game.has_won(seat), seat in self._out, seat == me)
            for seat, (rider, score) in enumerate(zip(self.table.riders, self._scores, strict=True))
        ]

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        ui.descriptions += [
            f"{self.table.score_label(seat)}: {number(score)}"
            for seat, score in enumerate(self._scores)
        ]

"""After a game: the winner is cheered, the coins are counted, and there is another go."""

from collections.abc import Callable, Sequence
from functools import partial

from ai.care import Shift
from scenes.engine.dialog import Choice
from scenes.engine.i18n import N_, _, number
from scenes.engine.page import margin
from scenes.table.scene import ResultScene, coins_line
from scenes.table.stage.afterword import Afterword
from scenes.table.stage.step import Board
from scenes.table.stage.table import Table
from scenes.table.stage.tricks import Tricks
from sounds.cues import Cue
from sprites.engine.box import Box
from sprites.engine.effects import confetti, drizzle
from sprites.engine.tween import clamp, part
from sprites.engine.ui import Control, Ui
from sprites.stage.earnings import earnings
from sprites.stage.podium import Finisher, podium
from sprites.theme import GAP, PANEL
from sprites.widgets import icons
from sprites.widgets.buttons import MAIN, button
from sprites.widgets.captions import caption
from sprites.widgets.ribbon import ribbon

_SHIFTS = {
    Shift.MORE_CAREFUL: N_("Buddy will try harder next time."),
    Shift.LESS_CAREFUL: N_("Buddy will go easier next time."),
}
# Shares of the animation.
_COUNTING, _COUNTED = 0.25, 0.8


def winner_line(table: Table, game: Tricks) -> str:
    winners = [seat for seat in range(len(game.hands)) if game.has_won(seat)]
    if winners == [table.me]:
        return _("You win!")
    if table.me in winners:
        return _("Your team wins!")
    words = _("{name} wins!") if len(winners) == 1 else _("{name}’s team wins!")
    return words.format(name=table.riders[winners[0]].name)


class Podium(ResultScene):
    name, seconds, celebrates_at = "result", 2.4, 1.0
    horizon = 0.7

    def __init__(
        self,
        table: Table,
        board: Board,
        scores: Sequence[int],
        again: Callable[[], None],
        afterword: Afterword | None = None,
        again_label: str = "",
    ) -> None:
        super().__init__(
            table.app, again, again_label, afterword.player_before if afterword else None
        )
        assert board.game
        game = board.game
        self.table, self.game, self._afterword = table, game, afterword
        self.world, self._scores, self._out = table.world, scores, board.out
        self._coins = afterword.coins if afterword else {}
        self._lost = table.me is not None and not game.has_won(table.me)
        self._joyful = game.outcome is not None and not self._lost
        self._chimed = not any(self._coins.values())
        if self._joyful:
            self.app.speaker.play(Cue.CHEER)
        said = self._headline(), self._comfort(), self._earned(), self._shift()
        self.app.say(" ".join(filter(None, said)))

    def other_choice(self) -> Choice | None:
        """The button beside Home."""
        return None

    def _headline(self) -> str:
        return winner_line(self.table, self.game) if self.game.outcome else _("Not finished")

    def _comfort(self) -> str:
        return _("Good game!") if self._lost else ""

    def _earned(self) -> str:
        return coins_line([rider.name for rider in self.table.riders], self._coins)

    def _shift(self) -> str:
        shift = self._afterword.shift if self._afterword else Shift.SAME
        return _(_SHIFTS[shift]) if shift in _SHIFTS else ""

    def update(self, seconds: float) -> None:
        if not self._chimed and self.progress >= _COUNTED:
            self._chimed = True
            self.app.speaker.play(Cue.STAR)
        super().update(seconds)

    def draw(self, ui: Ui) -> None:
        t, room = self.progress, ui.box.inset(margin(ui) + 2)
        remark = f"{self._comfort()}\n{self._shift()}".strip()
        earned = [(self.table.riders[seat], count) for seat, count in self._coins.items() if count]
        room = room.at_most(520, 900) if ui.portrait else room.at_most(1000, 600)
        stage, column = (room, room) if ui.portrait else room.cut_left(room.w * 0.5, GAP)
        tall = clamp(room.h * (0.11 if ui.portrait else 0.18), 58, 88)
        buttons_h = tall * 1.05 + GAP * 1.5 + max(52, tall * 0.7)
        purse_h = tall * (1.1 if len(earned) > 2 else 0.68) if earned else 0
        size = round(clamp(tall * 0.25, 16, 21))
        remark_h = size * (1.2 * len(remark.splitlines()) + 0.6) if remark else 0
        if not ui.portrait:
            column = column.at_most(440, tall * 1.9 + purse_h + remark_h + buttons_h)
        headline, rest = column.cut_top(tall, 2)
        buttons, rest = rest.cut_bottom(buttons_h, GAP * 1.5)
        if ui.portrait:
            rest, stage = rest.cut_bottom(purse_h + remark_h + 4, GAP)
        words, purse = rest.at_most(h=purse_h + remark_h + 4).cut_bottom(remark_h, 4)

        if self._joyful:
            ui.put(drizzle(round(ui.box.w), round(ui.box.h)), (0, 0), alpha=part(t, 0.6, 1))
        podium(ui, stage, self._finishers(), self._joyful, part(t, 0, 0.6))
        if self._joyful:
            confetti(ui, ui.box, t, 96)
        ribbon(ui, self._headline(), headline, self._colour(), part(t, 0, 0.16))
        caption(ui, remark, words, size)
        ui.keep(self._draw_buttons, buttons.at_most(360))
        if earned:
            earnings(ui, purse, earned, stage.at(0.5, 0.3), part(t, _COUNTING, 1))
            ui.descriptions.append(self._earned())
        ui.descriptions += [
            f"{self.table.score_label(seat)}: {number(score)}"
            for seat, score in enumerate(self._scores)
        ]

    def _colour(self) -> str:
        riders = enumerate(self.table.riders)
        return next((rider.colour for seat, rider in riders if self.game.has_won(seat)), PANEL)

    def _finishers(self) -> list[Finisher]:
        game, me = self.game, self.table.me
        return [
            Finisher(rider, number(score), game.has_won(seat), seat in self._out, seat == me)
            for seat, (rider, score) in enumerate(zip(self.table.riders, self._scores, strict=True))
        ]

    def _draw_buttons(self, ui: Ui, box: Box) -> None:
        row, big = box.cut_bottom(max(52, box.h * 0.37), GAP * 1.5)
        again = partial(self.leave_by, self.again)
        control = Control(
            "again", big.inset(box.w * 0.05, 0), self.again_label, again, default=True
        )
        button(ui, control, MAIN, icons.again, round(big.h * 0.46))
        choices = list(
            filter(None, [Choice("home", _("Home"), self.home, icons.home), self.other_choice()])
        )
        for choice, place in zip(choices, row.columns(len(choices), GAP), strict=True):
            control = Control(choice.id, place, choice.label, partial(self.leave_by, choice.action))
            button(ui, control, icon=choice.icon)

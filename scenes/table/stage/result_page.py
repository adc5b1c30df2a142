"""The screen after a game: the winner is cheered, the coins are counted, and there is a way on."""

from collections.abc import Mapping, Sequence
from functools import partial

from game.progress.player import Player
from scenes.engine.app import App
from scenes.engine.dialog import Choice
from scenes.engine.page import margin
from scenes.table.scene import ResultScene, coins_line
from sounds.cues import Cue
from sprites.characters.balloons import Rider
from sprites.engine.box import Box
from sprites.engine.effects import confetti, drizzle
from sprites.engine.tween import clamp, part
from sprites.engine.ui import Control, Ui
from sprites.stage.earnings import earnings
from sprites.stage.podium import Finisher, podium
from sprites.theme import GAP
from sprites.widgets.buttons import MAIN, button
from sprites.widgets.captions import caption
from sprites.widgets.ribbon import ribbon

# Shares of the animation.
_COUNTING, _COUNTED = 0.25, 0.8


class ResultPage(ResultScene):
    name, seconds, celebrates_at = "result", 2.4, 1.0
    horizon = 0.7
    # The height that `draw_prizes` needs, as a share of the headline's.
    prizes_share = 0.0

    def __init__(
        self,
        app: App,
        before: Player | None,
        riders: Sequence[Rider],
        coins: Mapping[int, int],
        is_joyful: bool,
    ) -> None:
        """`coins` are by seat. Call it last, as it reads out the `headline` and the `remark`."""
        super().__init__(app, before)
        self.riders, self._coins, self._joyful = riders, coins, is_joyful
        self._chimed = not any(coins.values())
        if is_joyful:
            app.speaker.play(Cue.CHEER)
        said = self.headline(), *self.remark().splitlines(), self._earned(), self.prizes_said()
        app.say(" ".join(filter(None, said)))

    def headline(self) -> str:
        raise NotImplementedError

    def remark(self) -> str:
        raise NotImplementedError

    def colour(self) -> str:
        """Of the headline's ribbon."""
        raise NotImplementedError

    def finishers(self) -> list[Finisher]:
        raise NotImplementedError

    def choices(self) -> list[Choice]:
        """The big button, and then the small ones."""
        raise NotImplementedError

    def draw_prizes(self, ui: Ui, box: Box) -> None:
        """Whatever else was won."""

    def prizes_said(self) -> str:
        return ""

    def _earned(self) -> str:
        return coins_line([rider.name for rider in self.riders], self._coins)

    def update(self, seconds: float) -> None:
        if not self._chimed and self.progress >= _COUNTED:
            self._chimed = True
            self.app.speaker.play(Cue.CHIME)
        super().update(seconds)

    def draw(self, ui: Ui) -> None:
        t, room, remark = self.progress, ui.box.inset(margin(ui) + 2), self.remark()
        earned = [(self.riders[seat], count) for seat, count in self._coins.items() if count]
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
        prizes, stage = stage.cut_bottom(tall * self.prizes_share, GAP * self.prizes_share)

        if self._joyful:
            ui.put(drizzle(round(ui.box.w), round(ui.box.h)), (0, 0), alpha=part(t, 0.6, 1))
        podium(ui, stage, self.finishers(), self._joyful, part(t, 0, 0.6))
        if self._joyful:
            confetti(ui, ui.box, t, 96)
        ribbon(ui, self.headline(), headline, self.colour(), part(t, 0, 0.16))
        self.draw_prizes(ui, prizes)
        caption(ui, remark, words, size)
        ui.keep(self._draw_buttons, buttons.at_most(360))
        if earned:
            earnings(ui, purse, earned, stage.at(0.5, 0.3), part(t, _COUNTING, 1))
            ui.descriptions.append(self._earned())

    def _draw_buttons(self, ui: Ui, box: Box) -> None:
        row, big = box.cut_bottom(max(52, box.h * 0.37), GAP * 1.5)
        main, *others = self.choices()
        control = self._control(main, big.inset(box.w * 0.05, 0))._replace(default=True)
        button(ui, control, MAIN, main.icon, round(big.h * 0.46))
        for choice, place in zip(others, row.columns(len(others), GAP), strict=True):
            button(ui, self._control(choice, place), icon=choice.icon)

    def _control(self, choice: Choice, place: Box) -> Control:
        return Control(choice.id, place, choice.label, partial(self.leave_by, choice.action))

"""Behind a result: how the scores went, a rating, and the way to the coach."""

from collections.abc import Callable
from functools import partial

from ai.pushpop.coach.chance import Form, form_against
from game.progress.player import Tally
from game.progress.recording import Rating, record_rating
from game.pushpop.state import Game
from scenes.engine import routes
from scenes.engine.base_scene import BaseScene
from scenes.engine.dialog import Choice, Dialog
from scenes.engine.i18n import N_, _
from scenes.engine.page import page
from scenes.engine.scene import Animated
from scenes.pushpop.coach.look_back import LookBack
from scenes.pushpop.score_graph import score_graph
from scenes.table.characters import PROFILER
from scenes.table.stage.afterword import Afterword
from scenes.table.stage.table import Table
from sprites.engine.box import Box
from sprites.engine.ui import Control, Ui
from sprites.theme import GAP, HIGHLIGHT
from sprites.widgets import feelings, icons
from sprites.widgets.buttons import MAIN, button, tile
from sprites.widgets.captions import caption
from sprites.widgets.playback_icons import magnifier

_RATING_H, _BUTTON_H = 94, 58
_RATINGS = {
    Rating.TOO_EASY: (N_("Too easy"), feelings.yawning),
    Rating.JUST_RIGHT: (N_("Just right"), feelings.smiling),
    Rating.TOO_HARD: (N_("Too hard"), feelings.straining),
}


class Scores(Animated):
    name, seconds = "scores", 0.9

    def __init__(self, table: Table, game: Game, afterword: Afterword | None) -> None:
        super().__init__(table.app)
        self.table, self.game, self._afterword = table, game, afterword
        self._rating: Rating | None = None
        self._below: BaseScene | None = None

    def open(self) -> None:
        self._below = self.app.stack.top
        self.world = self._below.world
        self.app.stack.push(self)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        # In a room, the screen below follows the host to the next game.
        if self._below:
            self._below.update(seconds)

    def _rate(self, opponent: str, rating: Rating) -> None:
        self._rating = rating
        self.app.change_player(lambda player: record_rating(player, opponent, rating))

    @property
    def _coached(self) -> bool:
        """Whether a person here played a game to its end."""
        return bool(self.game.outcome and self._afterword and self._afterword.looks_back)

    def _ask_whose_game(self) -> None:
        if self.table.me is not None:
            self._look_back(self.table.me)
            return
        choices = [
            Choice(f"seat{seat}", rider.name, partial(self._look_back, seat))
            for seat, rider in enumerate(self.table.riders)
        ]
        choices.append(Choice("close", _("Close")))
        self.app.stack.push(Dialog(self.app, _("Look back for whom?"), choices))

    def _look_back(self, seat: int) -> None:
        after = self._afterword
        form = Form()
        if after and after.opponent:
            earlier = after.player_before.opponents.get(after.opponent, Tally())
            form = form_against(after.opponent, earlier.wins, earlier.losses)
        self.app.stack.push(LookBack(self.table, self.game, seat, form))

    def draw(self, ui: Ui) -> None:
        room, after = page(self, ui, _("Scores")), self._afterword
        room = room.at_most(h=700 if ui.portrait else 440)
        rated = after.opponent if after else None
        parts: list[tuple[float, Callable[[Ui, Box], None]]] = []
        if rated:
            parts.append((_RATING_H, partial(self._draw_rating, opponent=rated)))
        if self._coached:
            parts.append((_BUTTON_H, self._draw_coach))
        side, tall = room, sum(h + GAP for h, _draw in parts) - GAP
        if parts and ui.portrait:
            side, room = room.cut_bottom(tall, GAP)
        elif parts:
            side, room = room.cut_right(max(290, room.w * 0.42), GAP)
            side = side.at_most(h=tall)
        score_graph(ui, room, self.table, self.game, self.progress)
        for h, draw in parts:
            place, side = side.cut_top(h, GAP)
            draw(ui, place)

    def _draw_coach(self, ui: Ui, box: Box) -> None:
        if self._afterword and self._afterword.opponent == PROFILER:
            place, box = box.columns(2, GAP)
            habits = partial(self.app.go, routes.Habits())
            button(ui, Control("habits", place, _("My habits"), habits), icon=icons.bulb, size=20)
        look = Control("look-back", box, _("Look back"), self._ask_whose_game, default=True)
        button(ui, look, MAIN, magnifier)

    def _draw_rating(self, ui: Ui, box: Box, opponent: str) -> None:
        words, row = box.cut_top(29, 3)
        if self._rating:
            caption(ui, _("Thank you!"), box, 20)
            return
        caption(ui, _("How was {name}?").format(name=self.table.riders[1].name), words, 17)
        for (rating, (label, icon)), place in zip(_RATINGS.items(), row.columns(3, 6), strict=True):
            rate = partial(self._rate, opponent, rating)
            face = tile(ui, Control(rating.value, place, _(label), rate))
            name, above = face.inset(3, 2).cut_bottom(20)
            ui.put(icons.icon_art(icon, above.h - 2, HIGHLIGHT), above.centre)
            ui.text(_(label), name, 16)

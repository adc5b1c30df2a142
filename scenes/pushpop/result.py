"""After a game: who won, how the scores went, and another go."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from ai.pushpop.buddy import Shift
from ai.pushpop.coach.chance import Form, form_against
from game.progress.player import Player, Tally
from game.progress.recording import Rating, record_rating
from game.progress.rewards import GAME_GOALS, next_reward
from game.pushpop.state import Game
from scenes.engine import routes
from scenes.engine.dialog import Choice, Dialog
from scenes.engine.i18n import N_, _
from scenes.engine.page import margin
from scenes.pushpop.board import Table
from scenes.pushpop.coach.look_back import LookBack
from scenes.pushpop.ending import winner_line
from scenes.pushpop.score_graph import score_graph
from scenes.table.characters import PROFILER
from scenes.table.rewards.goal import GOAL_H, next_reward_tile
from scenes.table.scene import ResultScene, stars_line
from sprites.characters.faces import Mood, portrait
from sprites.engine.box import Box
from sprites.engine.ui import Control, Ui
from sprites.scenery import landscape
from sprites.theme import GAP, HIGHLIGHT
from sprites.widgets import feelings, icons
from sprites.widgets.buttons import DARK, MAIN, button, tile
from sprites.widgets.playback_icons import magnifier

_RATING_H = 88
_RATINGS = {
    Rating.TOO_EASY: (N_("Too easy"), feelings.yawning),
    Rating.JUST_RIGHT: (N_("Just right"), feelings.smiling),
    Rating.TOO_HARD: (N_("Too hard"), feelings.straining),
}
_SHIFTS = {
    Shift.MORE_CAREFUL: N_("Buddy will try harder next time."),
    Shift.LESS_CAREFUL: N_("Buddy will go easier next time."),
}


class Afterword(NamedTuple):
    """For a game that the current player took part in."""

    player_before: Player
    # What each person at this device has earned, by seat.
    stars: Mapping[int, int]
    # The opponent that can be rated.
    opponent: str | None = None
    shift: Shift = Shift.SAME
    looks_back: bool = True


class Result(ResultScene):
    name, seconds, celebrates_at = "result", 0.9, 1.0

    def __init__(
        self,
        table: Table,
        game: Game,
        again: Callable[[], None],
        afterword: Afterword | None = None,
        again_label: str = "",
    ) -> None:
        super().__init__(
            table.app, again, again_label, afterword.player_before if afterword else None
        )
        self.table, self.game, self._afterword = table, game, afterword
        self._rating: Rating | None = None
        self.app.say(f"{self._headline()} {self._remarks()}")

    def _headline(self) -> str:
        return winner_line(self.table, self.game) if self.game.outcome else _("Not finished")

    def _remarks(self) -> str:
        table, remarks = self.table, []
        if table.me is not None and not self.game.has_won(table.me):
            remarks.append(_("Good game!"))
        if afterword := self._afterword:
            remarks.append(stars_line([rider.name for rider in table.riders], afterword.stars))
            if afterword.shift in _SHIFTS:
                remarks.append(_(_SHIFTS[afterword.shift]))
        return " ".join(filter(None, remarks))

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
        landscape(ui, ui.box, 64)
        edge = margin(ui)
        room = ui.box.inset(edge).at_most(520 if ui.portrait else 980, 820 if ui.portrait else 520)
        rated = self._afterword.opponent if self._afterword else None
        if ui.portrait:
            buttons, room = room.cut_bottom(min(76, room.h * 0.11), edge)
            rating, room = room.cut_bottom(_RATING_H, edge) if rated else (room, room)
            top, chart = room.cut_top(max(130, room.h * 0.34), GAP)
        else:
            room, chart = room.cut_left(max(290, room.w * 0.44), edge)
            buttons, room = room.cut_bottom(min(76, room.h * 0.19), edge)
            rating, top = room.cut_bottom(_RATING_H, GAP) if rated else (room, room)
        self._draw_top(ui, top)
        if self._afterword and next_reward(self.app.player, GAME_GOALS):
            goal, chart = chart.cut_bottom(GOAL_H, GAP)
            next_reward_tile(self.app, ui, goal, GAME_GOALS)
        score_graph(ui, chart, self.table, self.game, self.progress)
        if rated:
            self._draw_rating(ui, rating, rated)
        home, again = buttons.cut_left(buttons.w * (0.21 if self._coached else 0.28), GAP)
        button(ui, Control("home", home, _("Home"), self.home), icon=icons.home)
        if self._coached:
            place, again = again.cut_left(buttons.w * 0.31, GAP)
            look = Control("look-back", place, _("Look back"), self._ask_whose_game)
            button(ui, look, icon=magnifier, size=20)
        control = Control("again", again, self.again_label, self.again, default=True)
        button(ui, control, MAIN, icons.again, 26 if again.w > 170 else 21)

    def _draw_top(self, ui: Ui, box: Box) -> None:
        learnt = self._afterword is not None and self._afterword.opponent == PROFILER
        remarks, above = box.cut_bottom(min(76, box.h * 0.4) if learnt or self._remarks() else 0)
        winner = self.game.outcome.winner if self.game.outcome else 0
        if above.h > 120:
            words, face = above.cut_bottom(54)
        else:
            face, words = above.cut_left(min(above.h, 84), GAP)
        ui.put(
            portrait(self.table.riders[winner].head, min(face.w, face.h, 140), Mood.HAPPY),
            face.centre,
        )
        ui.text(self._headline(), words, 42)
        if learnt:
            place = remarks
            if self._remarks():
                place, remarks = remarks.cut_right(remarks.w * 0.36, GAP)
            habits = Control(
                "habits",
                place.at_most(180, 56),
                _("My habits"),
                partial(self.app.go, routes.Habits()),
            )
            button(ui, habits, DARK, size=18)
        ui.text(self._remarks(), remarks, 20)

    def _draw_rating(self, ui: Ui, box: Box, opponent: str) -> None:
        words, row = box.cut_top(24, 2)
        if self._rating:
            ui.text(_("Thank you!"), box, 20)
            return
        ui.text(_("How was {name}?").format(name=self.table.riders[1].name), words, 18)
        for (rating, (label, icon)), place in zip(_RATINGS.items(), row.columns(3, 6), strict=True):
            rate = partial(self._rate, opponent, rating)
            face = tile(ui, Control(rating.value, place, _(label), rate))
            caption, above = face.inset(3, 2).cut_bottom(20)
            ui.put(icons.icon_art(icon, above.h - 2, HIGHLIGHT), above.centre)
            ui.text(_(label), caption, 16)

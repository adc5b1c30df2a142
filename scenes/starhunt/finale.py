"""The last point is won."""

from game.starhunt.state import Game
from scenes.engine.i18n import _
from scenes.starhunt.board import HuntBoard, HuntStep
from scenes.table.banter import Occasion
from scenes.table.stage.applying import draw_verdict
from scenes.table.stage.layout import Layout
from scenes.table.stage.result import winner_line
from scenes.table.stage.table import Table
from sounds.cues import Cue
from sprites.characters.balloons import ENVELOPE_Y
from sprites.characters.faces import Mood
from sprites.engine.effects import confetti, starburst
from sprites.engine.ui import Ui
from sprites.props import crown

_SECONDS = 1.9


class Finale(HuntStep):
    name = "finale"
    seconds = _SECONDS

    def __init__(self, table: Table, game: Game) -> None:
        super().__init__(table, HuntBoard(game))
        assert game.outcome
        self._game, self._winner = game, game.outcome.winner
        self._joyful = table.me in (None, self._winner)
        self.cues = [(0, Cue.WIN if self._joyful else Cue.LOSE)]

    def _reason(self) -> str:
        return _("First to {goal} points!").format(goal=self._game.rules.goal)

    def narration(self) -> str:
        return f"{self._reason()} {winner_line(self.table, self._game)}"

    def height(self, seat: int) -> float:
        return 0.85 if seat == self._winner else 0.1

    def holds(self, seat: int) -> int:
        return 0

    def mood(self, seat: int) -> Mood:
        return Mood.HAPPY if seat == self._winner else Mood.CALM

    def chat(self) -> tuple[int, Occasion] | None:
        for seat in self.table.bots if self.at(0, 0.5) == 1 else ():
            return seat, Occasion.WINS_GAME if seat == self._winner else Occasion.LOSES_GAME
        return None

    def draw_balloon(self, ui: Ui, layout: Layout, seat: int) -> None:
        x, y = self.rim(ui, layout, seat)
        centre = x, y + ENVELOPE_Y * layout.scale
        if seat == self._winner:
            starburst(ui, centre, layout.radius, self.at(0, _SECONDS))
            self.draw_pop_effect(ui, layout, seat, centre, self.at(0.2, _SECONDS))
        super().draw_balloon(ui, layout, seat)
        if seat == self._winner:
            top = x, centre[1] - layout.radius
            ui.put(crown(round(layout.radius)), top, self.at(0.2, 0.45), angle=-8)

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        if self._joyful:
            confetti(ui, ui.box, self.at(0, _SECONDS))
        verdict, colour = (
            winner_line(self.table, self._game),
            self.table.riders[self._winner].colour,
        )
        ui.keep(draw_verdict, layout, verdict, self._reason(), colour)

"""The three endings: the rise to the star, the pop, and the higher balloon."""

from math import sin, tau

from game.pushpop.state import Ending, Game, Outcome
from scenes.engine.i18n import _, number
from scenes.pushpop.board import Board, BoardStep, GameStep, draw_cactus
from scenes.table.banter import Occasion
from scenes.table.stage.applying import draw_verdict
from scenes.table.stage.layout import Layout
from scenes.table.stage.result import winner_line
from scenes.table.stage.table import Table
from sounds.cues import Cue
from sprites.characters.balloons import GRAB_AT, gondola, parachute, skin_of
from sprites.characters.faces import Mood
from sprites.engine.box import Box, Point
from sprites.engine.effects import burst, confetti, sparkles, starburst, whizz
from sprites.engine.tween import between, ease_out, lerp, overshoot, smooth, there_and_back
from sprites.engine.ui import Ui
from sprites.props import goal_star
from sprites.widgets.captions import caption

# A pop: the envelope strains, all stands still, and the basket is thrown up and floats down.
_STRAINED, _BANG, _OPENED, _LANDED = 0.4, 0.65, 1.1, 2.5
_GRABBED = 0.6


class Popping(BoardStep):
    name = "pop"
    seconds = 2.7
    cues = ((_BANG, Cue.POP), (_BANG + 0.15, Cue.WHIZZ), (_OPENED, Cue.PARACHUTE))

    def __init__(self, table: Table, board: Board, seat: int, by: int | None = None) -> None:
        """`by` is the seat whose move it was."""
        super().__init__(table, board)
        self._seat, self._by = seat, by

    def narration(self) -> str:
        if self._seat == self.table.me:
            return _("Your balloon pops!")
        return _("{name}’s balloon pops!").format(name=self.table.riders[self._seat].name)

    def mood(self, seat: int) -> Mood:
        is_safe = seat == self._seat and self.at(0, _OPENED + 0.4) == 1
        return Mood.CALM if is_safe else Mood.SURPRISED

    def draw_balloon(self, ui: Ui, layout: Layout, seat: int) -> None:
        if seat != self._seat:
            super().draw_balloon(ui, layout, seat)
            return
        # It makes way for the landing.
        draw_cactus(ui, layout, seat, 1 - self.at(_OPENED, _OPENED + 0.4))
        if self.at(0, _BANG) < 1:
            self.draw_rig(ui, layout, seat, 1 + 0.25 * ease_out(self.at(0, _STRAINED)))
        else:
            self._draw_fall(ui, layout, seat)

    def _draw_fall(self, ui: Ui, layout: Layout, seat: int) -> None:
        rider, fallen = self.table.riders[seat], self.at(_OPENED, _LANDED)
        top = layout.rim(seat, 0.7)
        x, y = between(layout.rim(seat, 0), top, ease_out(self.at(_BANG, _OPENED)))
        y += (layout.landing_place(seat)[1] - top[1]) * smooth(fallen)
        swing = 9 * sin(2 * tau * fallen) * (1 - fallen)
        opened = overshoot(self.at(_OPENED - 0.1, _OPENED + 0.2)) - self.at(_LANDED, _LANDED + 0.2)
        ui.put(parachute(rider.colour, layout.scale), (x, y), opened, angle=swing)
        basket = gondola(rider, self.mood(seat), layout.scale, layout.faces_left(seat))
        ui.put(basket, (x, y), angle=swing)
        ui.upcoming.append(parachute(rider.colour, layout.scale))

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        rider, centre = self.table.riders[self._seat], layout.balloon(self._seat, 0)
        caption(ui, self.narration(), layout.body, 28)
        if 0 < (t := self.at(_BANG, _LANDED - 0.3)) < 1:
            place, angle, zoom = whizz(centre, layout.sky, t)
            ui.put(skin_of(rider, layout.radius), place, zoom, angle=angle)
        if self._by is not None and self._by != self._seat:
            self.draw_pop_effect(ui, layout, self._by, centre, t)
        burst(ui, centre, layout.radius, rider.colour, _("Pop!"), self.at(_BANG, _BANG + 0.6))


class Finale(GameStep):
    name = "finale"

    def __init__(self, table: Table, game: Game, outcome: Outcome) -> None:
        super().__init__(table, game)
        self._winner, self._ending = outcome
        self._joyful = table.me is None or game.has_won(table.me)
        self._start = 1.0 if self._ending is Ending.CAP else 0.0
        self.seconds = self._start + 2.6
        self.cues = [(self._start, Cue.WIN if self._joyful else Cue.LOSE)]
        self.cues.append((self._start + _GRABBED, Cue.GRAB))
        if self._start:
            self.cues.append((0, Cue.BELL))

    def _reason(self) -> str:
        if self._ending is Ending.GOAL:
            return _("Up to the star!")
        if self._ending is Ending.POP:
            return _("The last balloon in the sky!")
        best, second = sorted(set(self.game.scores) | {0}, reverse=True)[:2]
        words = _("No tricks left. {high} is higher than {low}.")
        return words.format(high=number(best), low=number(second))

    def narration(self) -> str:
        return f"{self._reason()} {winner_line(self.table, self.game)}"

    @property
    def _grabbed(self) -> float:
        return self.at(self._start, self._start + _GRABBED)

    def draw_marks(self, ui: Ui) -> None:
        self.board.draw_marks(ui, self, has_star=not self._grabbed)

    def mood(self, seat: int) -> Mood:
        if seat == self._winner and self._grabbed:
            return Mood.GRABBING
        return Mood.HAPPY if self.game.has_won(seat) else Mood.CALM

    def chat(self) -> tuple[int, Occasion] | None:
        if not self.table.bots or self.at(0, self._start + 1.4) < 1:
            return None
        seat = self._winner if self._winner in self.table.bots else min(self.table.bots)
        return seat, Occasion.WINS_GAME if self.game.has_won(seat) else Occasion.LOSES_GAME

    def speech_room(self, layout: Layout, rim: Point) -> Box:
        """The star is held out between the lanes."""
        return layout.own_speech_room(rim)

    def _star_in_hand(self, ui: Ui, layout: Layout) -> tuple[Point, int]:
        """Where the winner holds the star, and its size."""
        (x, y), size = self.rim(ui, layout, self._winner), round(96 * layout.scale)
        inward = -1 if layout.faces_left(self._winner) else 1
        reach = GRAB_AT[0] * layout.scale + size * 0.3
        return (x + inward * reach, y + GRAB_AT[1] * layout.scale), size

    @property
    def _held(self) -> float:
        return self.at(self._start + _GRABBED, self._start + 2.4)

    def draw_balloon(self, ui: Ui, layout: Layout, seat: int) -> None:
        if seat == self._winner:
            hand, size = self._star_in_hand(ui, layout)
            starburst(ui, hand, size / 2, self._held)
            sparkles(ui, hand, size * 2, self._held, 8)
            self.draw_pop_effect(ui, layout, self._winner, hand, self._held)
        super().draw_balloon(ui, layout, seat)

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        if self._joyful:
            confetti(ui, ui.box, self.at(self._start + 0.3, self._start + 2.6))
        if grabbed := self._grabbed:
            hand, size = self._star_in_hand(ui, layout)
            place = between(self.board.goal_at(layout), hand, smooth(grabbed), 30)
            zoom = lerp(layout.goal_h * 1.5 / size, 1, grabbed) + 0.3 * there_and_back(
                4 * self._held
            )
            ui.put(goal_star(size), place, zoom, angle=360 * smooth(grabbed))
        verdict = winner_line(self.table, self.game) if grabbed else ""
        colour = self.table.riders[self._winner].colour
        ui.keep(draw_verdict, layout, verdict, self._reason(), colour)

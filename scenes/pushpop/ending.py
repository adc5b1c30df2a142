"""The three endings: the rise to the star, the pop, and the higher balloon."""

from game.pushpop.state import Ending, Game, Outcome
from scenes.engine.i18n import _, number
from scenes.pushpop.board import Board, BoardStep, GameStep, Table
from scenes.pushpop.layout import Layout
from sounds.cues import Cue
from sprites.characters.faces import Mood
from sprites.engine.effects import burst, confetti, sparkles
from sprites.engine.tween import between, overshoot, smooth, there_and_back
from sprites.engine.ui import Ui
from sprites.props import goal_star
from sprites.scenery import dashes
from sprites.theme import HIGHLIGHT, WHITE

_BANG = 0.35


def winner_line(table: Table, game: Game) -> str:
    winners = [seat for seat in game.seats if game.has_won(seat)]
    if winners == [table.me]:
        return _("You win!")
    if table.me in winners:
        return _("Your team wins!")
    words = _("{name} wins!") if len(winners) == 1 else _("{name}’s team wins!")
    return words.format(name=table.riders[winners[0]].name)


class Popping(BoardStep):
    name = "pop"
    seconds = 1.9
    cues = ((_BANG, Cue.POP),)

    def __init__(self, table: Table, board: Board, seat: int) -> None:
        super().__init__(table, board)
        self._seat = seat

    def narration(self) -> str:
        if self._seat == self.table.me:
            return _("Your balloon pops!")
        return _("{name}’s balloon pops!").format(name=self.table.riders[self._seat].name)

    def mood(self, seat: int) -> Mood:
        return Mood.SURPRISED

    def draw_balloon(self, ui: Ui, layout: Layout, seat: int) -> None:
        if seat != self._seat:
            super().draw_balloon(ui, layout, seat)
        elif (stretched := self.at(0, _BANG)) < 1:
            self.draw_rig(ui, layout, seat, 0, 0, 1 + 0.2 * stretched)
        else:
            self.draw_landed(ui, layout, seat, smooth(self.at(_BANG, 1.1)))

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        colour, centre = self.table.riders[self._seat].colour, layout.balloon(self._seat, 0)
        ui.text(self.narration(), layout.inside, 36, WHITE)
        burst(ui, centre, layout.radius, colour, _("Pop!"), self.at(_BANG, 1.8))


class Finale(GameStep):
    name = "finale"
    seconds = 3.2

    def __init__(self, table: Table, game: Game, outcome: Outcome) -> None:
        super().__init__(table, game)
        self._winner, self._ending = outcome
        self._joyful = table.me is None or game.has_won(table.me)
        self._start = 1.0 if self._ending is Ending.CAP else 0.0
        self.seconds = self._start + 3.0
        self.cues = [(self._start, Cue.WIN if self._joyful else Cue.LOSE)]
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

    def mood(self, seat: int) -> Mood:
        return Mood.HAPPY if self.game.has_won(seat) else Mood.CALM

    def draw_balloon(self, ui: Ui, layout: Layout, seat: int) -> None:
        if seat != self._winner:
            super().draw_balloon(ui, layout, seat)
            return
        score = self.board.scores[seat]
        hop = there_and_back(self.at(self._start, self._start + 1.6) * 2 % 1)
        self.draw_rig(ui, layout, seat, score, self.board.height(score) + 0.1 * hop)

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        start, winner = self._start, self._winner
        centre = layout.balloon(winner, self.board.height(self.board.scores[winner]))
        if self._ending is Ending.CAP:
            # A line from the top of the higher balloon shows the other one under it.
            reach = (1 - smooth(self.at(0, start))) * layout.sky.w
            x = layout.sky.centre[0] + (reach if centre[0] > layout.sky.centre[0] else -reach)
            ui.put(dashes(layout.sky.w), (x, centre[1] - layout.radius - 2))
        if won := self.at(start, start + 0.7):
            size = round(min(layout.middle.w, layout.middle.h) * 0.62)
            home = layout.lanes[winner], layout.goal_y
            place = between(home, layout.middle.centre, smooth(won))
            ui.put(goal_star(size), place, overshoot(won) if won < 1 else 1)
            sparkles(ui, centre, layout.radius * 2.4, self.at(start, start + 1.2), 10)
        reason, verdict = layout.inside.at_most(h=170).rows(2)
        ui.text(self._reason(), reason, 26, WHITE)
        if won:
            ui.text(winner_line(self.table, self.game), verdict, 46, HIGHLIGHT)
        if self._joyful:
            confetti(ui, layout.sky, self.at(start, start + 2.8))

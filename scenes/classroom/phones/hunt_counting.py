"""The projector's counts of votes and answers in Star Hunt, where the sky must stay in view."""

from functools import partial

from game.rooms.actions import Next
from game.rooms.class_games import exercise_of
from game.rooms.news import Option
from game.starhunt.state import Game
from scenes.classroom.hunt.board import ClassBoard, ClassHuntStep
from scenes.classroom.hunt.tiles import SumTiles, move_tiles
from scenes.classroom.phones.counting import (
    Live,
    answer_prompt,
    draw_count,
    fraction,
    move_prompt,
)
from scenes.classroom.phones.feed import room_news
from scenes.classroom.plates import RIM, face_of
from scenes.classroom.sums import draw_sum, width_needed
from scenes.engine.i18n import _
from scenes.engine.projected import SPACE
from scenes.table.stage.layout import Layout
from scenes.table.stage.table import Table
from sprites.engine.box import Box
from sprites.engine.shapes import plate
from sprites.engine.ui import Control, Ui
from sprites.theme import PAPER
from sprites.widgets import icons
from sprites.widgets.buttons import MAIN, round_button
from sprites.widgets.captions import caption

_FACE, _CLOSER = 40, 100


class _HuntLive(Live, ClassHuntStep):
    is_raised = False
    thinking = True

    def draw_prompt(self, ui: Ui, layout: Layout, *more: str) -> None:
        caption(ui, " · ".join(filter(None, (self.narration(), *more))), layout.header, 16)

    def draw_plate(self, ui: Ui, seat: int, box: Box) -> Box:
        """A plate in a rider's colour, with their face. Returns the rest of it."""
        rider = self.table.riders[seat]
        plate(ui, box, PAPER, 18, rider.colour, RIM)
        face, rest = box.inset(RIM + 2, RIM).cut_left(_FACE, 2)
        ui.put(face_of(rider, _FACE, self.mood(seat)), face.centre)
        return rest

    def draw_round_closer(self, ui: Ui, label: str) -> None:
        close, place = partial(self.connection.act, Next()), self.layout(ui).onward
        round_button(ui, Control("next", place, label, close, default=True), icons.onward, MAIN)


class HuntVotes(_HuntLive):
    name = "class-votes"

    def __init__(self, table: Table, game: Game, teams: list[int]) -> None:
        super().__init__(table, ClassBoard(game))
        self._teams, self.down = teams, [seat not in teams for seat in self.seats]

    def narration(self) -> str:
        return _("Vote for a card on your phone!")

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        self.draw_prompt(ui, layout, room_news(self.connection))
        count = len(self._teams)
        if layout.upright:
            place, room = layout.body.cut_bottom(layout.body.h / 2 - 2, 4)
        else:
            place, room = layout.body.at_most(count * 320 + _CLOSER).cut_right(_CLOSER, SPACE)
        for team, box in zip(self._teams, room.columns(count, SPACE), strict=True):
            ui.descriptions.append(self.table.riders[team].name)
            draw_count(ui, self.draw_plate(ui, team, box).inset(1, 0), *self.counts(team))
        self.draw_closer(ui, place, _("Show!"))


class HuntMoveVotes(_HuntLive, SumTiles):
    name = "class-move-votes"

    def __init__(self, table: Table, game: Game) -> None:
        super().__init__(table, game, move_tiles(game), move_prompt(table, game))

    def narration(self) -> str:
        return move_prompt(self.table, self.board.game)

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        count = fraction(*self.counts(self.board.game.trick_winner))
        self.prompt = f"{self.narration()} · {count}"
        super().draw_action(ui, layout)
        self.draw_round_closer(ui, _("Close the vote"))


class HuntAnswers(_HuntLive):
    name = "class-answering"

    def __init__(self, table: Table, game: Game, chosen: Option, by_lot: bool) -> None:
        super().__init__(table, ClassBoard(game))
        self._target, self._by_lot = chosen.target or 0, by_lot
        self.sum = exercise_of(game, chosen).sum

    def narration(self) -> str:
        return answer_prompt(self.table, self.board.game, self._by_lot)

    def is_lit(self, seat: int) -> bool:
        return seat == self._target

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        self.draw_prompt(ui, layout)
        if layout.upright:
            box, bar = layout.body.rows(2, 4)
        else:
            needed = width_needed([self.sum], 1) + _FACE + 4 * RIM + 4
            room = layout.body.at_most(needed + 280)
            box, bar = room.cut_left(min(needed, room.w - 96), SPACE)
        ui.descriptions.append(self.table.balloon_label(self._target))
        draw_sum(ui, self.draw_plate(ui, self._target, box), self.sum, False)
        plate(ui, bar, PAPER, 18)
        draw_count(ui, bar.inset(7, 4), *self.counts(*self.seats))
        self.draw_round_closer(ui, _("Show answers"))

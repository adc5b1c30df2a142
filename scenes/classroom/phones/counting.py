"""On the projector, while the phones are busy: how many have voted or answered, never who."""

from functools import partial

from game.pushpop.state import Game, Move
from game.rooms.actions import Next
from game.rooms.class_games import exercise_of
from game.rooms.news import Option
from scenes.classroom.moves import LetteredMoves
from scenes.classroom.plates import face_of, owned_paper
from scenes.classroom.projected import write_name
from scenes.classroom.sums import draw_sum
from scenes.classroom.teacher import ClassStep
from scenes.engine.i18n import _
from scenes.engine.projected import SPACE
from scenes.pushpop.board import Board
from scenes.table.room.connection import Connection
from scenes.table.stage.cards import draw_trick
from scenes.table.stage.layout import Layout
from scenes.table.stage.step import Board as AnyBoard
from scenes.table.stage.step import StageStep, TrickStep
from scenes.table.stage.table import Table
from scenes.table.stage.tricks import Tricks
from sprites.characters.faces import Mood
from sprites.engine.box import Box
from sprites.engine.shapes import plate
from sprites.engine.tween import clamp
from sprites.engine.ui import Control, Ui
from sprites.theme import (
    BRONZE,
    GAP,
    HIGHLIGHT,
    PAPER,
    QUIET,
    WHITE,
)
from sprites.widgets.boards import board
from sprites.widgets.buttons import MAIN, button
from sprites.widgets.captions import caption


class Live(StageStep, ClassStep):
    """A step that lasts until the room moves on."""

    is_raised = True
    connection: Connection

    def counts(self, *teams: int) -> tuple[int, int]:
        """How many of these teams' children have done it, and how many are asked to."""
        play = self.connection.client.play
        if play is None or not play.asked:
            return 0, 0
        return sum(play.done[team] for team in teams), sum(play.asked[team] for team in teams)

    def draw_closer(self, ui: Ui, place: Box, label: str) -> None:
        close = partial(self.connection.act, Next())
        button(ui, Control("next", place, label, close, default=True), MAIN, size=20)

    def mood(self, seat: int) -> Mood:
        done, asked = self.counts(seat)
        return Mood.THINKING if done < asked else Mood.HAPPY if done else super().mood(seat)


class Waiting(Live):
    """While the server deals, or the computer chooses."""

    name = "class-wait"
    is_raised = False

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        caption(ui, _("One moment…"), layout.body, 24)


class ByLot(TrickStep):
    name = "class-lot"
    seconds = 2.2

    def __init__(self, table: Table, board: AnyBoard, teams: tuple[int, ...]) -> None:
        super().__init__(table, board)
        self._teams, self.down = teams, list(map(bool, self.game.hands))

    def narration(self) -> str:
        names = ", ".join(self.table.riders[team].name for team in self._teams)
        return _("{names}: no clear vote, so luck picks the card.").format(names=names)

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        caption(ui, self.narration(), layout.inside, 24)


class TeamVotes(Live):
    """For the throws, and for a choice among more moves than there are letters."""

    name = "class-votes"
    thinking = True

    def __init__(self, table: Table, game: Game, teams: list[int]) -> None:
        super().__init__(table, Board.of(game))
        self._game, self._teams = game, teams
        if not game.moves:
            self.down = [bool(hand) and seat not in teams for seat, hand in enumerate(game.hands)]

    def narration(self) -> str:
        if not self._game.moves:
            return _("Vote for a card on your phone!")
        return move_prompt(self.table, self._game)

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        game, throwing = self._game, not self._game.moves
        if not throwing:
            draw_trick(ui, self.table, layout, game, None)
        words, place = layout.header_with_button()
        caption(ui, self.narration(), words, 19)
        self.draw_closer(ui, place, _("Show!") if throwing else _("Close the vote"))
        count = len(self._teams)
        if layout.wide:
            places = layout.body.at_most(count * 330).columns(count, SPACE)
        else:
            places = layout.body.at_most(640, 76 * count).rows(count, 4)
        for team, place in zip(self._teams, places, strict=True):
            self._draw_team(ui, team, place, layout.wide)

    def _draw_team(self, ui: Ui, team: int, box: Box, is_tall: bool) -> None:
        rider, inside = self.table.riders[team], box.inset(4)
        board(ui, box, 18, rider.colour)
        label, paper = inside.cut_top(28, 2) if is_tall else inside.cut_left(inside.w * 0.38, 2)
        face, name = label.cut_left(32)
        ui.put(face_of(rider, 32, self.mood(team)), face.centre)
        write_name(ui, rider.name, name.inset(3, 0), 21, WHITE)
        plate(ui, paper, PAPER, 14)
        draw_count(ui, paper.inset(5, 3), *self.counts(team))


class MoveVotes(Live, LetteredMoves):
    name = "class-move-votes"

    def __init__(self, table: Table, game: Game) -> None:
        super().__init__(table, Board.of(game), game.moves, move_prompt(table, game), None)
        self._team = game.trick_winner

    def draw_tile(self, ui: Ui, control: Control, move: Move) -> Box:
        board(ui, control.box, 17, self.table.riders[move.target].colour)
        return control.box.cut_bottom(4)[1]

    def draw_header(self, ui: Ui, header: Box, words: Box, place: Box) -> None:
        count = fraction(*self.counts(self._team))
        caption(ui, f"{self.narration()}\n{count}", words, 17)
        self.draw_closer(ui, place, _("Close the vote"))


class CountingAnswers(Live):
    name = "class-answering"
    thinking = True

    def __init__(self, table: Table, game: Game, chosen: Option, by_lot: bool) -> None:
        super().__init__(table, Board.of(game))
        self._game, self._target, self._by_lot = game, chosen.target or 0, by_lot
        self.sum = exercise_of(game, chosen).sum

    def narration(self) -> str:
        return answer_prompt(self.table, self._game, self._by_lot)

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        draw_trick(ui, self.table, layout, self._game, self.sum.card)
        words, place = layout.header_with_button()
        caption(ui, self.narration(), words, 19)
        self.draw_closer(ui, place, _("Show answers"))
        room = layout.body.at_most(700, 200)
        if layout.wide:
            bar, box = room.cut_right(room.w * 0.38, GAP)
        else:
            bar, box = room.cut_bottom(46, GAP)
        draw_sum(ui, owned_paper(ui, self.table, self._target, box).inset(1, 0), self.sum, False)
        board(ui, bar, 18)
        draw_count(ui, bar.inset(7, 4), *self.counts(*self._game.seats))


def answer_prompt(table: Table, game: Tricks, by_lot: bool) -> str:
    if by_lot:
        return _("Luck picked this move. Everyone, work it out!")
    words = _("{name} chose this. Everyone, work it out!")
    return words.format(name=table.riders[game.trick_winner].name)


def move_prompt(table: Table, game: Tricks) -> str:
    return _("{name}: vote for a move!").format(name=table.riders[game.trick_winner].name)


def fraction(done: int, asked: int) -> str:
    return _("{done} of {asked}").format(done=done, asked=asked)


def draw_count(ui: Ui, box: Box, done: int, asked: int) -> None:
    """A bead for each child, so that the count can be seen as well as read."""
    wide = clamp(box.w * 0.4, 66, 104)
    words, track = box.cut_top(30) if box.h > 70 else box.cut_right(wide, SPACE)
    ui.text(fraction(done, asked), words.at_most(h=30), 24)
    for index, bead in enumerate(track.tiles(asked, 1, 2, 28)):
        fill, rim = (HIGHLIGHT, BRONZE) if index < done else (PAPER, QUIET)
        plate(ui, bead, fill, bead.w / 2, rim, 1.5)

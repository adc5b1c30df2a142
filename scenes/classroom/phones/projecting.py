"""Turns a class's game into the projector's steps. The Race and Star Hunt each draw their own."""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import replace
from typing import Generic, TypeVar

from game.progress.exercise import Exercise
from game.pushpop import state as race
from game.rooms.actions import Next
from game.rooms.class_games import exercise_of
from game.rooms.news import Option
from game.rooms.values import Stage
from game.starhunt import state as hunt
from game.starhunt.events import Dealt, Moved, Thrown
from scenes.classroom.applying import ProjectedMove
from scenes.classroom.hunt.board import ClassBoard
from scenes.classroom.hunt.showing import ClassDeal, ClassFinale, ClassFlight, ClassThrow
from scenes.classroom.moves import LETTERS
from scenes.classroom.phones.counting import (
    ByLot,
    CountingAnswers,
    Live,
    MoveVotes,
    TeamVotes,
    Waiting,
)
from scenes.classroom.phones.hunt_counting import HuntAnswers, HuntMoveVotes, HuntVotes
from scenes.classroom.phones.spread import Spread
from scenes.classroom.picture import Picture
from scenes.engine.steps import Step
from scenes.pushpop.board import Board
from scenes.pushpop.presenter import PushPopPresenter
from scenes.table.feed import Update
from scenes.table.room.feed import RoomFeed
from scenes.table.stage.dealing import Dealing
from scenes.table.stage.presenter import StagePresenter

G = TypeVar("G", race.Game, hunt.Game)


class Projecting(StagePresenter[G], Generic[G]):
    feed: RoomFeed[G]

    @abstractmethod
    def counting_votes(self, game: G, teams: list[int]) -> Live: ...

    @abstractmethod
    def counting_answers(self, game: G, chosen: Option, by_lot: bool) -> Live: ...

    def is_unfinished(self, event: int) -> bool:
        return self.feed.play.stage is Stage.SPREAD and event == len(self.feed.events) - 1

    def show_lot(self, before: G) -> Iterator[Step]:
        if teams := self.feed.play.by_lot:
            yield ByLot(self.table, self.board_of(before), teams)

    def show_answers(self, before: G, made: Option) -> Iterator[Step]:
        """The class's answers, the true one and its picture, until the teacher plays the move."""
        exercise: Exercise = exercise_of(before, made)
        whose = self.board_of(before).label(self.table, made.target or 0)
        spread = Spread(self.app, exercise, self.feed.play.spread)
        while True:
            yield from spread.ask()
            if (yield from Picture(self.app, exercise.sum, whose, playable=True).ask()):
                return
            spread.done = False

    def wait(self) -> Iterator[Step]:
        step = self.live_step()
        step.connection = self.feed.connection
        if self.feed.play.stage is Stage.SPREAD:
            step.connection.act(Next())
        yield step

    def live_step(self) -> Live:
        play, game = self.feed.play, self.feed.view
        if play.stage is Stage.SUM and play.chosen:
            return self.counting_answers(game, play.chosen, game.trick_winner in play.by_lot)
        if teams := [seat for seat in play.waiting if seat in self.feed.began.setup.open_seats]:
            return self.counting_votes(game, teams)
        return Waiting(self.table, self.board_of(game))


class ProjectingRace(Projecting[race.Game], PushPopPresenter):
    def show_deal(self, game: race.Game) -> Iterator[Step]:
        yield Dealing(replace(self.table, me=None), Board.of(game))

    def show_throws(self, before: race.Game, cards: race.Throws) -> Iterator[Step]:
        return self.show_lot(before)

    def show_move(self, update: Update[race.Game], move: race.Move) -> Iterator[Step]:
        yield from self.show_answers(update.before, Option(move.card, move.target))
        yield ProjectedMove(self.table, Board.of(update.before), move)
        yield from self.show_outcome(update.after, move)

    def live_step(self) -> Live:
        step = super().live_step()
        assert isinstance(step.board, Board)
        # The bell for the last round changes how many tricks are left.
        step.board = step.board._replace(status=lambda: Board.of(self.feed.view).status())
        return step

    def counting_votes(self, game: race.Game, teams: list[int]) -> Live:
        if 0 < len(game.moves) <= len(LETTERS):
            return MoveVotes(self.table, game)
        return TeamVotes(self.table, game, teams)

    def counting_answers(self, game: race.Game, chosen: Option, by_lot: bool) -> Live:
        return CountingAnswers(self.table, game, chosen, by_lot)


class ProjectingHunt(Projecting[hunt.Game]):
    def board_of(self, game: hunt.Game) -> ClassBoard:
        return ClassBoard(game)

    def show(self, update: Update[hunt.Game]) -> Iterator[Step]:
        table, before, after = self.table, update.before, update.after
        match update.event:
            case Dealt():
                # The class's hand is on its phones, and never here.
                yield ClassDeal(replace(table, me=None), after)
            case Thrown():
                yield from self.show_lot(before)
                yield ClassThrow(table, after)
            case Moved(card, target):
                yield from self.show_answers(before, Option(card, target))
                yield ClassFlight(table, before, after.history[-1].move)
                if after.outcome:
                    yield ClassFinale(table, after)

    def counting_votes(self, game: hunt.Game, teams: list[int]) -> Live:
        return HuntMoveVotes(self.table, game) if game.moves else HuntVotes(self.table, game, teams)

    def counting_answers(self, game: hunt.Game, chosen: Option, by_lot: bool) -> Live:
        return HuntAnswers(self.table, game, chosen, by_lot)

"""A child's phone in a class. It always shows the present, as the board tells the story."""

from collections.abc import Callable, Generator, Iterator
from functools import partial

from game.core.work import OpenSum
from game.maths.attempt import Attempt
from game.maths.exact import ExactSum
from game.maths.sums import Answer
from game.progress.merging import in_common
from game.rooms.actions import Solve, SolveExact
from game.rooms.class_games import ClassGame, exercise_of, place_of
from game.rooms.news import Option
from game.rooms.values import Stage
from game.starhunt import state as hunt
from scenes.classroom.phones.attending import Attendance
from scenes.classroom.phones.feed import child_name, room_table
from scenes.classroom.phones.voting import (
    Ballot,
    FirstTry,
    LookUp,
    VoteCard,
    VoteHuntMove,
    VoteMove,
)
from scenes.classroom.phones.who_are_you import once_named
from scenes.classroom.review import verdict
from scenes.engine.app import App
from scenes.engine.i18n import _
from scenes.engine.steps import Step, StepScene
from scenes.pushpop.board import Board
from scenes.pushpop.calculating import RaceProblem, Spotting
from scenes.starhunt.board import HuntBoard
from scenes.table.feed import Update
from scenes.table.room.connection import Connection
from scenes.table.room.feed import RoomFeed
from scenes.table.runner import run
from scenes.table.stage.calculating import Problem
from scenes.table.stage.presenter import StagePresenter
from scenes.table.stage.result import winner_line
from scenes.table.stage.step import StageStep
from scenes.table.stage.table import Table
from sprites.engine.ui import Control, Ui
from sprites.widgets import icons
from sprites.widgets.buttons import round_button


def open_pupil(app: App, connection: Connection) -> None:
    once_named(connection, lambda: app.stack.reset(PupilScene(connection)))


class PupilFeed(RoomFeed[ClassGame]):
    """It passes over every event, and lasts until the next game begins."""

    def hear(self) -> None:
        super().hear()
        self.is_over = False
        self.waiting = () if self.play.ended else self.play.waiting

    @property
    def sum_event(self) -> int:
        """The number of the move whose sum is being asked, or whose answers are being shown."""
        return len(self.events) - 1 if self.play.stage is Stage.SPREAD else len(self.events)

    @property
    def situation(self) -> object:
        return super().situation, self.play.ended

    def watch_for_change(self) -> Callable[[], bool]:
        """The praise or the help for a sum goes on while the board shows that sum's answers."""
        has_changed, event = super().watch_for_change(), self.sum_event
        is_sum = self.play.stage is Stage.SUM and not self.play.ended

        def stays() -> bool:
            is_shown = (self.play.stage, self.sum_event) == (Stage.SPREAD, event)
            is_answered = self.work.sum_for(self.people[0], event) is not None
            return is_sum and is_shown and is_answered and not (self.play.ended or self.is_lost)

        return lambda: has_changed() and not stays()

    def _catch_up(self, is_unfinished: Callable[[int], bool]) -> None:
        self.shown = len(self.events)


def _board_of(game: ClassGame) -> Board | HuntBoard:
    return HuntBoard(game) if isinstance(game, hunt.Game) else Board.of(game)


class Voting(StagePresenter[ClassGame]):
    feed: PupilFeed

    def __init__(self, table: Table, feed: PupilFeed, has_player: bool) -> None:
        super().__init__(table, feed)
        self._has_player, [self._team] = has_player, feed.people

    def board_of(self, game: ClassGame) -> Board | HuntBoard:
        return _board_of(game)

    def show(self, update: Update[ClassGame]) -> Iterator[Step]:
        return iter(())

    def ask(self, seat: int) -> Iterator[Step]:
        table, game, ballot = self.table, self.feed.view, Ballot(self.feed.connection)
        if not game.moves:
            yield VoteCard(table, self.board_of(game), seat, ballot)
        elif isinstance(game, hunt.Game):
            yield VoteHuntMove(table, game, ballot)
        else:
            yield VoteMove(table, game, ballot)

    def wait(self) -> Iterator[Step]:
        table, feed, play = self.table, self.feed, self.feed.play
        game = feed.views[-2] if play.stage is Stage.SPREAD and not play.ended else feed.view
        begun = feed.work.sum_for(self._team, feed.sum_event)
        news, is_glad = _("Your answer is in.") if play.answer else "", False
        if play.ended:
            news = f"{_('The game has ended.')} {verdict(table, game)}"
        elif play.stage is Stage.OVER:
            news, is_glad = winner_line(table, game), game.has_won(self._team)
        elif play.chosen and (begun or (play.stage is Stage.SUM and play.answer is None)):
            is_glad = yield from self._work_out(self._problem(game, play.chosen), begun)
            news = _("That’s right!") if is_glad else _("Your answer is in.")
        yield LookUp(table, self.board_of(game), feed.connection, news, is_glad)

    def _problem(self, game: ClassGame, chosen: Option) -> Problem:
        kind = Problem if isinstance(game, hunt.Game) else RaceProblem
        move = game.moves[place_of(game, chosen)]
        return kind(self.table, self.board_of(game), move, True, exercise_of(game, chosen))

    def _work_out(self, problem: Problem, begun: OpenSum | None) -> Generator[Step, None, bool]:
        """Whether the child got there. The first answer is the one that the teacher counts."""
        feed, exercise = self.feed, problem.exercise
        sum_ = begun or (yield from self._first_try(problem))
        if sum_.attempt.wrong and not feed.work.is_booked(sum_.seat, sum_.event):
            settled = yield from self.work_out(sum_, exercise, problem.question, counts=False)
            yield from problem.explain(settled)
        return not self.open_sum(sum_.seat, sum_.event).attempt.is_spent

    def _first_try(self, problem: Problem) -> Generator[Step, None, OpenSum]:
        feed, exercise = self.feed, problem.exercise
        first = FirstTry(problem) if exercise.is_typed else Spotting(problem, Attempt())
        given = yield from first.ask()
        assert isinstance(given, Answer)
        if isinstance(problem.sum, ExactSum):
            feed.connection.act(SolveExact(given.result))
        else:
            feed.connection.act(Solve(int(given.result), given.remainder))
        attempt = Attempt() if given == problem.sum.answer else Attempt((given,))
        self.keep_sum(sum_ := OpenSum(self._team, feed.sum_event, attempt))
        if self._has_player:
            # Just as the server records it, so that merging the two counts it once.
            record = exercise.answered_once(given, self.app.today()).record
            feed.keep(feed.work, (self._team, partial(in_common, record)))
        return sum_


class PupilScene(StepScene):
    name = "pupil"
    step: StageStep

    def __init__(self, connection: Connection) -> None:
        self.app, self.connection, self._client = connection.app, connection, connection.client
        self._attendance = Attendance(connection)
        self._feed: PupilFeed | None = None
        super().__init__(self.app, self._play())
        connection.watchers.append(self._hear)
        self._hear()

    def back(self) -> None:
        self._attendance.offer_to_leave()

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        bar = self.step.bar(ui)
        round_button(ui, Control("home", bar.cut_left(bar.h)[0], _("Leave"), self.back), icons.home)
        self.connection.draw_status(ui, self.step.news_place(ui))

    @property
    def _place(self) -> object:
        """The game that this child is in, and as whom."""
        room, play = self.connection.room, self._client.play
        return play and play.game, room.you.seat, room.you.name, room.setup

    def _hear(self) -> None:
        self._attendance.take_progress()
        if self._place != self._shown:
            self.restart(self._play())
        elif self._feed:
            self._feed.hear()

    def _play(self) -> Iterator[Step]:
        room, self._shown, self._feed = self.connection.room, self._place, None
        table, team = room_table(self.app, room.setup), room.you.seat or 0
        name, side = child_name(room.you, 6), table.riders[team].name
        table.me, table.banner = team, f"{name} · {side}"
        if self._client.play and self._client.play.seat is not None:
            self._feed = PupilFeed(self.connection, returned=False)
            yield from run(Voting(table, self._feed, self._attendance.has_player))
        setup, rulebook = room.setup, room.setup.game.rulebook
        board = _board_of(rulebook.first_views(rulebook.room_setup(setup, None), setup.seats)[0])
        if isinstance(board, Board):
            board = board._replace(status=lambda: (_("Room {code}").format(code=room.code),))
        words = _("Hello, {name}! Your team: {team}").format(name=name, team=side)
        yield LookUp(table, board, self.connection, words, glad=True)

"""The teacher's side of a class with phones. The server holds the game; this shows it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.classroom.lesson import sums_played
from game.classroom.plan import Plan
from game.maths.sums import Sum
from game.pushpop.state import Game, Move, Throws
from game.rooms.actions import EndNow, LastRound, Next, Start
from game.rooms.news import PlayView
from game.rooms.values import Kind, Mode, Setup, Stage
from scenes.classroom.applying import ProjectedMove
from scenes.classroom.moves import LETTERS
from scenes.classroom.phones.counting import (
    ByLot,
    CountingAnswers,
    Live,
    MoveVotes,
    TeamVotes,
    Waiting,
)
from scenes.classroom.phones.feed import room_table
from scenes.classroom.phones.latecomers import Latecomers
from scenes.classroom.phones.lobby import ClassLobby, offer_to_allow, offer_to_close
from scenes.classroom.phones.reclaims import first_asker, request_words
from scenes.classroom.phones.register import Register
from scenes.classroom.phones.spread import Spread
from scenes.classroom.picture import Picture
from scenes.classroom.projected import open_planner
from scenes.classroom.review import After, Review, talk_over
from scenes.classroom.teacher import TeacherScene
from scenes.engine.app import App
from scenes.engine.dialog import Choice
from scenes.engine.i18n import _
from scenes.engine.steps import Step
from scenes.online.entering import make_room
from scenes.pushpop.board import Board
from scenes.pushpop.presenter import PushPopPresenter
from scenes.table.feed import Update
from scenes.table.room.connection import Connection
from scenes.table.room.feed import RoomFeed
from scenes.table.runner import run, until
from scenes.table.stage.dealing import Dealing
from sounds.cues import Cue
from sprites.engine.ui import Ui
from sprites.widgets import class_icons, icons


def open_class_phones(app: App, plan: Plan) -> None:
    if plan.teams == 1:
        setup = Setup(Kind.CLASS, 2, Mode.TOGETHER, plan.rules, plan.opponent)
    else:
        setup = Setup(Kind.CLASS, plan.teams, rules=plan.rules)
    make_room(app, setup, open_projector)


def open_projector(connection: Connection) -> None:
    stack, client, register = connection.app.stack, connection.client, Register(connection)

    def start() -> None:
        if client.play:
            connection.watchers.remove(start)
            lobby.app.stack.reset(PhoneLesson(connection, register, returned=False))

    if client.play:
        stack.reset(PhoneLesson(connection, register, returned=True))
    else:
        stack.reset(lobby := ClassLobby(connection, register.close_room))
        connection.watchers.append(start)


class Projecting(PushPopPresenter):
    feed: RoomFeed[Game]

    def is_unfinished(self, event: int) -> bool:
        return self.feed.play.stage is Stage.SPREAD and event == len(self.feed.events) - 1

    def show_deal(self, game: Game) -> Iterator[Step]:
        yield Dealing(replace(self.table, me=None), Board.of(game))

    def show_throws(self, before: Game, cards: Throws) -> Iterator[Step]:
        if teams := self.feed.play.by_lot:
            yield ByLot(self.table, before, teams)

    def show_move(self, update: Update[Game], move: Move) -> Iterator[Step]:
        table, goal = self.table, update.before.rules.goal
        sum_, whose = sums_played(update.after)[-1], table.score_label(move.target)
        spread = Spread(self.app, sum_, sum_.is_typed(goal), goal, self.feed.play.spread)
        while True:
            yield from spread.ask()
            if (yield from Picture(self.app, sum_, whose, playable=True).ask()):
                break
            spread.done = False
        yield ProjectedMove(table, Board.of(update.before), move)
        yield from self.show_outcome(update.after, move)

    def wait(self) -> Iterator[Step]:
        step = self._live(self.feed.play, self.feed.view)
        step.connection = self.feed.connection
        # The bell for the last round changes how many tricks are left.
        step.board = step.board._replace(status=lambda: Board.of(self.feed.view).status())
        if self.feed.play.stage is Stage.SPREAD:
            step.connection.act(Next())
        yield step

    def _live(self, play: PlayView, game: Game) -> Live:
        teams = [seat for seat in play.waiting if seat in self.feed.began.setup.open_seats]
        if play.stage is Stage.SUM and play.chosen:
            return CountingAnswers(self.table, game, play.chosen, game.trick_winner in play.by_lot)
        if not teams:
            return Waiting(self.table, Board.of(game))
        if play.stage is Stage.MOVE and len(game.moves) <= len(LETTERS):
            return MoveVotes(self.table, game)
        return TeamVotes(self.table, game, teams)


class PhoneLesson(TeacherScene):
    name = "class-phones"

    def __init__(self, connection: Connection, register: Register, returned: bool) -> None:
        self.app, self.connection, self._register = connection.app, connection, register
        self.table = room_table(self.app, connection.room.setup)
        self.world = self.table.world
        self._feed: RoomFeed[Game] = RoomFeed(connection, returned)
        # The sums of this room's earlier games, for a server that does not send them.
        self._earlier: list[Sum] = []
        self._latecomers = Latecomers(connection)
        self._hear()
        connection.watchers.append(self._hear)
        script = self._end_early() if self._feed.play.ended else self._play()
        super().__init__(self.app, open_planner(self.app), script)

    def _hear(self) -> None:
        self._feed.hear()
        play, room = self.connection.client.play, self.connection.room
        code = "" if room.locked else _("Room {code}").format(code=room.code)
        self.table.banner = _("Last round!") if play and play.last_round else code
        if not room.saving:
            self.table.banner = _("Not saved yet!")

    @property
    def busy(self) -> bool:
        return super().busy or (self._latecomers.shown is not None and not self.blank)

    def update(self, seconds: float) -> None:
        if not self.blank:
            self._latecomers.update(seconds)
        super().update(seconds)

    def project(self, ui: Ui) -> None:
        super().project(ui)
        self._latecomers.draw(ui)
        self.connection.draw_status(ui)

    def leave(self) -> None:
        offer_to_close(self, self._register.close_room)

    def endings(self) -> list[Choice]:
        choices = [Choice("lobby", _("Who has joined?"), self._open_lobby, icons.people)]
        if asker := first_asker(self.connection):
            decide = partial(offer_to_allow, self, self.connection, asker)
            choices = [Choice("asking", request_words(asker), decide, icons.question)]
        if self._feed.view.outcome:
            return choices
        if not self._feed.play.last_round:
            choices.append(Choice("last-round", _("Last round"), self._ring, class_icons.bell))
        end_now = partial(self.restart, self._end_early())
        return [*choices, Choice("end-now", _("End now"), end_now, class_icons.flag)]

    def _open_lobby(self) -> None:
        self.app.stack.push(ClassLobby(self.connection, self._register.close_room))

    def _ring(self) -> None:
        self.connection.act(LastRound())
        self.app.speaker.play(Cue.BELL)
        self.app.say(_("Last round!"))

    def _end_early(self) -> Iterator[Step]:
        """The game waits on the server, so the class can still go back to it."""
        self._tell_phones(ended=True)
        yield from self._review(_("Keep playing"))
        self._tell_phones(ended=False)
        self._feed.is_behind = True
        yield from self._play()

    def _tell_phones(self, ended: bool) -> None:
        if self.connection.has_additions:
            self.connection.client.act(EndNow(ended))

    def _review(self, again: str = "") -> Iterator[Step]:
        feed = self._feed
        sums = [*(feed.play.earlier or self._earlier), *sums_played(feed.view)]
        review = Review(self.table, feed.view, sums, again)
        while (yield from talk_over(review)) is After.LEAVE:
            self.leave()
            review.done = False

    def _has_next_game(self) -> bool:
        play = self.connection.client.play
        return play is not None and play.game != self._feed.play.game

    def _play(self) -> Iterator[Step]:
        while True:
            presenter = Projecting(self.table, self._feed)
            yield from run(presenter)
            if not self._feed.is_lost:
                yield from self._review()
                self.connection.act(Start())
                yield from until(self._has_next_game, presenter.wait())
            self._earlier += sums_played(self._feed.view)
            self._feed = RoomFeed(self.connection, returned=False)

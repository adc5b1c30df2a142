"""The teacher's side of a class with phones. The server holds the game; this shows it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.classroom.lesson import sums_played
from game.classroom.plan import Plan
from game.maths.sums import Sum
from game.pushpop.state import Game, Phase
from game.rooms.actions import EndNow, LastRound, Next, Start
from game.rooms.news import PlayView
from game.rooms.values import Kind, Mode, Setup, Stage
from scenes.classroom.applying import show_projected_move
from scenes.classroom.moves import LETTERS
from scenes.classroom.phones.counting import Answering, ByLot, Live, MoveVotes, Pause, TeamVotes
from scenes.classroom.phones.feed import room_table
from scenes.classroom.phones.latecomers import Latecomers
from scenes.classroom.phones.lobby import ClassLobby, offer_to_allow, offer_to_close
from scenes.classroom.phones.reclaims import first_asker, request_words
from scenes.classroom.phones.register import Register
from scenes.classroom.phones.spread import Spread
from scenes.classroom.picture import Picture
from scenes.classroom.projected import open_planner
from scenes.classroom.review import After, Review, talk_over, verdict
from scenes.classroom.teacher import TeacherScene
from scenes.engine.app import App
from scenes.engine.dialog import Choice
from scenes.engine.i18n import _
from scenes.engine.steps import Step
from scenes.online.entering import make_room
from scenes.pushpop.board import Board
from scenes.pushpop.dealing import Dealing
from scenes.pushpop.ending import Finale
from scenes.pushpop.revealing import Revealing
from scenes.table.room.connection import Connection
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


class PhoneLesson(TeacherScene):
    name = "class-phones"

    def __init__(self, connection: Connection, register: Register, returned: bool) -> None:
        self.app, self.connection, self._register = connection.app, connection, register
        self._client = connection.client
        self.table = room_table(self.app, connection.room.setup)
        self._game = self._view.game
        self._moments = self._client.moments
        # How many of the moments have been shown. The first is the empty table.
        self._shown = 1
        self._earlier: list[Sum] = []
        self._latecomers = Latecomers(connection)
        if returned:
            self._catch_up()
        self._hear()
        connection.watchers.append(self._hear)
        script = self._end_early() if self._view.ended else self._play()
        super().__init__(self.app, open_planner(self.app), script)

    @property
    def _view(self) -> PlayView:
        assert self._client.play
        return self._client.play

    def _catch_up(self) -> None:
        self._shown = len(self._moments) - (self._view.stage is Stage.SPREAD)

    def _hear(self) -> None:
        view, room = self._view, self.connection.room
        if view.game != self._game:
            self._earlier += sums_played(self._moments[-1])
            self._game, self._shown = view.game, 1
        self._earlier = list(view.earlier) or self._earlier
        self._moments = self._client.moments
        code = "" if room.locked else _("Room {code}").format(code=room.code)
        self.table.banner = _("Last round!") if view.last_round else code
        if not room.saving:
            self.table.banner = _("Not saved yet!")

    @property
    def busy(self) -> bool:
        return super().busy or (self._latecomers.shown is not None and not self.blank)

    def update(self, seconds: float) -> None:
        if not self.blank:
            self._latecomers.update(seconds)
        if isinstance(self.step, Live) and self.step.overtaken:
            self.step.done = True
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
        if self._view.stage is Stage.OVER or self._moments[-1].outcome:
            return choices
        if not self._view.last_round:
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
        self._catch_up()
        yield from self._play()

    def _tell_phones(self, ended: bool) -> None:
        if self.connection.has_additions:
            self._client.act(EndNow(ended))

    def _review(self, again: str = "") -> Iterator[Step]:
        sums = [*self._earlier, *sums_played(self._moments[-1])]
        game = self._moments[-1]
        scores = list(zip(self.table.riders, game.scores, strict=True))
        review = Review(self.app, verdict(self.table, game), sums, again, scores)
        while (yield from talk_over(review)) is After.LEAVE:
            self.leave()
            review.done = False

    def _play(self) -> Iterator[Step]:
        while True:
            if self._shown < len(self._moments):
                self._shown += 1
                yield from self._show(*self._moments[self._shown - 2 : self._shown])
                continue
            step, stage = self._waiting(self._view, self._moments[-1]), self._view.stage
            step.follow(self.connection)
            if stage is Stage.OVER:
                yield from self._review()
                self.connection.act(Start())
            elif stage is Stage.SPREAD:
                self.connection.act(Next())
            yield step

    def _show(self, before: Game, after: Game) -> Iterator[Step]:
        table, view = self.table, self._view
        if before.phase is Phase.DEAL:
            yield Dealing(replace(table, me=None), after)
        elif before.phase is Phase.THROW:
            if view.by_lot:
                yield ByLot(table, before, view.by_lot)
            yield Revealing(table, after)
        else:
            sum_, move, rules = sums_played(after)[-1], after.history[-1].move, before.rules
            spread = Spread(self.app, sum_, sum_.is_typed(rules.goal), rules.goal, view.spread)
            while True:
                yield from spread.ask()
                whose = table.score_label(move.target)
                if (yield from Picture(self.app, sum_, whose, playable=True).ask()):
                    break
                spread.done = False
            yield from show_projected_move(table, Board.of(before), move)
            if after.outcome:
                yield Finale(table, after, after.outcome)

    def _waiting(self, view: PlayView, game: Game) -> Live:
        teams = [seat for seat in view.waiting if seat in self.connection.room.setup.open_seats]
        if view.stage is Stage.SUM and view.chosen:
            return Answering(self.table, game, view.chosen, game.trick_winner in view.by_lot)
        if not teams:
            return Pause(self.table, Board.of(game))
        if view.stage is Stage.MOVE and len(game.moves) <= len(LETTERS):
            return MoveVotes(self.table, game)
        return TeamVotes(self.table, game, teams)

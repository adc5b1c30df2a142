"""A child's phone in a class. It always shows the present, as the board tells the story."""

from collections.abc import Iterator
from functools import partial

from game.maths.attempt import TRIES, Attempt
from game.maths.sums import Answer
from game.pushpop import play as rules
from game.pushpop.state import Game
from game.rooms.actions import Solve
from game.rooms.news import Option
from game.rooms.values import Stage
from scenes.classroom.phones.feed import Situation, child_name, room_table, situation
from scenes.classroom.phones.voting import Ballot, FirstTry, LookUp, VoteCard, VoteMove
from scenes.classroom.phones.who_are_you import WhoAreYou, become, with_class_progress
from scenes.classroom.review import verdict
from scenes.engine.app import App
from scenes.engine.dialog import Choice, Dialog
from scenes.engine.i18n import _
from scenes.engine.page import CORNER_W
from scenes.engine.steps import Step, StepScene
from scenes.pushpop.asking import Settled, ask_sum
from scenes.pushpop.board import Board
from scenes.pushpop.calculating import Problem, Spotting
from scenes.pushpop.ending import winner_line
from scenes.pushpop.layout import layout_for
from scenes.table.room.connection import Connection
from sprites.engine.ui import Control, Ui
from sprites.widgets import icons
from sprites.widgets.buttons import button


def open_pupil(app: App, connection: Connection) -> None:
    def seat() -> None:
        if connection.room.you.seat is not None:
            connection.watchers.remove(seat)
            app.stack.reset(PupilScene(connection))

    if connection.room.you.seat is None:
        connection.watchers.append(seat)
        app.stack.reset(WhoAreYou(connection))
    else:
        app.stack.reset(PupilScene(connection))


class PupilScene(StepScene):
    name = "pupil"

    def __init__(self, connection: Connection) -> None:
        self.app, self.connection, self._client = connection.app, connection, connection.client
        self._has_player = become(self.app, connection.room.you)
        # The question that was last answered here, which the server may not have heard yet.
        self._answered: Situation = None
        super().__init__(self.app, self._play())
        connection.watchers.append(self._hear)
        self._hear()

    @property
    def _now(self) -> tuple[object, ...]:
        room = self.connection.room
        return situation(self._client), room.you.seat, room.you.name, room.setup, self._is_ended

    @property
    def _is_ended(self) -> bool:
        return self._client.play is not None and self._client.play.ended

    def _hear(self) -> None:
        for kept in self._client.take_progress():
            if self._has_player:
                self.app.change_player(partial(with_class_progress, kept=kept))
        if self._now != self._shown and not self._stays_with_the_sum:
            self.restart(self._play())

    @property
    def _stays_with_the_sum(self) -> bool:
        """The praise or the help for a sum goes on while the board shows that sum's answers."""
        if self._answered is None or self._is_ended:
            return False
        game, moments, _stage = self._answered
        return situation(self._client) == (game, moments + 1, Stage.SPREAD)

    def back(self) -> None:
        choices = [
            Choice("stay", _("Stay"), icon=icons.play),
            Choice("leave", _("Leave"), self.connection.leave, icons.home),
        ]
        self.app.stack.push(Dialog(self.app, _("Leave the class’s game?"), choices))

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        place = layout_for(ui.box, len(self.table.riders)).bar.cut_left(CORNER_W)[0]
        button(ui, Control("home", place, _("Leave"), self.back), icon=icons.home)
        self.connection.draw_status(ui)

    def _advice(self) -> str:
        if self.connection.room.host_present:
            return _("Look at the board!")
        return _("Waiting for the teacher…")

    def _look(self, board: Board, news: str = "", glad: bool = False) -> LookUp:
        return LookUp(self.table, board, news, self._advice, glad)

    def _play(self) -> Iterator[Step]:
        room, view, self._shown = self.connection.room, self._client.play, self._now
        team = room.you.seat or 0
        table = self.table = room_table(self.app, room.setup)
        name, side = child_name(room.you, 6), table.riders[team].name
        table.me, table.banner = team, f"{name} · {side}"
        if view is None:
            board = Board.of(rules.new_game(room.setup.rules, room.setup.seats))
            board = board._replace(status=lambda: (_("Room {code}").format(code=room.code),))
            words = _("Hello, {name}! Your team: {team}").format(name=name, team=side)
            yield self._look(board, words, glad=True)
            return
        if view.ended:
            # Nothing is left to stay with, when the teacher goes back to the game.
            self._answered = None if view.stage is Stage.SPREAD else self._answered
            last = self._client.moments[-1]
            yield self._look(Board.of(last), f"{_('The game has ended.')} {verdict(table, last)}")
            return
        game = self._client.moments[-1 - (view.stage is Stage.SPREAD)]
        board, unanswered = Board.of(game), self._answered != situation(self._client)
        if view.stage is Stage.OVER:
            yield self._look(board, winner_line(table, game), game.has_won(team))
        elif view.stage is Stage.SUM and view.chosen and view.answer is None and unanswered:
            yield from self._work_out(game, view.chosen)
        elif team not in view.waiting:
            yield self._look(board, _("Your answer is in.") if view.answer else "")
        elif view.stage is Stage.THROW:
            yield VoteCard(table, game, team, Ballot(self.connection))
        else:
            yield VoteMove(table, game, Ballot(self.connection))

    def _work_out(self, game: Game, chosen: Option) -> Iterator[Step]:
        move, board = rules.find_move(game, chosen.card, chosen.target or 0), Board.of(game)
        problem = Problem(self.table, board, move, True, game.rules.operations)
        first = FirstTry(problem) if problem.is_typed else Spotting(problem, Attempt())
        given = yield from first.ask()
        assert isinstance(given, Answer)
        right = given == problem.sum.answer
        self._answered = situation(self._client)
        self.connection.act(Solve(*given))
        if self._has_player:
            # Just as the server records it, so that merging the two counts it once.
            counted = Attempt() if right else Attempt((given,) * TRIES)
            self.app.change_player(Settled(problem, counted, self.app.today()).record)
        if not right:
            settled = yield from ask_sum(problem, Attempt((given,)), lambda _attempt: None, False)
            assert settled
            yield from settled.explain()
            right = not settled.attempt.is_spent
        yield self._look(board, _("That’s right!") if right else _("Your answer is in."), right)

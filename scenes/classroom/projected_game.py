"""The projected game of PushPop, saved after every entry."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from ai.seated import seat_bots
from game.catalog import Kind
from game.classroom.lesson import Lesson
from game.classroom.link import ClassPage
from game.core.rulebook import Decision
from game.pushpop.events import Choose, Dealt, Throw
from game.pushpop.rulebook import PushPopSession
from game.pushpop.state import Game, Move, Throws
from host.saves.planner import Planner
from scenes.classroom.applying import ProjectedMove
from scenes.classroom.hands import Conferring, EnterThrow
from scenes.classroom.moves import LetteredMoves, discuss
from scenes.classroom.review import After, Review, talk_over
from scenes.classroom.teacher import TeacherScene
from scenes.classroom.teams import class_table
from scenes.engine.app import App
from scenes.engine.dialog import Choice
from scenes.engine.i18n import _
from scenes.engine.steps import Step
from scenes.pushpop.board import Board
from scenes.pushpop.presenter import PushPopPresenter
from scenes.table.feed import Changes, LocalFeed, Store, Update
from scenes.table.runner import run
from scenes.table.stage.step import StageStep
from scenes.table.stage.table import Table
from sounds.cues import Cue
from sprites.widgets import class_icons, icons


class ProjectedGame(PushPopPresenter):
    """The teacher enters what the teams decide, and the class talks each move over."""

    feed: LocalFeed[Game]

    def __init__(
        self, table: Table, session: PushPopSession, store: Store, is_undone: bool
    ) -> None:
        """After an undo, the teams have their cards and have conferred already."""
        super().__init__(table, LocalFeed(session, seat_bots(Kind.PUSHPOP, session), store))
        self._is_undone = is_undone

    def is_unfinished(self, event: int) -> bool:
        return isinstance(self.feed.events[event], Dealt) and not self._is_undone

    def show_throws(self, before: Game, cards: Throws) -> Iterator[Step]:
        self._is_undone = False
        return iter(())

    def show_move(self, update: Update[Game], move: Move) -> Iterator[Step]:
        self._is_undone = False
        yield ProjectedMove(self.table, Board.of(update.before), move)
        yield from self.show_outcome(update.after, move)

    def ask(self, seat: int) -> Iterator[Step]:
        table, feed, game = self.table, self.feed, self.feed.view
        if game.moves:
            yield from self._discuss(seat, None)
            return
        is_first = len(feed.waiting) == len(game.seats) - len(game.out)
        if table.me is None and is_first and not self._is_undone:
            yield Conferring(table, feed)
        self._throw(seat, Throw((yield from EnterThrow(table, feed, seat).ask())))

    def ask_bot(self, seat: int) -> Iterator[Step]:
        decision = yield from self.think(seat)
        if isinstance(decision, Choose):
            options = self.feed.rulebook.options(self.feed.view, seat)
            yield from self._discuss(seat, self.feed.view.moves[options.index(decision)])
        else:
            self._throw(seat, decision)

    def _throw(self, seat: int, throw: Decision) -> None:
        self.feed.act(seat, throw)
        self.app.speaker.play(Cue.THROW)

    def _discuss(self, seat: int, bots_move: Move | None) -> Iterator[Step]:
        table, game = self.table, self.feed.view
        if bots_move:
            prompt = _("Work them out. Which will {name} choose?")
        elif table.me is None:
            prompt = _("Work them out. Which is best for {name}?")
        else:
            prompt = _("Work them out. Which move is best?")
        prompt = prompt.format(name=table.riders[seat].name)
        move = yield from discuss(
            LetteredMoves(table, Board.of(game), game.moves, prompt, bots_move)
        )
        self.feed.act(seat, Choose(move.card, move.target))


class LessonScene(TeacherScene):
    def __init__(self, app: App, planner: Planner, lesson: Lesson) -> None:
        self.app, self.planner = app, planner
        plan = replace(planner.plan, rules=lesson.game.rules)
        self.table = class_table(app, plan, lesson.session.seats)
        self.world = self.table.world
        self._keep(lesson)
        app.host.keep_link("class", ClassPage.LESSON)
        super().__init__(app, planner, self._play())

    def _keep(self, lesson: Lesson) -> None:
        self.lesson = lesson
        self.planner.change(under_way=lesson, hunt=None)
        is_last_round = lesson.is_cut_short and not lesson.is_over
        self.table.banner = _("Last round!") if is_last_round else ""

    def undoing(self) -> Callable[[], None] | None:
        return self._undo_entry if self.lesson.can_undo else None

    def _undo_entry(self) -> None:
        self._keep(self.lesson.undone())
        self.restart(self._play(is_undone=True))

    def endings(self) -> list[Choice]:
        lesson = self.lesson
        if lesson.is_over:
            return []
        if lesson.is_cut_short:
            first = "full-length", _("Play the whole game"), Lesson.with_full_length, icons.again
        else:
            first = "last-round", _("Last round"), Lesson.with_last_round, class_icons.bell
        last_trick = "last-trick", _("Last trick"), Lesson.with_last_trick, class_icons.bell
        return [
            *(
                Choice(name, label, partial(self._change_end, change), icon)
                for name, label, change, icon in (first, last_trick)
            ),
            Choice("end-now", _("End now"), self._end_now, class_icons.flag),
        ]

    def _change_end(self, change: Callable[[Lesson], Lesson]) -> None:
        self.lesson = change(self.lesson)
        self._game.feed.change_setup(self.lesson.session.setup)
        status = Board.of(self.lesson.game).status
        if isinstance(self.step, StageStep) and isinstance(self.step.board, Board):
            self.step.board = self.step.board._replace(status=status)
        self.app.speaker.play(Cue.BELL)
        self.app.say(status()[-1])

    def _end_now(self) -> None:
        self._keep(self.lesson.ended_now())
        self.restart(self._play())

    def _store(self, session: PushPopSession, _changes: Changes) -> None:
        self._keep(replace(self.lesson, session=session))

    def _play(self, is_undone: bool = False) -> Iterator[Step]:
        while True:
            if not self.lesson.is_over:
                self._game = ProjectedGame(self.table, self.lesson.session, self._store, is_undone)
                yield from run(self._game)
            is_undone = False
            review = Review(self.table, self.lesson.game, self.lesson.sums)
            if (yield from talk_over(review)) is After.LEAVE:
                self.planner.change(under_way=None)
                self.app.stack.pop()
                return
            self._keep(self.lesson.again(self.app.new_seed()))

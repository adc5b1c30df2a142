"""The projected game of PushPop, saved after every entry."""

from collections.abc import Callable, Iterator
from functools import partial

from ai.pushpop.catalog import BUILT_IN
from ai.pushpop.seated import SeatedBot
from game.classroom.lesson import Lesson
from game.classroom.link import ClassPage
from game.pushpop.state import Phase
from host.saves.planner import Planner
from scenes.classroom.applying import show_projected_move
from scenes.classroom.hands import Conferring, EnterThrow
from scenes.classroom.moves import LetteredMoves, discuss
from scenes.classroom.review import After, Review, talk_over, verdict
from scenes.classroom.teacher import TeacherScene
from scenes.classroom.teams import class_table
from scenes.engine.app import App
from scenes.engine.dialog import Choice
from scenes.engine.i18n import _
from scenes.engine.steps import Step
from scenes.pushpop.board import Board, BoardStep
from scenes.pushpop.dealing import Dealing
from scenes.pushpop.ending import Finale
from scenes.pushpop.revealing import Revealing
from sounds.cues import Cue
from sprites.widgets import class_icons, icons


class LessonScene(TeacherScene):
    def __init__(self, app: App, planner: Planner, lesson: Lesson) -> None:
        self.app, self.planner = app, planner
        self.table = class_table(app, planner.plan, lesson.sitting.seats)
        self._keep(lesson)
        app.host.keep_link("class", ClassPage.LESSON)
        super().__init__(app, planner, self._play())

    def _keep(self, lesson: Lesson) -> None:
        self.lesson = lesson
        self.planner.change(under_way=lesson)
        self.table.banner = _("Last round!") if lesson.is_cut_short else ""

    def undoing(self) -> Callable[[], None] | None:
        return self._undo_entry if self.lesson.can_undo else None

    def _undo_entry(self) -> None:
        self._keep(self.lesson.undone())
        self.restart(self._play(conferred=True))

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
        self._keep(change(self.lesson))
        status = Board.of(self.lesson.game).status
        if isinstance(self.step, BoardStep):
            self.step.board = self.step.board._replace(status=status)
        self.app.speaker.play(Cue.BELL)
        self.app.say(status()[-1])

    def _end_now(self) -> None:
        self._keep(self.lesson.ended_now())
        self.restart(self._play())

    def _bot(self, seat: int) -> SeatedBot | None:
        sitting = self.lesson.sitting
        if name := sitting.seats[seat].bot:
            return SeatedBot(BUILT_IN.get(name, BUILT_IN["level2"]), sitting.seed, seat)
        return None

    def _play(self, conferred: bool = False) -> Iterator[Step]:
        while True:
            while not self.lesson.is_over:
                if self.lesson.game.phase is Phase.DEAL:
                    self._keep(self.lesson.dealt())
                    yield Dealing(self.table, self.lesson.game)
                elif self.lesson.game.phase is Phase.THROW:
                    yield from self._throws(conferred)
                else:
                    yield from self._move()
                conferred = False
            game = self.lesson.game
            scores = list(zip(self.table.riders, game.scores, strict=True))
            review = Review(self.app, verdict(self.table, game), self.lesson.sums, scores=scores)
            if (yield from talk_over(review)) is After.LEAVE:
                self.planner.change(under_way=None)
                self.app.stack.pop()
                return
            self._keep(self.lesson.again(self.app.new_seed()))

    def _throws(self, conferred: bool) -> Iterator[Step]:
        if self.table.me is None and not (conferred or self.lesson.sitting.face_down):
            yield Conferring(self.table, self.lesson.sitting)
        while self.lesson.game.phase is Phase.THROW:
            if bot := self._bot(self.lesson.sitting.thrower):
                card = bot.throw(self.lesson.game)
            else:
                card = yield from EnterThrow(self.table, self.lesson.sitting).ask()
            self._keep(self.lesson.threw(card))
            self.app.speaker.play(Cue.THROW)
        yield Revealing(self.table, self.lesson.game)

    def _move(self) -> Iterator[Step]:
        game, table = self.lesson.game, self.table
        bot, name = self._bot(game.trick_winner), table.riders[game.trick_winner].name
        if bot:
            prompt = _("Work them out. Which will {name} choose?").format(name=name)
        elif table.me is None:
            prompt = _("Work them out. Which is best for {name}?").format(name=name)
        else:
            prompt = _("Work them out. Which move is best?")
        choice = bot.choose(game) if bot else None
        move = yield from discuss(LetteredMoves(table, Board.of(game), game.moves, prompt, choice))
        before = Board.of(self.lesson.game)
        self._keep(self.lesson.moved(move))
        yield from show_projected_move(table, before, move)
        if outcome := self.lesson.game.outcome:
            yield Finale(table, self.lesson.game, outcome)

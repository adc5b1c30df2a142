"""Plays a homework: short games of Star Hunt and chests, in turn, until no sum is left."""

from collections.abc import Callable, Generator, Iterator
from dataclasses import replace

from game.classroom.homework_diary import Assignment
from game.core.chance import stream
from game.core.chest import Chest
from game.core.session import Seat, Session
from game.core.work import OpenSum
from game.errors import PushPopError
from game.journey.stops import world_of
from game.progress.exercise import Exercise, Settled
from game.progress.recording import record_game
from game.starhunt.rulebook import RULEBOOK, HuntSession
from game.starhunt.rules import MIN_GOAL, Rules
from game.starhunt.state import Game, Move
from host.tolerating import Tolerating
from scenes.engine import routes
from scenes.engine.app import App
from scenes.engine.dialog import Choice
from scenes.engine.steps import Step
from scenes.homework.diary import keep, sitting_down
from scenes.homework.gauge import draw_gauge, sums_to_go
from scenes.homework.guiding import GuidedChoice
from scenes.journey.buddy import BUDDY, buddy_for, buddy_table
from scenes.starhunt.games import new_session
from scenes.starhunt.layout import HuntLayout
from scenes.starhunt.playing import Hunting
from scenes.table.characters import own_rider
from scenes.table.chest.opening import Opening
from scenes.table.chest.steps import ChestBoard, ChestStep
from scenes.table.feed import Change, Changes, LocalFeed, Update
from scenes.table.preferring import knows_star_hunt
from scenes.table.runner import run
from scenes.table.scene import TableScene
from scenes.table.stage.step import StageStep
from scenes.table.trying import Asking
from sprites.engine.ui import Ui

# A child who has never played is shown what to tap in a game that begins within so many sums.
_GUIDED_SUMS = 3


class HomeworkTable(TableScene):
    way_back = routes.DoHomework()

    def __init__(
        self, app: App, assignment: Assignment, then: Callable[[], None], swap: Choice
    ) -> None:
        """`then` takes over after the last sum. `swap` hands the device to another child."""
        self.sitting = Sitting(app, assignment)
        super().__init__(app, self.sitting.steps(then), [swap])

    def step_menu(self) -> list[Choice]:
        """A chest's sums are the homework, so none can be skipped."""
        return [] if isinstance(self.step, ChestStep) else super().step_menu()

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        assignment, step = self.sitting.assignment, self.step
        if isinstance(step, StageStep) and isinstance(layout := step.layout(ui), HuntLayout):
            ui.keep(draw_gauge, layout, assignment.left, assignment.homework.sums)


class Sitting:
    """Whatever is saved of the game or the chest is saved with the answers so far."""

    def __init__(self, app: App, assignment: Assignment) -> None:
        self.app, self.assignment = app, assignment
        self.world = world_of(assignment.homework.topic)

    def steps(self, then: Callable[[], None]) -> Iterator[Step]:
        is_resumed = self.assignment.chest is not None
        self._keep(sitting_down)
        while self.assignment.left or self.assignment.game:
            if chest := self.assignment.chest:
                yield from _Opening(self, chest).steps(is_resumed)
            elif session := self._game():
                yield from run(_Hunt(self, session))
                self._go_to_chest()
            else:
                self._go_to_chest()
            is_resumed = False
        then()

    def keep_game(self, session: HuntSession, changes: Changes) -> None:
        self.assignment = self.assignment._replace(game=session.to_json())
        self._keep(*(change for _seat, change in changes))

    def keep_chest(self, chest: Chest | None, settled: Settled | None) -> None:
        assert chest
        assignment = self.assignment.answering(settled) if settled else self.assignment
        self.assignment = assignment._replace(chest=None if chest.is_open else chest)
        self._keep(*[settled.record] if settled else [])

    def _game(self) -> HuntSession | None:
        """The one under way, or a new one, unless the games have had their share of the sums."""
        assignment, me = self.assignment, Seat(player=self.app.player.id)
        if assignment.game:
            with Tolerating(PushPopError, to="go on with the homework's game"):
                saved = Session.load(RULEBOOK, assignment.game)
                is_its_own = saved.setup.rules == self._rules and not saved.work.chests
                if is_its_own and (assignment.left_in_sky or saved.is_over):
                    return replace(saved, seats=(me, BUDDY))
        elif assignment.has_room_for_a_game:
            return new_session(self.app, self._rules, BUDDY)
        return None

    @property
    def _rules(self) -> Rules:
        return Rules(self.assignment.homework.topic, own_goal=MIN_GOAL)

    def _go_to_chest(self) -> None:
        app, results = self.app, self.assignment.results
        # Not the app's own chance, which a reload would change.
        rng = stream(len(results.answers), "homework", results.id)
        self.assignment = self.assignment.at_next_chest(app.player, app.today(), rng)
        self._keep()

    def _keep(self, *changes: Change) -> None:
        keep(self.app, self.assignment, *changes)


class _Hunt(Hunting):
    pays_in_full = True

    def __init__(self, sitting: Sitting, session: HuntSession) -> None:
        app, self._sitting = sitting.app, sitting
        table = buddy_table(app, sitting.world)
        is_early = len(sitting.assignment.results.answers) < _GUIDED_SUMS
        table.guided = is_early and not knows_star_hunt(app.player)
        buddy = buddy_for(app.player, session)
        super().__init__(table, LocalFeed(session, {1: buddy}, sitting.keep_game))

    @property
    def ends_with_chest(self) -> bool:
        """The homework brings its own."""
        return False

    def work_out(
        self, sum_: OpenSum, exercise: Exercise, question: Asking, counts: bool = True
    ) -> Generator[Step, None, Settled | None]:
        settled = yield from super().work_out(sum_, exercise, question, counts)
        if settled:
            self._sitting.assignment = self._sitting.assignment.answering(settled)
        return settled

    def choose(self, game: Game, seat: int) -> Generator[Step, None, Move]:
        if self.table.guided:
            return GuidedChoice(self.table, game).ask()
        return super().choose(game, seat)

    def show(self, update: Update[Game]) -> Iterator[Step]:
        yield from super().show(update)
        # Only now that the trick has been shown to its end.
        self.feed.is_lost = not self._sitting.assignment.left_in_sky

    def result(self, seat: int) -> Change:
        has_won = self.feed.view.has_won(seat)
        return lambda player: record_game(player, RULEBOOK.name, has_won)


class _Opening(Opening):
    def __init__(self, sitting: Sitting, chest: Chest) -> None:
        app, self._sitting = sitting.app, sitting
        rider = own_rider(app.player)
        super().__init__(app, rider, sitting.world, chest, sitting.keep_chest, price=lambda s: s)

    def _board(self, chest: Chest, gained: int | None = None) -> ChestBoard:
        return (
            super()._board(chest, gained)._replace(words=sums_to_go(self._sitting.assignment.left))
        )

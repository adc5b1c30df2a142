"""A puzzle at the table, with the game's own sums and animations."""

from collections.abc import Callable, Generator, Iterator

from game.core.rulebook import Decision
from game.journey.starting import journey_of
from game.journey.travel import next_stop
from game.journey.world import World
from game.puzzles.reach import Hint, ReachAttempt
from game.puzzles.rulebook import RULEBOOK, AskHint, Play, PuzzleSession, State
from game.puzzles.win import WinAttempt
from scenes.engine.app import App
from scenes.engine.i18n import ngettext
from scenes.engine.steps import Step
from scenes.pushpop.applying import Applying
from scenes.pushpop.board import Board
from scenes.pushpop.calculating import RaceProblem
from scenes.pushpop.ending import Popping
from scenes.puzzles.solved import Solved
from scenes.puzzles.steps import PickStep, PickWin
from scenes.puzzles.tasks import Task, puzzle_session
from scenes.table.characters import bot_rider, own_rider
from scenes.table.feed import Change, LocalFeed, Update
from scenes.table.presenter import Presenter
from scenes.table.rewards.celebrate import celebrate
from scenes.table.runner import run
from scenes.table.saving import empty_slot, slot_store
from scenes.table.scene import TableScene
from scenes.table.stage.table import Table
from sprites.characters.balloons import Rider

# Above this, heights are logarithmic, as in the games that multiply.
_LINEAR_UP_TO = 100


class PuzzlePresenter(Presenter[State]):
    """What a child's puzzle and a class's share. Each is saved in a slot until its result."""

    def __init__(
        self, table: Table, session: PuzzleSession, slot: str, title: Callable[[], str]
    ) -> None:
        store = slot_store(table.app, slot, lambda kept: kept.has_begun)
        super().__init__(table.app, LocalFeed(session, {}, store))
        self.table, self._title = table, title

    def board(self, state: State) -> Board:
        attempt = state.attempt
        if isinstance(attempt, WinAttempt):
            scores, goal, _cards = attempt.puzzle
            board = Board(scores, goal, goal > _LINEAR_UP_TO, lambda: (self._title(),))
            return board.after(attempt.tried[-1]) if attempt.solved else board
        puzzle = attempt.puzzle

        def status() -> tuple[str, str]:
            best = ngettext("Best: {count} card", "Best: {count} cards", puzzle.par)
            return self._title(), best.format(count=puzzle.par)

        is_steep = puzzle.limit > _LINEAR_UP_TO
        return Board((attempt.score,), puzzle.target, is_steep, status, ceiling=puzzle.limit)

    def finder(self, seat: int) -> tuple[Rider, World]:
        return self.table.riders[seat], self.table.world

    def decide(self, decision: Decision) -> Iterator[Step]:
        """A solution is booked before its animation, so that leaving during it loses nothing."""
        self.feed.act(0, decision)
        if self.feed.is_over:
            yield from self.book_result()


class Solving(PuzzlePresenter):
    def __init__(self, app: App, task: Task) -> None:
        table = Table(app, (own_rider(app.player), bot_rider("level2")), 0)
        table.world = next_stop(journey_of(app.player)).world
        super().__init__(table, puzzle_session(app, task.slot, task.puzzle), task.slot, task.title)
        self._task, self._coins, self._is_right = task, 0, False

    @property
    def does_maths(self) -> bool:
        return self._task.is_practice or super().does_maths

    def show(self, update: Update[State]) -> Iterator[Step]:
        assert isinstance(update.event, Play)
        move = update.event.move
        board = self.board(update.before)
        yield Applying(self.table, board, move, self._coins, self.streak, is_right=self._is_right)
        if move.pops and update.after.attempt.solved:
            yield Popping(self.table, self.board(update.after), move.target, self.table.me)

    def ask(self, seat: int) -> Iterator[Step]:
        state, event = self.feed.view, len(self.feed.events)
        options, board = RULEBOOK.options(state, seat), self.board(state)
        decision = self.chosen(seat, options) or (yield from self._pick(state, board))
        if not (isinstance(decision, Play) and self.does_maths):
            yield from self.decide(decision)
            return
        operations = tuple(sorted({card.op for card in state.attempt.puzzle.cards}))
        problem = RaceProblem.on(self.table, board, decision.move, True, operations)
        sum_ = self.open_sum(seat, event, options.index(decision))
        # The target is in view, so a sum that lands on it shows nothing of what the child knows.
        exercise = problem.exercise._replace(is_clued=problem.sum.result == board.goal)
        if settled := (yield from self.work_out(sum_, exercise, problem.question)):
            self._coins, self._is_right = settled.coins, settled.is_right
            yield from self.decide(decision)
            yield from problem.explain(settled)

    def result(self, seat: int) -> Change:
        return lambda player: self._task.record(player, self.feed.view.attempt.coins)

    def _pick(self, state: State, board: Board) -> Generator[Step, None, Decision]:
        attempt, self._coins, self._is_right = state.attempt, 0, False
        if isinstance(attempt, ReachAttempt):
            return (yield from PickStep(self.table, board, attempt, state.hint).ask())
        return Play((yield from PickWin(self.table, board, attempt, state.hint, self._hint).ask()))

    def _hint(self) -> Hint | None:
        self.feed.act(0, AskHint())
        self.feed.save()
        return self.feed.view.hint


def puzzle_scene(app: App, task: Task) -> TableScene:
    before = app.player

    def leave() -> None:
        app.stack.pop()
        celebrate(app, before)

    def script() -> Iterator[Step]:
        solving = Solving(app, task)
        yield from run(solving)
        empty_slot(app, task.slot)
        state = solving.feed.view
        solved = Solved(solving.table, solving.board(state), task, state.attempt)
        if (yield from solved.ask()) and task.then:
            app.stack.replace(puzzle_scene(app, task.then()))
            celebrate(app, before)
        else:
            leave()

    return TableScene(app, script(), [task.way_out(leave)])

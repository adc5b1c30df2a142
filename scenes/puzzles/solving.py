"""The scripts that play a puzzle at the table, with the game's own sums and animations."""

from collections.abc import Generator, Iterator
from functools import partial

from game.maths.attempt import Attempt
from game.maths.cards import Op
from game.pushpop.state import Move
from game.puzzles.reach import ReachAttempt, ReachPuzzle
from game.puzzles.win import RIVAL, WinAttempt, WinPuzzle
from scenes.engine.app import App
from scenes.engine.i18n import ngettext
from scenes.engine.steps import Step
from scenes.pushpop.applying import Applying
from scenes.pushpop.asking import ask_sum
from scenes.pushpop.board import Board, Table
from scenes.pushpop.calculating import Problem
from scenes.pushpop.ending import Popping
from scenes.pushpop.scene import TableScene
from scenes.puzzles.solved import Solved
from scenes.puzzles.steps import PickStep, PickWin, Tool
from scenes.puzzles.tasks import Task
from scenes.table.characters import bot_rider, own_rider
from scenes.table.rewards.celebrate import celebrate

# Above this, heights are logarithmic, as in the games that multiply.
_LINEAR_UP_TO = 100


def puzzle_scene(app: App, task: Task) -> TableScene:
    before = app.player

    def leave() -> None:
        app.stack.pop()
        celebrate(app, before)

    def script() -> Iterator[Step]:
        table = Table(app, (own_rider(app.player), bot_rider("level2")), 0)
        if isinstance(task.puzzle, ReachPuzzle):
            solved = yield from _reach(table, task, task.puzzle)
        else:
            solved = yield from _win(table, task, task.puzzle)
        if (yield from solved.ask()) and task.then:
            app.stack.replace(puzzle_scene(app, task.then()))
            celebrate(app, before)
        else:
            leave()

    return TableScene(app, script(), [task.way_out(leave)])


def _work_out(
    table: Table, board: Board, move: Move, task: Task
) -> Generator[Step, None, int | None]:
    """The stars that the sum earned, or None if the child went back to pick again."""
    app = table.app
    if not (task.is_practice or app.player.preferences.does_maths):
        return 0
    operations = tuple(op for op in Op if any(card.op is op for card in task.puzzle.cards))
    problem = Problem(table, board, move, True, operations)
    settled = yield from ask_sum(problem, Attempt(), lambda _attempt: None, may_go_back=True)
    if settled is None:
        return None
    app.change_player(settled.record)
    yield from settled.explain()
    return settled.stars


def _reach(table: Table, task: Task, puzzle: ReachPuzzle) -> Generator[Step, None, Solved]:
    def status() -> tuple[str, str]:
        best = ngettext("Best: {count} card", "Best: {count} cards", puzzle.par)
        return task.title(), best.format(count=puzzle.par)

    board_at = partial(
        Board,
        goal=puzzle.target,
        logarithmic=puzzle.limit > _LINEAR_UP_TO,
        status=status,
        ceiling=puzzle.limit,
    )
    attempt, hint = ReachAttempt(puzzle), None
    while not attempt.solved:
        board = board_at((attempt.score,))
        picked = yield from PickStep(table, board, attempt, hint).ask()
        if picked is Tool.HINT:
            attempt, hint = attempt.hint()
        elif picked is Tool.UNDO:
            attempt = attempt.undo()
            hint = hint._replace(undo=hint.undo - 1) if hint and hint.undo else None
        else:
            move = Move(picked, 0, picked.apply(attempt.score))
            if (stars := (yield from _work_out(table, board, move, task))) is not None:
                attempt, hint = attempt.play(picked), None
                _book(table.app, task, attempt.stars)
                yield Applying(table, board, move, stars)
    return Solved(table, board_at((attempt.score,)), task, attempt)


def _win(table: Table, task: Task, puzzle: WinPuzzle) -> Generator[Step, None, Solved]:
    board = Board(puzzle.scores, puzzle.goal, puzzle.goal > _LINEAR_UP_TO, lambda: (task.title(),))
    attempt = WinAttempt(puzzle)
    while not attempt.solved:
        step = PickWin(table, board, attempt)
        move = yield from step.ask()
        attempt = step.attempt
        if (stars := (yield from _work_out(table, board, move, task))) is not None:
            attempt = attempt.play(move)
            _book(table.app, task, attempt.stars)
            yield Applying(table, board, move, stars)
    scores = tuple(
        move.result if seat == move.target else score for seat, score in enumerate(puzzle.scores)
    )
    board = board._replace(scores=scores)
    if not scores[RIVAL]:
        yield Popping(table, board, RIVAL)
    return Solved(table, board, task, attempt)


def _book(app: App, task: Task, stars: int) -> None:
    """Before the animation, so that leaving during it loses nothing."""
    if stars:
        app.change_player(lambda player: task.record(player, stars))

"""The scripts that play a puzzle at the table, with the game's own sums and animations."""

from collections.abc import Callable, Generator, Iterator
from datetime import date
from functools import partial
from typing import NamedTuple

from game.maths.attempt import Attempt
from game.progress.player import Player
from game.progress.recording import record_daily_puzzle, record_practice_puzzle, record_puzzle
from game.pushpop.state import Move
from game.puzzles.catalog import PATH_LENGTH, Puzzle, daily_puzzle, path_puzzle, practice_puzzle
from game.puzzles.reach import ReachAttempt, ReachPuzzle
from game.puzzles.win import RIVAL, WinAttempt, WinPuzzle
from scenes.app import App
from scenes.cast import bot_rider, own_rider
from scenes.dialog import Choice
from scenes.i18n import _, ngettext
from scenes.progress.celebrate import celebrate
from scenes.puzzles.steps import PickStep, PickWin, Solved, Tool
from scenes.steps import Step
from scenes.table.applying import Applying
from scenes.table.asking import ask_sum
from scenes.table.calculating import Problem
from scenes.table.ending import Popping
from scenes.table.scene import TableScene
from scenes.table.table import Board, Table
from sprites import icons

# Above this, heights are logarithmic, as in the games that multiply.
_LINEAR_UP_TO = 100


class Task(NamedTuple):
    puzzle: Puzzle
    title: Callable[[], str]
    record: Callable[[Player, int], Player]
    # The puzzle of the path that comes after it.
    then: int | None = None
    is_practice: bool = False


def path_task(number: int) -> Task:
    return Task(
        path_puzzle(number),
        lambda: _("Puzzle {number}").format(number=number),
        lambda player, stars: record_puzzle(player, number, stars),
        number + 1 if number < PATH_LENGTH else None,
    )


def daily_task(day: date) -> Task:
    return Task(
        daily_puzzle(day),
        lambda: _("Today’s puzzle"),
        lambda player, stars: record_daily_puzzle(player, day, stars),
    )


def practice_task(app: App, then: int | None = None) -> Task | None:
    """For a kind of sum that the child missed, once it is due again."""
    puzzle = practice_puzzle(app.player, app.today())
    return puzzle and Task(puzzle, lambda: _("Practice"), record_practice_puzzle, then, True)


def puzzle_scene(app: App, task: Task) -> TableScene:
    leave = Choice("all-puzzles", _("Puzzles"), app.stack.pop, icons.jigsaw)
    return TableScene(app, _script(app, task), [leave])


def _script(app: App, task: Task) -> Iterator[Step]:
    table, before = Table(app, (own_rider(app.player), bot_rider("level2")), 0), app.player
    if isinstance(task.puzzle, ReachPuzzle):
        board, stars = yield from _reach(table, task, task.puzzle)
    else:
        board, stars = yield from _win(table, task, task.puzzle)
    onward = yield from Solved(table, board, stars, task.then is not None).ask()
    if onward and task.then:
        # Practice is slipped in between the path's puzzles, never twice running.
        practice = None if task.is_practice else practice_task(app, task.then)
        app.stack.replace(puzzle_scene(app, practice or path_task(task.then)))
    else:
        app.stack.pop()
    celebrate(app, before)


def _work_out(
    table: Table, board: Board, move: Move, always: bool
) -> Generator[Step, None, int | None]:
    """The stars that the sum earned, or None if the child went back to pick again."""
    app = table.app
    if not (always or app.player.preferences.does_maths):
        return 0
    problem = Problem(table, board, move, own=True)
    settled = yield from ask_sum(problem, Attempt(), lambda _attempt: None, may_go_back=True)
    if settled is None:
        return None
    app.change_player(settled.record)
    yield from settled.explain()
    return settled.stars


def _reach(
    table: Table, task: Task, puzzle: ReachPuzzle
) -> Generator[Step, None, tuple[Board, int]]:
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
            if (stars := (yield from _work_out(table, board, move, task.is_practice))) is not None:
                attempt, hint = attempt.play(picked), None
                _book(table.app, task, attempt.stars)
                yield Applying(table, board, move, stars)
    return board_at((attempt.score,)), attempt.stars


def _win(table: Table, task: Task, puzzle: WinPuzzle) -> Generator[Step, None, tuple[Board, int]]:
    board = Board(puzzle.scores, puzzle.goal, puzzle.goal > _LINEAR_UP_TO, lambda: (task.title(),))
    attempt = WinAttempt(puzzle)
    while not attempt.solved:
        # Results on the buttons would give the puzzle away, even in "Show me".
        step = PickWin(table, board, attempt, solved=False)
        move = yield from step.ask()
        attempt = step.attempt
        if (stars := (yield from _work_out(table, board, move, False))) is not None:
            attempt = attempt.play(move)
            _book(table.app, task, attempt.stars)
            yield Applying(table, board, move, stars)
    scores = tuple(
        move.result if seat == move.target else score for seat, score in enumerate(puzzle.scores)
    )
    board = board._replace(scores=scores)
    if not scores[RIVAL]:
        yield Popping(table, board, RIVAL)
    return board, attempt.stars


def _book(app: App, task: Task, stars: int) -> None:
    """Before the animation, so that leaving during it loses nothing."""
    if stars:
        app.change_player(lambda player: task.record(player, stars))

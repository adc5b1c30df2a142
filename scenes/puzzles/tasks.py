"""A puzzle as it is offered: its title, how it is booked, and what comes after it."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from game.core.rulebook import Deals
from game.core.session import Seat, Session
from game.maths.skills import Skill
from game.progress.player import Player
from game.progress.recording import record_daily_puzzle, record_practice_puzzle, record_puzzle
from game.puzzles import catalog
from game.puzzles.rulebook import RULEBOOK, PuzzleSession, Setup
from scenes.engine.app import App
from scenes.engine.dialog import Choice
from scenes.engine.i18n import _
from scenes.table.saving import saved_session
from sprites.widgets import icons

PRACTICE = "puzzle-practice"


class Task(NamedTuple):
    puzzle: catalog.Puzzle
    # Where it is saved while it is unfinished.
    slot: str
    title: Callable[[], str]
    record: Callable[[Player, int], Player]
    then: Callable[[], "Task"] | None = None
    # Its sums are asked even in "Show me".
    is_practice: bool = False
    # The skill whose plant it was opened from.
    plant: Skill | None = None

    def way_out(self, leave: Callable[[], None]) -> Choice:
        if self.plant:
            return Choice("all-puzzles", _("Map"), leave, icons.back)
        return Choice("all-puzzles", _("Puzzles"), leave, icons.jigsaw)


def unfinished_puzzle(app: App, slot: str) -> catalog.Puzzle | None:
    saved = saved_session(app, RULEBOOK, slot)
    return saved.state.attempt.puzzle if saved and saved.has_begun else None


def puzzle_session(app: App, slot: str, puzzle: catalog.Puzzle) -> PuzzleSession:
    """The puzzle as it was left in this slot, or else from its start."""
    saved, setup = saved_session(app, RULEBOOK, slot), Setup.of(puzzle)
    if not saved or saved.setup != setup or saved.is_finished:
        saved = Session.begin(RULEBOOK, setup, (Seat(),), Deals(0))
    return replace(saved, seats=(Seat(player=app.player.id),))


def path_task(app: App, number: int) -> Task:
    def then() -> Task:
        # Practice is slipped in between the path's puzzles, never twice running.
        following = path_task(app, number + 1)
        practice = practice_task(app)
        return practice._replace(then=lambda: following) if practice else following

    return Task(
        catalog.path_puzzle(number),
        f"puzzle-{number}",
        lambda: _("Puzzle {number}").format(number=number),
        lambda player, coins: record_puzzle(player, number, coins),
        then if number < catalog.PATH_LENGTH else None,
    )


def daily_task(day: date) -> Task:
    return Task(
        catalog.daily_puzzle(day),
        "puzzle-daily",
        lambda: _("Today’s puzzle"),
        lambda player, coins: record_daily_puzzle(player, day, coins),
    )


def practice_task(app: App) -> Task | None:
    """For a kind of sum that the child missed, once it is due again."""
    puzzle = unfinished_puzzle(app, PRACTICE) or catalog.practice_puzzle(app.player, app.today())
    return puzzle and _practice(puzzle, PRACTICE)


def plant_task(app: App, skill: Skill) -> Task:
    """For a kind of sum that the child chose on the map."""
    slot = f"puzzle-{skill.key}"
    task = _practice(unfinished_puzzle(app, slot) or catalog.skill_puzzle(app.player, skill), slot)
    return task._replace(then=lambda: plant_task(app, skill), plant=skill)


def _practice(puzzle: catalog.Puzzle, slot: str) -> Task:
    return Task(puzzle, slot, lambda: _("Practice"), record_practice_puzzle, is_practice=True)

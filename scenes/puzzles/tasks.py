"""A puzzle as it is offered: its title, how it is booked, and what comes after it."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from game.maths.skills import Skill
from game.progress.player import Player
from game.progress.recording import record_daily_puzzle, record_practice_puzzle, record_puzzle
from game.puzzles import catalog
from scenes.engine.app import App
from scenes.engine.dialog import Choice
from scenes.engine.i18n import _
from sprites.widgets import icons


class Task(NamedTuple):
    puzzle: catalog.Puzzle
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


def path_task(app: App, number: int) -> Task:
    def then() -> Task:
        # Practice is slipped in between the path's puzzles, never twice running.
        following = path_task(app, number + 1)
        practice = practice_task(app)
        return practice._replace(then=lambda: following) if practice else following

    return Task(
        catalog.path_puzzle(number),
        lambda: _("Puzzle {number}").format(number=number),
        lambda player, stars: record_puzzle(player, number, stars),
        then if number < catalog.PATH_LENGTH else None,
    )


def daily_task(day: date) -> Task:
    return Task(
        catalog.daily_puzzle(day),
        lambda: _("Today’s puzzle"),
        lambda player, stars: record_daily_puzzle(player, day, stars),
    )


def practice_task(app: App) -> Task | None:
    """For a kind of sum that the child missed, once it is due again."""
    puzzle = catalog.practice_puzzle(app.player, app.today())
    return puzzle and _practice(puzzle)


def plant_task(app: App, skill: Skill) -> Task:
    """For a kind of sum that the child chose on the map."""
    task = _practice(catalog.skill_puzzle(app.player, skill))
    return task._replace(then=lambda: plant_task(app, skill), plant=skill)


def _practice(puzzle: catalog.Puzzle) -> Task:
    return Task(puzzle, lambda: _("Practice"), record_practice_puzzle, is_practice=True)

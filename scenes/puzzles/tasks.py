"""A puzzle as it is offered: its title, how it is booked, and what comes after it."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from game.core.rulebook import Deals
from game.core.session import Seat, Session
from game.journey import own_puzzles
from game.journey.own_topics import own_topics
from game.progress.player import Player
from game.progress.recording import record_daily_puzzle, record_practice_puzzle, record_puzzle
from game.puzzles import catalog
from game.puzzles.fitted import fits
from game.puzzles.reach import ReachPuzzle
from game.puzzles.rulebook import RULEBOOK, PuzzleSession, Setup
from scenes.engine.app import App
from scenes.engine.dialog import Choice
from scenes.engine.i18n import _
from scenes.table.saving import saved_session
from sprites.widgets import icons

DAILY, PRACTICE, OWN = "puzzle-daily", "puzzle-practice", "puzzle-own"


class Task(NamedTuple):
    puzzle: catalog.Puzzle
    # Where it is saved while it is unfinished.
    slot: str
    title: Callable[[], str]
    record: Callable[[Player, int], Player]
    then: Callable[[], "Task"] | None = None
    # Its sums are asked even in "Show me".
    is_practice: bool = False
    # Whether it was opened from today's flight.
    is_flown: bool = False

    def way_out(self, leave: Callable[[], None]) -> Choice:
        if self.is_flown:
            return Choice("to-flight", _("Today’s flight"), leave, icons.balloon)
        return Choice("all-puzzles", _("Puzzles"), leave, icons.jigsaw)


def unfinished_puzzle(app: App, slot: str) -> catalog.Puzzle | None:
    saved = saved_session(app, RULEBOOK, slot)
    return saved.state.attempt.puzzle if saved and saved.has_begun else None


def puzzle_session(app: App, slot: str, puzzle: catalog.Puzzle) -> PuzzleSession:
    """The puzzle as it was left in this slot, or else from its start."""
    saved, setup = saved_session(app, RULEBOOK, slot), Setup.of(puzzle)
    if not saved or saved.setup != setup:
        saved = Session.begin(RULEBOOK, setup, (Seat(),), Deals(0))
    return replace(saved, seats=(Seat(player=app.player.id),))


def path_task(app: App, number: int) -> Task:
    def then() -> Task:
        # Practice is slipped in between the numbered puzzles, never twice running.
        following = tier_task(app, (number - 1) // catalog.TIER_LENGTH, number)
        practice = practice_task(app)
        return practice._replace(then=lambda: following) if practice else following

    return Task(
        catalog.path_puzzle(number),
        _slot_of(number),
        lambda: _("Puzzle {number}").format(number=number),
        lambda player, coins: record_puzzle(player, number, coins),
        then,
    )


def waiting_number(app: App, tier: int, after: int = 0) -> int | None:
    """The numbered puzzle that a tier leads to, an unfinished one first. None is a fresh one."""
    for number in catalog.numbers_of(tier):
        if app.saves.game(app.player.id, _slot_of(number)):
            return number
    if not after and unfinished_puzzle(app, _fresh_slot(tier)):
        return None
    return catalog.next_number(app.player, tier, after)


def tier_task(app: App, tier: int, after: int = 0) -> Task:
    """`after` is the number of the puzzle that has just been solved."""
    if number := waiting_number(app, tier, after):
        return path_task(app, number)
    slot = _fresh_slot(tier)
    puzzle = unfinished_puzzle(app, slot) or catalog.fresh_puzzle(app.player, tier)
    return _unnumbered(puzzle, slot, lambda: tier_task(app, tier, catalog.PATH_LENGTH))


def own_task(app: App) -> Task:
    """One after another, at the child's own level."""
    puzzle = _unfinished_own(app, OWN) or own_puzzles.own_puzzle(app.player)
    return _unnumbered(puzzle, OWN, lambda: own_task(app))


def daily_task(app: App) -> Task:
    today = app.today()
    return Task(
        _unfinished_own(app, DAILY) or own_puzzles.daily_puzzle(app.player, today),
        DAILY,
        lambda: _("Today’s puzzle"),
        lambda player, coins: record_daily_puzzle(player, today, coins),
    )


def practice_task(app: App) -> Task | None:
    """For a kind of sum that the child missed, once it is due again."""
    puzzle = _unfinished_own(app, PRACTICE) or own_puzzles.practice_puzzle(app.player, app.today())
    if puzzle is None:
        return None
    return Task(puzzle, PRACTICE, lambda: _("Practice"), record_practice_puzzle, is_practice=True)


def _unnumbered(puzzle: catalog.Puzzle, slot: str, then: Callable[[], Task]) -> Task:
    return Task(puzzle, slot, lambda: _("Puzzle"), record_practice_puzzle, then)


def _unfinished_own(app: App, slot: str) -> ReachPuzzle | None:
    """One from beyond the child's topics is dropped: an adult may have moved them back since."""
    puzzle = unfinished_puzzle(app, slot)
    if isinstance(puzzle, ReachPuzzle) and fits(puzzle, own_topics(app.player)):
        return puzzle
    return None


def _slot_of(number: int) -> str:
    return f"puzzle-{number}"


def _fresh_slot(tier: int) -> str:
    return f"puzzle-fresh-{tier}"

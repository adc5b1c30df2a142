"""A puzzle as a session plays it, so that its steps, its hints and its open sum are saved."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.core.rulebook import Decision, Event, OutOfTurnError, Rulebook
from game.core.session import Session
from game.errors import IllegalError
from game.pushpop.state import Move
from game.puzzles.catalog import Puzzle
from game.puzzles.reach import Hint, ReachAttempt, ReachPuzzle, solve
from game.puzzles.win import WinAttempt, WinPuzzle


@dataclass(frozen=True)
class Play(Decision, Event):
    """A move, both as it is chosen and as it is then shown."""

    move: Move


@dataclass(frozen=True)
class Undo(Decision):
    pass


@dataclass(frozen=True)
class AskHint(Decision):
    pass


class Setup(NamedTuple):
    """It has one of the two."""

    reach: ReachPuzzle | None = None
    win: WinPuzzle | None = None

    @staticmethod
    def of(puzzle: Puzzle) -> "Setup":
        return Setup(reach=puzzle) if isinstance(puzzle, ReachPuzzle) else Setup(win=puzzle)


class State(NamedTuple):
    attempt: ReachAttempt | WinAttempt
    # The hint that has been given and not yet followed.
    hint: Hint | None = None


PuzzleSession = Session[Setup, State]


class Puzzles(Rulebook[Setup, State, State]):
    name, setup_type = "puzzle", Setup

    def start(self, setup: Setup, seats: int) -> State:
        if setup.reach and solve(setup.reach):
            return State(ReachAttempt(setup.reach))
        if setup.win and any(map(setup.win.wins, setup.win.moves)):
            return State(WinAttempt(setup.win))
        raise IllegalError("this puzzle has no solution")

    def waiting(self, state: State) -> tuple[int, ...]:
        return () if state.attempt.solved else (0,)

    def options(self, view: State, seat: int) -> Sequence[Decision]:
        attempt = view.attempt
        if isinstance(attempt, WinAttempt):
            return [*map(Play, attempt.puzzle.moves), AskHint()]
        return [*(Play(attempt.move(card)) for card in attempt.playable), AskHint(), Undo()]

    def apply(self, state: State, seat: int, decision: Decision) -> tuple[State, Sequence[Event]]:
        hint = state.hint
        match decision, state.attempt:
            case Play(move), ReachAttempt() as reach:
                return State(reach.play(move.card)), [Play(move)]
            case Play(move), WinAttempt() as win:
                # A class may look at a move again, which is no second miss.
                return State(win if move in win.tried else win.play(move)), [Play(move)]
            case AskHint(), ReachAttempt() as reach:
                return State(*reach.hint()), []
            case AskHint(), WinAttempt() as win:
                hinted, card = win.hint()
                return State(hinted, Hint(0, card)), []
            case Undo(), ReachAttempt() as reach:
                still = hint._replace(undo=hint.undo - 1) if hint and hint.undo else None
                return State(reach.undo(), still), []
        raise OutOfTurnError

    def view(self, state: State, seats: Collection[int] | None) -> State:
        return state


RULEBOOK = Puzzles()

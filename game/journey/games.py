"""The game that is played at a stop, and the medals that it earns."""

from typing import Any, NamedTuple

from game.core.chest import LOCKS
from game.core.rulebook import Deals
from game.core.session import Seat, Session
from game.journey.stops import Activity, Stop
from game.journey.travel import medals_for
from game.maths.exact import ExactSum
from game.progress.journey import Medal
from game.progress.player import MAX_PUZZLE_COINS
from game.pushpop import rulebook as race
from game.puzzles import rulebook as puzzles
from game.puzzles.catalog import Puzzle, path_puzzle
from game.puzzles.reach import ReachPuzzle
from game.rummy21 import rulebook as rummy
from game.rummy21.match import Setup as RummySetup
from game.rummy21.match import leaders
from game.starhunt import rulebook as hunt
from game.starhunt.rules import Rules

# In a session's seats. The stop says who it is.
RIVAL = Seat(bot="rival")


class Outcome(NamedTuple):
    has_won: bool
    # By seat. A puzzle has none.
    scores: tuple[int, ...]
    misses: int
    is_chest_whole: bool

    @property
    def medals(self) -> frozenset[Medal]:
        return medals_for(self.has_won, self.misses, self.is_chest_whole)


def as_star_hunt(stop: Stop) -> Stop:
    """For a stop whose own game an adult has hidden."""
    return stop._replace(activity=Activity.HUNT, hunt=Rules(stop.topic), rummy=None)


def new_game(
    stop: Stop, child: Seat, seed: int, due: tuple[ExactSum, ...] = ()
) -> Session[Any, Any]:
    """`due` are the sums that Star Hunt is to hang as golden stars."""
    seats, deals = (child, RIVAL), Deals(seed)
    if stop.hunt:
        return Session.begin(hunt.RULEBOOK, hunt.Setup(stop.hunt, due), seats, deals)
    if stop.race:
        return Session.begin(race.RULEBOOK, race.Setup(stop.race), seats, deals)
    if stop.rummy:
        return Session.begin(rummy.RULEBOOK, RummySetup(stop.rummy), (*seats, RIVAL), deals)
    return Session.begin(puzzles.RULEBOOK, puzzles.Setup.of(puzzle_at(stop)), (child,), deals)


def puzzle_at(stop: Stop) -> Puzzle:
    assert stop.puzzle
    puzzle = path_puzzle(stop.puzzle)
    if stop.limit and isinstance(puzzle, ReachPuzzle):
        return puzzle._replace(limit=stop.limit)
    return puzzle


def outcome_of(finished: Session[Any, Any]) -> Outcome:
    """For the child in the first seat."""
    state, earned = finished.state, finished.work.earned_by(0)
    misses, is_whole = earned.misses, earned.locks >= LOCKS
    if finished.rulebook is hunt.RULEBOOK:
        return Outcome(state.game.has_won(0), state.game.points, misses, is_whole)
    if finished.rulebook is race.RULEBOOK:
        return Outcome(state.game.has_won(0), state.game.scores, misses, is_whole)
    if finished.rulebook is rummy.RULEBOOK:
        points = tuple(sum(seat in winners for winners in state.won) for seat in range(state.seats))
        return Outcome(0 in leaders(state.won), points, misses, is_whole)
    # Whatever cost the puzzle a coin was a miss too.
    return Outcome(True, (), misses + MAX_PUZZLE_COINS - state.attempt.coins, is_whole)

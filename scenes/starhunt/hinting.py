"""A hint works one card out with the child, and shows where it lands. It never names the move."""

from collections import Counter
from collections.abc import Generator, Sequence
from functools import partial
from itertools import product
from typing import NamedTuple

from game.maths.attempt import Attempt
from game.maths.exact import AnyCard, ExactCard, ExactSum
from game.progress.exercise import Exercise
from game.starhunt.state import Game, Move
from scenes.engine.i18n import _
from scenes.engine.notation import card_text
from scenes.engine.steps import Step
from scenes.starhunt.board import HuntBoard
from scenes.starhunt.ghost import Ghost
from scenes.table.feed import Feed
from scenes.table.stage.calculating import Problem, Typing
from scenes.table.stage.table import Table
from scenes.table.trying import try_sum


class _Together(Typing):
    name = "hint"

    @property
    def may_go_back(self) -> bool:
        return not self.attempt.wrong

    def question(self) -> str:
        if self.attempt.wrong:
            return super().question()
        return _("Let’s try {card}.").format(card=card_text(self.problem.move.card))


class Hinted(NamedTuple):
    # The card that was worked out, if it reached a mark.
    found: ExactCard | None = None
    # Whether it reached none, and another is still to be tried.
    has_more: bool = False


class Hints:
    def __init__(self, table: Table, feed: Feed[Game]) -> None:
        self._table, self._feed = table, feed
        # How often each sum has been worked through, in each trick.
        self._tried: Counter[tuple[int, ExactSum]] = Counter()

    def work_through(
        self, game: Game, seat: int, cards: Sequence[ExactCard], picked: AnyCard | None
    ) -> Generator[Step, None, Hinted]:
        """The card that the child has tapped, or else the next.

        The marks play no part in the order, or the bulb would spare a child the sums.
        """
        assert game.sky
        board, moves = HuntBoard(game), dict[ExactSum, Move]()
        for card, target in product(sorted(cards, reverse=True), (seat, 1 - seat)):
            sum_ = board.sum_on(target, card)
            moves.setdefault(sum_, Move(card, target, sum_.result))
        sum_ = min(moves, key=lambda each: (each.card != picked, self._tried[game.trick, each]))
        self._tried[game.trick, sum_] += 1
        if not (yield from self._work_out(board, seat, moves[sum_])):
            return Hinted()
        if game.sky.worth_at(sum_.result):
            yield Ghost(self._table, board, moves[sum_])
            return Hinted(found=sum_.card)
        has_more = not all(self._tried[game.trick, each] for each in moves)
        is_hopeless = not (has_more or any(game.sky.worth_at(each.result) for each in moves))
        yield Ghost(self._table, board, moves[sum_], is_last=is_hopeless)
        return Hinted(has_more=has_more)

    def _work_out(self, board: HuntBoard, seat: int, move: Move) -> Generator[Step, None, bool]:
        """False if the child goes back to their cards."""
        sum_ = board.game.sum_of(move)
        exercise = Exercise.of(board.game.rules.topic, sum_, is_clued=True)
        problem = Problem(self._table, board, move, True, exercise)
        asking = partial(_Together, problem)
        settled = yield from try_sum(exercise, Attempt(helped=True), asking, lambda _: None, False)
        if settled and settled.attempt.wrong:
            # It earns nothing, but it shows what the child lacks.
            work = self._feed.work.bringing_back(seat, sum_).missing(seat)
            self._feed.keep(work, (seat, settled.record_as_missed))
        yield from problem.explain(settled)
        return settled is not None

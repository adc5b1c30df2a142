"""A hint works cards out with the child, and shows where they land, until one reaches a mark."""

from collections import Counter
from collections.abc import Generator, Sequence
from functools import partial
from itertools import product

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


class Hints:
    def __init__(self, table: Table, feed: Feed[Game]) -> None:
        self._table, self._feed = table, feed
        # How often each sum has been worked through, in each trick.
        self._tried: Counter[tuple[int, ExactSum]] = Counter()

    def work_through(
        self, game: Game, seat: int, cards: Sequence[ExactCard], picked: AnyCard | None
    ) -> Generator[Step, None, ExactCard | None]:
        """One card after another, from the one that was tapped. Gives the first to reach a mark.

        The marks play no part in the order, or the bulb would spare a child the sums.
        """
        assert game.sky
        board, moves = HuntBoard(game), dict[ExactSum, Move]()
        for card, target in product(sorted(cards, reverse=True), (seat, 1 - seat)):
            sum_ = board.sum_on(target, card)
            moves.setdefault(sum_, Move(card, target, sum_.result))
        sums = sorted(moves, key=lambda each: (each.card != picked, self._tried[game.trick, each]))
        for sum_ in sums:
            self._tried[game.trick, sum_] += 1
            if not (yield from self._work_out(board, seat, moves[sum_])):
                break
            yield Ghost(self._table, board, moves[sum_], is_last=sum_ == sums[-1])
            if game.sky.worth_at(sum_.result):
                return sum_.card
        return None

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

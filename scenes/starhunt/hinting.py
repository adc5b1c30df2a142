"""A hint works one card out with the child, and shows where it lands. It never names the move."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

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
    ) -> Iterator[Step]:
        """The card that the child has tapped, or else the next. The marks play no part in that."""
        board = HuntBoard(game)
        moves = [
            Move(card, target, board.sum_on(target, card).result)
            for card in sorted(cards, reverse=True)
            if picked in (None, card)
            for target in (seat, 1 - seat)
        ]
        move = min(moves, key=lambda each: self._tried[game.trick, game.sum_of(each)])
        sum_ = game.sum_of(move)
        self._tried[game.trick, sum_] += 1
        exercise = Exercise.of(game.rules.topic, sum_, is_clued=True)
        problem = Problem(self._table, board, move, True, exercise)
        asking = partial(_Together, problem)
        settled = yield from try_sum(exercise, Attempt(helped=True), asking, lambda _: None, False)
        if settled is None:
            return
        if settled.attempt.wrong:
            # It earns nothing, but it shows what the child lacks.
            work = self._feed.work.bringing_back(seat, sum_).missing(seat)
            self._feed.keep(work, (seat, settled.record_as_missed))
        yield from problem.explain(settled)
        yield Ghost(self._table, board, move)

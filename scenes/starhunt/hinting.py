"""A hint works one card out with the child, and shows where it lands. It never names the move."""

from collections import Counter
from collections.abc import Iterator, Sequence

from game.maths.attempt import Attempt
from game.maths.exact import AnyCard, ExactCard, ExactSum
from game.maths.sums import Answer
from game.progress.exercise import Exercise
from game.starhunt.state import Game, Move
from scenes.engine.i18n import _
from scenes.engine.steps import Step
from scenes.starhunt.board import HuntBoard
from scenes.starhunt.ghost import Ghost
from scenes.table.stage.calculating import Problem, Typing, Working
from scenes.table.stage.table import Table


class _Together(Typing):
    name = "hint"

    def question(self) -> str:
        return super().question() if self.attempt.wrong else _("Where would this card go?")


class Hints:
    def __init__(self, table: Table) -> None:
        self._table = table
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
        problem, attempt = Problem(self._table, board, move, True, exercise), Attempt(helped=True)
        while (reply := (yield from _Together(problem, attempt).ask())) != sum_.answer:
            assert isinstance(reply, Answer)
            if (attempt := attempt.missed(reply)).is_spent:
                yield Working(problem, attempt)
                break
        yield Ghost(self._table, board, move)

"""A child's tries at one sum, in either game."""

from collections.abc import Callable, Generator
from enum import Enum, auto

from game.maths.attempt import Attempt
from game.maths.sums import Answer, Sum
from scenes.engine.steps import Question, Step


class Request(Enum):
    HELP = auto()
    ANOTHER_MOVE = auto()


def try_sum(
    sum_: Sum,
    attempt: Attempt,
    question: Callable[[Attempt], Question[Answer | Request]],
    keep: Callable[[Attempt], None],
) -> Generator[Step, None, Attempt | None]:
    """Asks until the answer is right or the tries are spent. None: the child wants another move.

    `keep` is given each unfinished attempt, to save.
    """
    while True:
        reply = yield from question(attempt).ask()
        if reply is Request.ANOTHER_MOVE:
            return None
        if reply is Request.HELP:
            attempt = attempt._replace(helped=True)
        elif reply != sum_.answer:
            attempt = attempt.missed(reply)
        if reply == sum_.answer or attempt.is_spent:
            return attempt
        keep(attempt)

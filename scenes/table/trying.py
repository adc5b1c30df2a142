"""A child's tries at one sum."""

from collections.abc import Callable, Generator

from game.maths.attempt import Attempt
from game.progress.exercise import Exercise, Settled
from scenes.engine.steps import Question, Step
from scenes.table.maths.answering import Reply, Request

# Gives the step that asks for a try. It is also given the one before it.
Asking = Callable[[Attempt, Step | None], Question[Reply]]


def try_sum(
    exercise: Exercise,
    attempt: Attempt,
    question: Asking,
    keep: Callable[[Attempt], None],
    is_timed: bool,
) -> Generator[Step, None, Settled | None]:
    """Asks until it is right or the tries are spent. None: the child wants another move.

    `keep` saves the tries so far. A sum that was on the screen before a reload is not timed.
    """
    asked: Question[Reply] | None = None
    while True:
        keep(attempt)
        asked = question(attempt, asked)
        reply = yield from asked.ask()
        if reply is Request.ANOTHER_MOVE:
            return None
        if reply is Request.HELP:
            attempt = attempt._replace(helped=True)
        elif reply != exercise.sum.answer:
            attempt = attempt.missed(reply)
        if reply == exercise.sum.answer or attempt.is_spent:
            seconds = asked.lived if is_timed and attempt.is_fresh else None
            return Settled(exercise, attempt, asked.app.today(), seconds=seconds)

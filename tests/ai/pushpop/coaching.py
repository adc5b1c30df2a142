"""The coach's answers in one call, where a screen asks for them piece by piece."""

from ai.pushpop.coach.hints import move_hint, throw_hint
from ai.pushpop.coach.review import reviewing


def hint(view):
    return move_hint(view) if view.moves else throw_hint(view)


def review(*arguments, **options):
    *_, finished = reviewing(*arguments, **options)
    return finished

"""Short ways to a chest, and to a child who knows some facts."""

from dataclasses import replace
from datetime import timedelta
from random import Random

from game.chest.fitting import exercise_for, nearest_topic
from game.core.session import Seat
from game.maths.attempt import Attempt
from game.maths.facts import FACTS
from game.maths.sums import Answer
from game.maths.topics import topic_named
from game.progress.exercise import Settled
from game.starhunt.rules import Rules
from scenes.starhunt.games import new_session, resume
from tests.scenes.driver import TODAY


def answered(player, fact, days_ago=0, is_right=True, seconds=None):
    attempt = Attempt() if is_right else Attempt((Answer(fact.sum.result + 1),))
    exercise = exercise_for(nearest_topic(fact), fact.sum)
    return Settled(exercise, attempt, TODAY - timedelta(days_ago), seconds=seconds).record(player)


def part_way(game):
    """The child knows most small facts, and fewer of the large ones."""

    rng = Random(1)

    def learn(player):
        for fact in FACTS:
            ease = rng.random() + 0.75 - min(fact.second, fact.sum.result, 12) / 11
            for days_ago in (2, 1)[: (ease > 0.25) + (ease > 0.4)]:
                player = answered(player, fact, days_ago, seconds=3 if ease > 0.9 else 9)
            if 0.15 < ease < 0.25:
                player = answered(player, fact, is_right=False)
        return player

    game.app.change_player(learn)


def at_a_chest(game, topic, shared=False, friend=None):
    """After a game of Star Hunt whose moves were made off the screen."""
    other = Seat(player=friend) if shared else Seat("calculator")
    session = new_session(game.app, Rules(topic_named(topic), own_goal=3), other, seed=1).after()
    while not session.is_over:
        seat = session.waiting[0]
        view = session.rulebook.view(session.state, None)
        session = session.after([(seat, session.rulebook.options(view, seat)[0])])
    for seat in session.people:
        session = replace(session, work=session.work.booking(seat, len(session.events) - 1))
    game.app.stack.reset(resume(game.app, session))
    game.until(lambda: game.where.startswith("chest"))
    game.settle()

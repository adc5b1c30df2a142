"""Fits topics, facts and games to each other."""

from collections.abc import Collection
from functools import lru_cache

from game.maths.cards import DIVIDE, MULTIPLY, Op
from game.maths.exact import AnySum, ExactSum
from game.maths.facts import Fact, facts_of, is_of_facts
from game.maths.numbers import Number
from game.maths.topics import TABLES, TOPICS, Topic, topic_named, topic_of_tables
from game.progress.exercise import Exercise

# A topic for children of this age may bring back any fact.
_OLD_ENOUGH = 8


def topic_for_race(operations: Collection[Op], goal: int) -> Topic:
    """What a Race with these cards and this goal practises."""
    if MULTIPLY in operations or DIVIDE in operations:
        return topic_named("times-2-3-4-5" if goal <= 100 else "times-all")
    return TOPICS["mixed-10" if goal <= 10 else "mixed-20" if goal <= 20 else "ones-100"]


def suits(fact: Fact, topic: Topic) -> bool:
    """Whether a child of this topic may be asked the fact: no later operation, and no larger."""
    if topic.ages[0] >= _OLD_ENOUGH:
        return True
    return fact.op <= max(topic.operations) and _largest(fact.sum) <= _reach(topic)


def topic_holding(fact: Fact, preferred: Topic) -> Topic | None:
    """The child's own topic if that will do, else the fact's table, else the earliest that does."""
    table = fact.second if fact.op is DIVIDE else fact.first
    is_of_a_table = fact.op in (MULTIPLY, DIVIDE) and table in TABLES
    tables = [topic_of_tables(fact.op is DIVIDE, frozenset([table]))] if is_of_a_table else []
    topics = filter(is_of_facts, (preferred, *tables, *TOPICS.values()))
    return next((topic for topic in topics if fact in facts_of(topic)), None)


def nearest_topic(fact: Fact) -> Topic:
    """For a fact that no topic holds, such as 1 × 7."""
    return TOPICS[("add-20", "subtract-20", "times-all", "divide-all")[fact.op]]


def exercise_for(topic: Topic, sum_: AnySum) -> Exercise:
    """A chest's sum, which may be from outside its topic. Nothing in view gives it away."""
    if isinstance(sum_, ExactSum) and topic.holds(sum_):
        return Exercise.of(topic, sum_)
    operations = tuple(sorted({*topic.operations, sum_.card.op}))
    # As wide a box as most answers need, so that its width tells little.
    return Exercise(sum_, operations, max(100, 10 ** len(str(_largest(sum_)))))


def _largest(sum_: AnySum) -> Number:
    return max(sum_.score, sum_.card.number, sum_.result)


@lru_cache(maxsize=32)
def _reach(topic: Topic) -> Number:
    return max(map(_largest, topic.sums))

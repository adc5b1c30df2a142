"""Chooses the sums that a child needs most."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from itertools import chain
from random import Random

from game.chest.fitting import suits
from game.core.chance import pick, shuffled
from game.core.chest import LOCKS
from game.journey.own_topics import own_facts
from game.maths.exact import AnySum, ExactSum
from game.maths.facts import Fact, fact_of, facts_of, is_of_facts
from game.maths.topics import Topic
from game.progress.facts import Standing, due_facts, last_right, standing
from game.progress.player import Player

# A sum that a game has asked this many times has had its turn.
_OFTEN = 2


def chest_sums(
    player: Player,
    topic: Topic,
    missed: Sequence[AnySum],
    today: date,
    rng: Random,
    keeps_to_own_topics: bool = False,
    keeps_to_topic: bool = False,
    *,
    asked: Iterable[AnySum] = (),
    promised: ExactSum | None = None,
) -> tuple[AnySum, ...]:
    """Those missed in this game, then those that are due, then the topic's. None comes twice.

    What the game `asked` often comes last of the topic's. A sum that was `promised`, as a stop's
    label is, has a lock kept for it, unless the game asked it or the child knows it.
    """
    times = Counter(map(_identity, asked))
    unasked = [promised] if promised and not times[_identity(promised)] else []
    owed = [sum_ for sum_ in unasked if not _knows(player, sum_)]
    asking, due = facts_of(topic), due_facts(player, today)
    if keeps_to_topic:
        due = [fact for fact in due if fact in asking]
    elif keeps_to_own_topics:
        met = own_facts(player).union(asking)
        due = [fact for fact in due if fact in met]
    else:
        due = [fact for fact in due if suits(fact, topic)]
    others = sorted(shuffled(topic.sums, rng), key=lambda sum_: times[_identity(sum_)] >= _OFTEN)
    least_known = _least_known_first(player, topic, today, rng)
    facts = chain(due, sorted(least_known, key=lambda fact: times[fact] >= _OFTEN))
    of_facts = (pick(asking[fact], rng) if fact in asking else fact.sum for fact in facts)
    chosen: dict[object, AnySum] = {}
    for sum_ in chain(missed[: LOCKS - 1], owed, missed, of_facts, others):
        chosen.setdefault(_identity(sum_), sum_)
        if len(chosen) == LOCKS:
            break
    return tuple(chosen.values())


def golden_sums(
    player: Player, topic: Topic, today: date, wanted: ExactSum | None = None
) -> tuple[ExactSum, ...]:
    """For the sky: any sum that the child asked for, then the topic's facts that are due."""
    asking, first = facts_of(topic), [wanted] if wanted else []
    due = (asking[fact] for fact in due_facts(player, today) if fact in asking)
    # Where a fact has two sums, they take turns by the day.
    return *first, *(sums[today.toordinal() % len(sums)] for sums in due if wanted not in sums)


def need(player: Player, fact: Fact, today: date) -> tuple[int, date]:
    """The lower, the more use it is to ask a fact that is not due.

    First the unseen, then those that lack only another day, then the longest unasked.
    """
    stands, last = standing(player, fact), last_right(player, fact) or date.min
    if stands is Standing.UNSEEN:
        return 0, last
    return (1 if stands is Standing.LEARNING and last != today else 2), last


def _identity(sum_: AnySum) -> Fact | AnySum:
    return fact_of(sum_) or sum_


def _knows(player: Player, sum_: AnySum) -> bool:
    fact = fact_of(sum_)
    return fact is not None and standing(player, fact) in (Standing.KNOWN, Standing.QUICK)


def _least_known_first(player: Player, topic: Topic, today: date, rng: Random) -> Iterator[Fact]:
    facts = shuffled(facts_of(topic), rng) if is_of_facts(topic) else []
    yield from sorted(facts, key=lambda fact: need(player, fact, today))

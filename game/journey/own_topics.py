"""A child's own topics: those that the journey has taught them so far."""

from collections.abc import Sequence

from game.journey.starting import journey_of
from game.journey.stops import STOPS, first_stop_of, stops_of, world_of
from game.journey.travel import next_stop, visit_to
from game.maths.facts import Fact, facts_of, is_of_facts
from game.maths.topics import Topic
from game.progress.player import Player

_FEWEST_NEAR = 4


def own_topics(player: Player) -> tuple[Topic, ...]:
    """Those of the Star Hunt stops behind the balloon, in the journey's order.

    The stop that the balloon waits at counts once it has been played, or if it is the first.
    """
    journey = journey_of(player)
    here = next_stop(journey)
    met = STOPS[: here.place + bool(visit_to(journey, here).tries)] or STOPS[:1]
    return tuple(dict.fromkeys(stop.topic for stop in met if stop.hunt))


def own_facts(player: Player) -> frozenset[Fact]:
    topics = filter(is_of_facts, own_topics(player))
    return frozenset(fact for topic in topics for fact in facts_of(topic))


def latest_fact_topics(player: Player) -> tuple[Topic, ...]:
    """The topics of single facts that the child has reached, the furthest first.

    A world counts from its first stop, and so does a topic that was chosen under Games.
    """
    first_here = stops_of(next_stop(journey_of(player)).world)[0]
    reached = {*own_topics(player), first_here.topic, player.preferences.topic}
    topics = sorted(filter(is_of_facts, reached), key=lambda topic: topic.id)
    return tuple(sorted(topics, key=lambda topic: -first_stop_of(topic).place))


def near_topics(topics: Sequence[Topic]) -> Sequence[Topic]:
    """Of a child's own, those at their level: the latest world's, and more if it has few."""
    world = world_of(topics[-1])
    return topics[-max(_FEWEST_NEAR, sum(world_of(topic) is world for topic in topics)) :]

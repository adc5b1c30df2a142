"""Today's flight: three short games on what a child needs most, and then the daily puzzle."""

from collections.abc import Sequence, Set
from dataclasses import replace
from datetime import date

from game.core.chance import shuffled, stream
from game.journey.own_topics import near_topics, own_facts, own_topics
from game.journey.starting import journey_of
from game.journey.stops import world_of
from game.journey.travel import is_complete, next_stop, visit_to
from game.maths.exact import ExactSum
from game.maths.facts import Fact, facts_of, is_of_facts
from game.maths.topics import Topic
from game.progress.facts import due_facts
from game.progress.journey import FLIGHT_GAMES, Flight
from game.progress.player import Player, SkillRecord
from game.progress.weeks import monday_of
from game.starhunt.chance import MAX_DUE
from game.starhunt.rules import Rules

# The puzzle is the last.
LEGS = FLIGHT_GAMES + 1
_GOAL = 3
# Misses among a topic's last ten answers.
_WEAK_AT, _STRUGGLING_AT = 3, 5
_LOSSES_TO_STRUGGLE = 2


def games_flown(player: Player, today: date) -> tuple[Topic, ...]:
    flight = player.journey.flight
    return flight.topics if flight and flight.day == today else ()


def legs_done(player: Player, today: date) -> int:
    """From 0 to `LEGS`. A daily puzzle that was solved beforehand counts after the games."""
    games = len(games_flown(player, today))
    return LEGS if games == FLIGHT_GAMES and player.daily_coins(today) else games


def is_called_for(player: Player, today: date) -> bool:
    """Whether Play leads to the flight, and not to the map."""
    if not _has_played_before(player, today):
        return False
    if done := legs_done(player, today):
        return done < LEGS
    lapses = (player.facts[fact].lapse for fact in _own_due_facts(player, today))
    has_old_misses = any(lapse and lapse.day != today for lapse in lapses)
    return has_old_misses or _is_struggling(player) or is_complete(journey_of(player))


def flight_topics(player: Player, today: date, begun: Topic | None = None) -> tuple[Topic, ...]:
    """Of today's games: those flown, any that is `begun`, and then those that are needed most."""
    topics = [*games_flown(player, today), *([begun] if begun else [])]
    own, due = own_topics(player), _own_due_facts(player, today)
    due = due.difference(facts_of(begun) if begun else ())
    while len(topics) < FLIGHT_GAMES:
        topics.append(_most_needed(player, own, due, topics))
        due = due.difference(facts_of(topics[-1]))
    return tuple(topics[:FLIGHT_GAMES])


def flight_rules(topic: Topic) -> Rules:
    return Rules(topic, own_goal=_GOAL)


def example_for(topic: Topic, today: date, leg: int) -> ExactSum:
    """A sum that stands for a game of the flight: one of the topic's larger half."""
    sums = [sum_ for sum_ in topic.sums if sum_.card.number]
    sums.sort(key=lambda sum_: max(sum_.score, sum_.result, sum_.card.number))
    larger = shuffled(sums[len(sums) // 2 :], stream(today.toordinal(), "example", topic.id))
    return larger[leg]


def record_flown(player: Player, topic: Topic, today: date) -> Player:
    """Counts a finished game, on the day that it ends."""
    flight = Flight(today, (*games_flown(player, today), topic)[:FLIGHT_GAMES])
    return replace(player, journey=player.journey._replace(flight=flight))


def _most_needed(
    player: Player, own: Sequence[Topic], due: Set[Fact], taken: Sequence[Topic]
) -> Topic:
    near = near_topics(own)

    def due_in(topic: Topic) -> int:
        return len(due & facts_of(topic).keys()) if is_of_facts(topic) else 0

    def weakness(topic: Topic) -> int:
        # An early topic of single facts comes back when one of them is due, and not otherwise.
        misses = _misses(player, topic) if topic in near or not is_of_facts(topic) else 0
        return misses if misses >= _WEAK_AT else 0

    def need(topic: Topic) -> tuple[int, ...]:
        count, answers = due_in(topic), player.topics.get(topic, SkillRecord()).answers
        # One table serves its due facts better than all the tables do.
        narrowness = -len(topic.sums) if count else 0
        by_facts = min(count, MAX_DUE), narrowness, count
        by_level = world_of(topic) is world_of(own[-1]), -answers, own.index(topic)
        return -taken.count(topic), *by_facts, weakness(topic), *by_level

    return max((each for each in own if each in near or due_in(each) or weakness(each)), key=need)


def _own_due_facts(player: Player, today: date) -> frozenset[Fact]:
    due = due_facts(player, today)
    return own_facts(player).intersection(due) if due else frozenset()


def _misses(player: Player, topic: Topic) -> int:
    return player.topics.get(topic, SkillRecord()).recent.count("0")


def _is_struggling(player: Player) -> bool:
    journey = journey_of(player)
    is_losing = visit_to(journey, next_stop(journey)).losses >= _LOSSES_TO_STRUGGLE
    near = near_topics(own_topics(player))
    return is_losing or any(_misses(player, topic) >= _STRUGGLING_AT for topic in near)


def _has_played_before(player: Player, today: date) -> bool:
    """A save has no first day, so this looks for any trace of another."""
    days = {miss.day for miss in player.misses}
    days |= {each.day for each in (player.daily, player.journey.flight) if each}
    for rights, _count, lapse in player.facts.values():
        days |= {each.day for each in (*rights, lapse) if each}
    return bool(days - {today} or player.weeks.keys() - {monday_of(today)})

"""Right answers earn coins, but sums that are far too easy for a child earn few."""

from datetime import date

from game.chest.fitting import topic_for_race
from game.journey.starting import journey_of
from game.journey.stops import world_of
from game.journey.travel import next_stop
from game.journey.world import World
from game.maths.exact import AnySum
from game.maths.facts import fact_of
from game.maths.topics import Topic
from game.progress.exercise import Settled
from game.progress.facts import due_facts
from game.progress.player import Player, SkillRecord

WORLDS_BEHIND = 2
EASY_COINS = 1
# After this many right answers in an easy topic, only its chests pay.
REPLAYED_FROM = 30
# Of the last ten answers. With as many, a topic is not easy, wherever it is taught.
_MISSES_IF_HARD = 3
_LARGEST_EARLY = 100


def priced(settled: Settled, player: Player, topic: Topic | None, in_chest: bool) -> Settled:
    """With the most that it may earn this player. `topic` is the game's, if it has a chest."""
    if not _is_too_easy(player, settled, topic):
        return settled
    is_replayed = topic is not None and _record(player, topic).right >= REPLAYED_FROM
    return settled._replace(most_coins=0 if is_replayed and not in_chest else EASY_COINS)


def _is_too_easy(player: Player, settled: Settled, topic: Topic | None) -> bool:
    exercise, here = settled.exercise, next_stop(journey_of(player))
    if topic and (topic == here.topic or _is_hard(player, topic)):
        return False
    taught_in = world_of(exercise.topic) if exercise.topic else _world_of_sum(exercise.sum)
    is_far_behind = here.world.place - taught_in.place >= WORLDS_BEHIND
    return is_far_behind and not _needs_practice(player, exercise.sum, settled.day)


def _world_of_sum(sum_: AnySum) -> World:
    """For the Race, Rummy 21 and the puzzles, whose sums belong to no topic."""
    largest = int(max(sum_.score, sum_.result))
    if largest > _LARGEST_EARLY:
        return World.AURORA
    return world_of(topic_for_race([sum_.card.op], largest))


def _is_hard(player: Player, topic: Topic) -> bool:
    return _record(player, topic).recent.count("0") >= _MISSES_IF_HARD


def _needs_practice(player: Player, sum_: AnySum, today: date) -> bool:
    was_missed = any(miss.day == today and miss.sum == sum_ for miss in player.misses)
    return was_missed or fact_of(sum_) in due_facts(player, today)


def _record(player: Player, topic: Topic) -> SkillRecord:
    return player.topics.get(topic, SkillRecord())

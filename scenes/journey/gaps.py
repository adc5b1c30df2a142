"""Plays a gap in a picture of facts."""

from collections.abc import Iterator, Sequence

from game.chest.choosing import need
from game.chest.fitting import nearest_topic, topic_holding
from game.core.chest import LOCKS, Chest
from game.core.session import Seat
from game.journey.own_topics import latest_fact_topics
from game.journey.stops import world_of
from game.maths.cards import Op
from game.maths.exact import CardKind, ExactCard, ExactSum
from game.maths.facts import FACTS, Fact, fact_in_cell, fact_of, facts_of
from game.maths.topics import Topic
from game.progress.exercise import Settled
from game.progress.facts import Standing, standing
from game.starhunt.rules import Rules
from scenes.engine.app import App
from scenes.engine.steps import Step
from scenes.starhunt.games import start_game
from scenes.table.characters import FRIEND, own_rider
from scenes.table.chest.opening import Opening
from scenes.table.rewards.celebrate import celebrate
from scenes.table.scene import TableScene

FILLED = Standing.KNOWN, Standing.QUICK


def sum_in_cell(op: Op, row: int, column: int) -> ExactSum:
    """With the row's number first, where a fact can be written both ways."""
    if op.raises:
        return ExactSum(row, ExactCard(column, CardKind(op)))
    return fact_in_cell(op, row, column).sum


def next_gap(app: App, facts: Sequence[Fact]) -> Fact | None:
    """The one most worth playing: a miss, or else one of the furthest topic that has a gap.

    In a topic that the child has left behind, the big sums come first.
    """
    player, topics = app.player, latest_fact_topics(app.player)
    own = [facts_of(topic) for topic in topics]

    def order(fact: Fact) -> tuple[object, ...]:
        is_missed = standing(player, fact) is Standing.MISSED
        behind = next((place for place, held in enumerate(own) if fact in held), len(own))
        has_game = behind < len(own) or topic_holding(fact, topics[0]) is not None
        size = fact.first + fact.second if 0 < behind < len(own) else 0
        return not is_missed, behind, not has_game, need(player, fact, app.today()), -size

    gaps = [fact for fact in facts if standing(player, fact) not in FILLED]
    return min(gaps, key=order, default=None)


def play_gap(app: App, sum_: ExactSum) -> None:
    """As a golden star and in that game's chest. A fact that no topic holds gets only a chest."""
    fact, preferences = fact_of(sum_), app.player.preferences
    assert fact
    if topic := _topic_for(fact, latest_fact_topics(app.player)):
        bot = "buddy" if preferences.hunt_opponent == FRIEND else preferences.hunt_opponent
        wanted = sum_ if topic.holds(sum_) else facts_of(topic)[fact][0]
        start_game(app, Rules(topic), Seat(bot), wanted)
    else:
        app.stack.push(TableScene(app, _open_chest(app, sum_, fact)))


def _topic_for(fact: Fact, own: Sequence[Topic]) -> Topic | None:
    return topic_holding(fact, next((each for each in own if fact in facts_of(each)), own[0]))


def _open_chest(app: App, sum_: ExactSum, fact: Fact) -> Iterator[Step]:
    """Of the fact and its neighbours, with those that are gaps too first. A reload loses it."""
    before, topic = app.player, nearest_topic(fact)

    def order(other: Fact) -> tuple[bool, int]:
        distance = abs(other.first - fact.first) + abs(other.second - fact.second)
        return standing(before, other) in FILLED, distance

    def keep(_chest: Chest | None, settled: Settled | None) -> None:
        if settled:
            app.change_player(settled.record)

    others = [each for each in FACTS if each.op is fact.op and each != fact]
    gameless = sorted((each for each in others if not topic_holding(each, topic)), key=order)
    chest = Chest(0, topic, (sum_, *(each.sum for each in gameless[: LOCKS - 1])))
    yield from Opening(app, own_rider(before), world_of(topic), chest, keep).steps()
    app.stack.pop()
    celebrate(app, before)

"""Plays a gap in a picture of facts."""

from collections.abc import Iterator, Sequence

from game.chest.choosing import need
from game.chest.fitting import nearest_topic, topic_holding
from game.core.chest import LOCKS, Chest
from game.core.session import Seat
from game.journey.stops import world_of
from game.maths.cards import Op
from game.maths.exact import CardKind, ExactCard, ExactSum
from game.maths.facts import FACTS, Fact, fact_in_cell, fact_of, facts_of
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
    """The one most worth playing: a miss, or else one of the child's own topic."""
    player, own = app.player, facts_of(app.player.preferences.topic)

    def order(fact: Fact) -> tuple[object, ...]:
        is_missed = standing(player, fact) is Standing.MISSED
        has_game = topic_holding(fact, player.preferences.topic) is not None
        return not is_missed, fact not in own, not has_game, need(player, fact, app.today())

    gaps = [fact for fact in facts if standing(player, fact) not in FILLED]
    return min(gaps, key=order, default=None)


def play_gap(app: App, sum_: ExactSum) -> None:
    """As a golden star and in that game's chest. A fact that no topic holds gets only a chest."""
    fact, preferences = fact_of(sum_), app.player.preferences
    assert fact
    if topic := topic_holding(fact, preferences.topic):
        bot = "buddy" if preferences.hunt_opponent == FRIEND else preferences.hunt_opponent
        wanted = sum_ if topic.holds(sum_) else facts_of(topic)[fact][0]
        start_game(app, Rules(topic), Seat(bot), wanted)
    else:
        app.stack.push(TableScene(app, _open_chest(app, sum_, fact)))


def _open_chest(app: App, sum_: ExactSum, fact: Fact) -> Iterator[Step]:
    """Of the fact and its neighbours, with those that are gaps too first."""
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

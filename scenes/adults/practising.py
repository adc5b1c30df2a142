"""Hands the device from an adult to their child, in a game that brings back one sum."""

from collections.abc import Callable
from functools import partial

from game.core.session import Seat
from game.maths.exact import AnySum, CardKind, ExactCard, ExactSum
from game.maths.facts import fact_of
from game.maths.topics import TOPICS
from game.progress.player import Player
from game.starhunt.rules import Rules
from scenes.engine.app import App
from scenes.journey.gaps import play_gap
from scenes.starhunt.chosen import FIRST_RIVAL
from scenes.starhunt.games import start_game


def practice_of(app: App, player: Player, sum_: AnySum) -> Callable[[], None] | None:
    """None for a sum that only the Race asks, as that cannot be dealt to order."""
    if not isinstance(sum_, ExactSum):
        if sum_.remainder:
            return None
        sum_ = ExactSum(sum_.score, ExactCard(sum_.card.number, CardKind(sum_.card.op)))
    if fact_of(sum_):
        return partial(_hand_over, app, player, partial(play_gap, app, sum_))
    for topic in (player.preferences.topic, *player.topics, *TOPICS.values()):
        if topic.holds(sum_):
            start = partial(start_game, app, Rules(topic), Seat(FIRST_RIVAL), sum_)
            return partial(_hand_over, app, player, start)
    return None


def _hand_over(app: App, player: Player, start: Callable[[], None]) -> None:
    """The adult's pages close, so that the child does not come back to them."""
    app.player = app.saves.choose_player(player.id)
    app.stack.reset()
    start()

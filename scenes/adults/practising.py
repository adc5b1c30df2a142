"""Hands the device from an adult to their child, in a game that practises one sum."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.core.session import Seat
from game.maths.exact import AnySum, CardKind, ExactCard, ExactSum, as_whole
from game.maths.facts import fact_of
from game.maths.skills import skill_of
from game.maths.topics import TOPICS
from game.progress.player import Player
from game.progress.report import LADDER
from game.pushpop.rules import PRESETS
from game.starhunt.rules import Rules
from scenes.engine.app import App
from scenes.engine.i18n import _
from scenes.journey.gaps import play_gap
from scenes.pushpop.games import start_game as start_race
from scenes.starhunt.chosen import FIRST_RIVAL
from scenes.starhunt.games import start_game


class Practice(NamedTuple):
    label: str
    start: Callable[[], None]


def practice_of(app: App, player: Player, sum_: AnySum) -> Practice | None:
    """A Race cannot be dealt to order, so it only asks sums of the same kind."""
    if start := _hunt_with(app, sum_, player):
        label = _("Practise it now")
    elif start := _race_like(app, sum_, player):
        label = _("Practise in the Race")
    else:
        return None
    return Practice(label, partial(_hand_over, app, player, start))


def _hunt_with(app: App, sum_: AnySum, player: Player) -> Callable[[], None] | None:
    if not isinstance(sum_, ExactSum):
        if sum_.remainder:
            return None
        sum_ = ExactSum(sum_.score, ExactCard(sum_.card.number, CardKind(sum_.card.op)))
    if fact_of(sum_):
        return partial(play_gap, app, sum_)
    for topic in (player.preferences.topic, *player.topics, *TOPICS.values()):
        if topic.holds(sum_):
            return partial(start_game, app, Rules(topic), Seat(FIRST_RIVAL), sum_)
    return None


def _race_like(app: App, sum_: AnySum, player: Player) -> Callable[[], None] | None:
    """The smallest that has the kind of sum."""
    whole = as_whole(sum_)
    for rules in (PRESETS[name] for name in LADDER):
        if whole and player.preferences.does_maths and skill_of(whole) in rules.skills:
            return partial(start_race, app, rules, (Seat(bot="buddy"),))
    return None


def _hand_over(app: App, player: Player, start: Callable[[], None]) -> None:
    """The adult's pages close, so that the child does not come back to them."""
    app.player = app.saves.choose_player(player.id)
    app.stack.reset()
    start()

"""What the host of a room can choose for Star Hunt."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from ai.starhunt.catalog import STEADY_BOTS
from game.maths.topics import Topic
from game.rooms.values import Setup
from game.starhunt.rules import Twist, fitted, twists_for
from scenes.engine.app import App
from scenes.engine.cycling import after
from scenes.engine.i18n import _
from scenes.starhunt.topic_picker import TopicPicker
from scenes.starhunt.twists import twist_name
from scenes.table.characters import character
from scenes.table.room.options import Row
from scenes.table.topic_words import topic_name


def summary(setup: Setup) -> str:
    twists = [twist_name(twist) for twist in Twist if twist in setup.hunt.twists]
    return " · ".join([_("Star Hunt"), topic_name(setup.hunt.topic), *twists])


def rows(setup: Setup) -> Iterator[Row]:
    rules = setup.hunt
    yield Row("topic", _("Which sums?"), topic_name(rules.topic), partial(_pick_topic, setup))
    for twist in twists_for(rules.topic):
        flipped = setup._replace(hunt=replace(rules, twists=rules.twists ^ {twist}))
        yield Row(twist.value, twist_name(twist), twist in rules.twists, flipped)
    bot = after(setup.bot_name, STEADY_BOTS)
    yield Row("bots", _("Bots"), character(setup.bot_name).name, setup._replace(bot=bot))


def _pick_topic(setup: Setup, app: App, change: Callable[[Setup], None]) -> TopicPicker:
    def choose(topic: Topic) -> None:
        change(setup._replace(hunt=fitted(topic, setup.hunt.twists)))

    return TopicPicker(app, setup.hunt.topic, choose)

"""What the host of a room can choose for PushPop."""

from collections.abc import Iterator

from game.pushpop.rules import PRESETS
from game.rooms.values import Setup
from scenes.engine.cycling import after
from scenes.engine.i18n import _
from scenes.pushpop.presets import OFFERS, preset_name, start_to_goal
from scenes.table.characters import STEADY_BOTS, title_of
from scenes.table.room.options import Row


def summary(setup: Setup) -> str:
    rules = setup.rules
    return preset_name(rules.preset) if rules.preset in OFFERS else start_to_goal(rules)


def rows(setup: Setup) -> Iterator[Row]:
    rules = PRESETS[after(setup.rules.preset, list(OFFERS))]
    yield Row("preset", _("Numbers"), summary(setup), setup._replace(rules=rules))
    bot = after(setup.bot_name, STEADY_BOTS)
    yield Row("bots", _("Bots"), title_of(setup.bot_name), setup._replace(bot=bot))

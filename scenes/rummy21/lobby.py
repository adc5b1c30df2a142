"""What the host of a room can choose for Rummy 21."""

from collections.abc import Iterator

from ai.rummy21.catalog import BUILT_IN
from game.rooms.values import Setup
from scenes.engine.cycling import after
from scenes.engine.i18n import _, ngettext
from scenes.rummy21.sitters import MANNERS
from scenes.table.room.options import Row

_DEALS = (1, 3, 5, 10, 20)


def summary(setup: Setup) -> str:
    deals = ngettext("{count} deal", "{count} deals", setup.deals).format(count=setup.deals)
    return f"{_('Rummy 21')} · {deals}"


def rows(setup: Setup) -> Iterator[Row]:
    yield Row(
        "deals", _("Deals"), str(setup.deals), setup._replace(deals=after(setup.deals, _DEALS))
    )
    manner = _(MANNERS.get(setup.bot_name, MANNERS["plain"]).title)
    yield Row("bots", _("Bots"), manner, setup._replace(bot=after(setup.bot_name, list(BUILT_IN))))

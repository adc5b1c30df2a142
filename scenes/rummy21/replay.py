"""Shows recorded deals, with every hand open."""

from collections.abc import Iterator, Sequence

from game.rummy21.record import Record
from game.rummy21.rulebook import retrace
from scenes.engine.app import App
from scenes.engine.i18n import _
from scenes.engine.steps import Step
from scenes.rummy21.presenter import RummyPresenter
from scenes.rummy21.scores import MatchOver
from scenes.rummy21.sitters import bot_sitter
from scenes.rummy21.table import Table
from scenes.table.characters import drawable_name, told_apart
from scenes.table.feed import Recording
from scenes.table.runner import run
from scenes.table.scene import TableScene


def replay(app: App, records: Sequence[Record]) -> TableScene:
    """Points add up for as long as the same players sit at the table."""

    def script() -> Iterator[Step]:
        table, last_players = _table(app, records[0].players), records[0].players
        for number, (players, deal) in enumerate(records):
            if players != last_players:
                table, last_players = _table(app, players), players
                table.won = ((),) * number
            table.length = len(records)
            yield from run(RummyPresenter(table, Recording(*retrace(deal))))
        app.stack.replace(MatchOver(table, again, again_label=_("Watch again")))

    def again() -> None:
        app.stack.replace(replay(app, records))

    return TableScene(app, script())


def _table(app: App, players: Sequence[str]) -> Table:
    # Of "path/to/file.py:Bold", the class is the name.
    sitters = [
        bot_sitter(name, seat)._replace(name=drawable_name(name.rpartition(":")[2], seat))
        for seat, name in enumerate(players)
    ]
    return Table(app, told_apart(sitters), None)

"""Shows recorded games one after another, each with its result."""

from collections.abc import Iterator, Sequence

from game.pushpop import play
from game.pushpop.record import Record
from game.pushpop.state import Game
from scenes.engine.app import App
from scenes.engine.dialog import Choice
from scenes.engine.i18n import _
from scenes.engine.steps import Step
from scenes.pushpop.board import Table
from scenes.pushpop.choosing import ShowChoice
from scenes.pushpop.dealing import Dealing
from scenes.pushpop.result import Result
from scenes.pushpop.scene import TableScene
from scenes.pushpop.showing import show_move
from scenes.pushpop.watching import before_each_trick, show_throws
from scenes.table.characters import CHARACTERS, bot_rider, distinct, drawable_name
from sprites.widgets import icons


def replay(app: App, records: Sequence[Record], index: int = 0) -> TableScene:
    def show(other: int) -> None:
        app.stack.replace(replay(app, records, other % len(records)))

    def script() -> Iterator[Step]:
        table = _table(app, records[index])
        yield from _retold(table, records[index].game)
        label = _("Next game") if len(records) > 1 else _("Watch again")
        app.stack.replace(
            Result(table, records[index].game, lambda: show(index + 1), again_label=label)
        )

    skip = Choice("next-game", _("Next game"), lambda: show(index + 1), icons.onward)
    return TableScene(app, script(), [skip] if len(records) > 1 else [])


def _table(app: App, record: Record) -> Table:
    riders = []
    for seat, name in enumerate(record.players):
        rider = bot_rider(name, seat)
        # Of "path/to/file.py:Bold", the class is the name.
        own_name = drawable_name(name.rpartition(":")[2], seat)
        riders.append(rider if name in CHARACTERS else rider._replace(name=own_name))
    return Table(app, distinct(riders), None, open_hands=True)


def _retold(table: Table, finished: Game) -> Iterator[Step]:
    for game, trick in zip(before_each_trick(finished), finished.history, strict=True):
        if not game.thrown:
            yield Dealing(table, game)
        yield from show_throws(table, game, trick.throws)
        revealed = play.throw(game, trick.throws)
        yield ShowChoice(table, revealed, trick.move, solved=True)
        yield from show_move(table, revealed, play.move(revealed, trick.move))

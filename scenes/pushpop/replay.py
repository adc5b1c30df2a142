"""Shows recorded games one after another, each with its result."""

from collections.abc import Iterator, Sequence

from game.pushpop.record import Record
from game.pushpop.rulebook import retrace
from game.pushpop.state import Game, Move
from scenes.engine.app import App
from scenes.engine.dialog import Choice
from scenes.engine.i18n import _
from scenes.engine.steps import Step
from scenes.pushpop.board import Board
from scenes.pushpop.presenter import PushPopPresenter
from scenes.pushpop.result import Result
from scenes.pushpop.sitters import world_for
from scenes.pushpop.watching import draw_open_hands
from scenes.table.characters import CHARACTERS, bot_rider, drawable_name, told_apart
from scenes.table.feed import Recording, Update
from scenes.table.runner import run
from scenes.table.scene import TableScene
from scenes.table.stage.choosing import ShowChoice
from scenes.table.stage.revealing import Revealing
from scenes.table.stage.step import TrickStep
from scenes.table.stage.table import Table
from scenes.table.stage.throwing import Throwing
from sprites.engine.ui import Ui
from sprites.widgets import icons


def replay(app: App, records: Sequence[Record], index: int = 0) -> TableScene:
    def show(other: int) -> None:
        app.stack.replace(replay(app, records, other % len(records)))

    def script() -> Iterator[Step]:
        table = _table(app, records[index])
        yield from run(_Replaying(table, Recording(*retrace(records[index].game))))
        label = _("Next game") if len(records) > 1 else _("Watch again")
        app.stack.replace(
            Result(table, records[index].game, lambda: show(index + 1), again_label=label)
        )

    skip = Choice("next-game", _("Next game"), lambda: show(index + 1), icons.onward)
    return _ReplayScene(app, script(), [skip] if len(records) > 1 else [])


def _table(app: App, record: Record) -> Table:
    riders = []
    for seat, name in enumerate(record.players):
        rider = bot_rider(name, seat, len(record.players))
        # Of "path/to/file.py:Bold", the class is the name.
        own_name = drawable_name(name.rpartition(":")[2], seat)
        riders.append(rider if name in CHARACTERS else rider._replace(name=own_name))
    return Table(app, told_apart(riders), None, world=world_for(record.game.rules), is_raised=True)


class _ReplayScene(TableScene):
    """The hands stay open until the move is made."""

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        if isinstance(step := self.step, Throwing | Revealing | ShowChoice):
            ui.keep(self._draw_hands, step)

    def _draw_hands(self, ui: Ui, step: TrickStep) -> None:
        assert isinstance(step.game, Game)
        draw_open_hands(ui, step.layout(ui).body, step.table, step.game, None)


class _Replaying(PushPopPresenter):
    def show_move(self, update: Update[Game], move: Move) -> Iterator[Step]:
        yield ShowChoice(self.table, Board.of(update.before), move, solved=True)
        yield from super().show_move(update, move)

"""Shows recorded games of the Race."""

from collections.abc import Callable, Iterator, Sequence

from game.journey.world import World
from game.pushpop.record import Record
from game.pushpop.rulebook import retrace
from game.pushpop.state import Game, Move
from scenes.engine.app import App
from scenes.engine.steps import Step
from scenes.pushpop.board import Board
from scenes.pushpop.presenter import PushPopPresenter
from scenes.pushpop.result import Result
from scenes.pushpop.sitters import world_for
from scenes.table.feed import Recording, Update
from scenes.table.replaying import Replays
from scenes.table.scene import TableScene
from scenes.table.stage.choosing import ShowChoice
from scenes.table.stage.open_hands import draw_open_hands
from scenes.table.stage.revealing import Revealing
from scenes.table.stage.step import TrickStep
from scenes.table.stage.table import Table
from scenes.table.stage.throwing import Throwing
from sprites.engine.ui import Ui


def replay(app: App, records: Sequence[Record]) -> TableScene:
    return _Races(app, records).scene()


class _ReplayScene(TableScene):
    """The hands stay open until the move is made."""

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        if isinstance(step := self.step, Throwing | Revealing | ShowChoice):
            ui.keep(self._draw_hands, step)

    def _draw_hands(self, ui: Ui, step: TrickStep) -> None:
        draw_open_hands(ui, step.layout(ui).body, step.table, step.board, None)


class _Replaying(PushPopPresenter):
    def show_move(self, update: Update[Game], move: Move) -> Iterator[Step]:
        yield ShowChoice(self.table, Board.of(update.before), move, solved=True)
        yield from super().show_move(update, move)


class _Races(Replays[Game]):
    scene_type = _ReplayScene

    def world(self, game: Game) -> World:
        return world_for(game.rules)

    def presenter(self, table: Table, game: Game) -> _Replaying:
        table.is_raised = True
        return _Replaying(table, Recording(*retrace(game)))

    def result(self, table: Table, game: Game, again: Callable[[], None], label: str) -> Result:
        return Result(table, game, again, again_label=label)

"""Shows recorded games of Star Hunt, with both hands open before each throw."""

from collections.abc import Callable, Iterator, Sequence

from game.journey.stops import world_of
from game.journey.world import World
from game.starhunt.events import Dealt, Moved, Thrown
from game.starhunt.record import Record
from game.starhunt.rulebook import retrace
from game.starhunt.rules import SEATS
from game.starhunt.state import Game
from scenes.engine.app import App
from scenes.engine.steps import Step
from scenes.starhunt.board import HuntBoard
from scenes.starhunt.finale import Finale
from scenes.starhunt.flying import Flying
from scenes.starhunt.ghost import WouldHaveScored
from scenes.starhunt.playing import missed_move
from scenes.starhunt.result import HuntResult
from scenes.table.feed import Recording, Update
from scenes.table.replaying import Replays
from scenes.table.scene import TableScene
from scenes.table.stage.choosing import ShowChoice
from scenes.table.stage.dealing import Dealing
from scenes.table.stage.open_hands import OpenHands
from scenes.table.stage.presenter import StagePresenter
from scenes.table.stage.revealing import Revealing
from scenes.table.stage.table import Table
from scenes.table.stage.throwing import Throwing


def replay(app: App, records: Sequence[Record]) -> TableScene:
    return _Hunts(app, records).scene()


class _Replaying(StagePresenter[Game]):
    def board_of(self, game: Game) -> HuntBoard:
        return HuntBoard(game)

    def show(self, update: Update[Game]) -> Iterator[Step]:
        table, before, after = self.table, update.before, update.after
        match update.event:
            case Dealt():
                yield Dealing(table, HuntBoard(after))
            case Thrown(cards):
                # The marks need the height that a tall panel would take.
                yield OpenHands(table, HuntBoard(before), cards, is_raised=False)
                yield Throwing(table, HuntBoard(before), (False, False), SEATS, None)
                yield Revealing(table, HuntBoard(after), is_brisk=False)
            case Moved():
                move = after.history[-1].move
                yield ShowChoice(table, HuntBoard(before), move, solved=True)
                yield Flying(table, before, move, 0, False)
                if better := missed_move(before, move):
                    yield WouldHaveScored(table, before, move, better, False)
                if after.outcome:
                    yield Finale(table, after)


class _Hunts(Replays[Game]):
    def world(self, game: Game) -> World:
        return world_of(game.rules.topic)

    def presenter(self, table: Table, game: Game) -> _Replaying:
        return _Replaying(table, Recording(*retrace(game)))

    def result(self, table: Table, game: Game, again: Callable[[], None], label: str) -> HuntResult:
        return HuntResult(table, game, again, again_label=label)

"""What a class only watches: the deal, the throw, the flight and the last point."""

from game.starhunt.state import Game, Move
from scenes.classroom.hunt.board import ClassBoard, ClassHuntStep
from scenes.classroom.plates import RIM, face_of
from scenes.classroom.sums import draw_sum
from scenes.starhunt.finale import Finale
from scenes.starhunt.flying import Flying
from scenes.starhunt.layout import HuntLayout
from scenes.table.stage.dealing import Dealing
from scenes.table.stage.layout import Layout
from scenes.table.stage.revealing import Revealing
from scenes.table.stage.table import Table
from sprites.engine.shapes import plate
from sprites.engine.ui import Ui
from sprites.theme import PAPER
from sprites.widgets.captions import caption

# A class needs longer than one child to see what has happened.
_LINGER = 1.2
_HAND, _VERDICT = 92, 64


class ClassDeal(ClassHuntStep, Dealing):
    game: Game

    def __init__(self, table: Table, game: Game) -> None:
        super().__init__(table, ClassBoard(game._replace(sky=None)))

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        own = self.layout(ui)
        body, above = ui.box.inset(4).cut_bottom(_HAND, 4)
        super().draw_action(ui, own.with_room(above.cut_bottom(36)[0], body))


class ClassThrow(ClassHuntStep, Revealing):
    """Both cards turn over. `game` is from after the throw."""

    game: Game

    def __init__(self, table: Table, game: Game) -> None:
        super().__init__(table, ClassBoard(game))

    def chat(self) -> None:
        """A bubble would hide the marks."""

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        own = self.layout(ui)
        words = (
            own.beside_cards().inset(8, 0) if own.upright else own.body.inset(own.card_w * 2.4, 0)
        )
        super().draw_action(ui, own.with_room(words, own.body))


class ClassFlight(ClassHuntStep, Flying):
    """The balloon flies to its result. `game` is from before the move."""

    def __init__(self, table: Table, game: Game, move: Move) -> None:
        super().__init__(table, game, move)
        self.board = ClassBoard(*self.board)
        self.seconds = (self.seconds or 0) + _LINGER

    def draw_sum(self, ui: Ui, layout: HuntLayout, remark: str) -> None:
        rider, box = self.table.riders[self.move.target], layout.body.at_most(510, 76)
        plate(ui, box, PAPER, 18, rider.colour, RIM)
        face, line = box.inset(RIM + 2, RIM).cut_left(min(46, box.h - 2 * RIM))
        ui.put(face_of(rider, round(face.w)), face.centre)
        draw_sum(ui, line, self._sum, True)
        caption(ui, remark, layout.header, 16)


class ClassFinale(ClassHuntStep, Finale):
    def __init__(self, table: Table, game: Game) -> None:
        super().__init__(table, game)
        self.board = ClassBoard(game)
        self.seconds += _LINGER

    def height(self, seat: int) -> float:
        """Low enough for the winner's crown to show under the points."""
        return super().height(seat) / 3

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        own = self.layout(ui)
        body, above = ui.box.inset(8).cut_bottom(_VERDICT, 4)
        super().draw_action(ui, own.with_room(above.cut_bottom(36)[0], body))

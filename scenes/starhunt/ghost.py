"""A balloon's ghost flies to where a card would take it."""

from game.starhunt.rules import CACTUS
from game.starhunt.state import Game, Move, SkyMark
from scenes.engine.i18n import _, number
from scenes.engine.notation import sum_text
from scenes.starhunt.board import HuntBoard, HuntStep
from scenes.starhunt.kite import draw_plate, mark_name, string_in
from scenes.starhunt.layout import HuntLayout
from scenes.table.stage.aloft import Parts
from scenes.table.stage.applying import draw_solved
from scenes.table.stage.layout import Layout
from scenes.table.stage.table import Table
from sounds.cues import Cue
from sprites.characters.faces import Mood
from sprites.engine.effects import ripple
from sprites.engine.shapes import plate
from sprites.engine.tween import between, lerp, smooth
from sprites.engine.ui import Ui
from sprites.maths.equation import Term
from sprites.starhunt.marks import ghost
from sprites.theme import WHITE

_FLOWN = 0.45


class Ghost(HuntStep):
    """For a hint. The real balloons stay where they are."""

    name = "ghost"
    seconds = 3.0
    cues = ((_FLOWN, Cue.PICK),)

    def __init__(self, table: Table, board: HuntBoard, move: Move, is_last: bool = False) -> None:
        """`is_last`: every card has now been tried, and none lands."""
        super().__init__(table, board._replace(ghosts=(move.result,)))
        assert board.game.sky
        self.move, self._sum, self._is_last = move, board.game.sum_of(move), is_last
        self._worth = board.game.sky.worth_at(move.result)

    def remark(self) -> str:
        if self._worth:
            advice = _("Land theirs on a cactus!") if self._worth == CACTUS else ""
            return f"{mark_name(SkyMark(self.move.result, self._worth))}.\n{advice}".strip()
        nothing = _("Nothing hangs at {number}.").format(number=number(self.move.result))
        return f"{nothing}\n{_('Any card will do.') if self._is_last else _('Try another!')}"

    def narration(self) -> str:
        return f"{sum_text(*self._sum, True)}. {' '.join(self.remark().splitlines())}"

    def mood(self, seat: int) -> Mood:
        return Mood.THINKING

    def draw_action(self, ui: Ui, layout: Layout) -> None:
        assert isinstance(layout, HuntLayout)
        seat, result = self.move.target, self.move.result
        ui.keep(draw_solved, layout, self.table.riders[seat], self._sum, self.remark())
        string, size = string_in(layout), layout.mark_size
        x, y = mark_at = string.mark_at(result)
        # Beside a mark, so as not to hide it.
        outward = 1 if x > string.x else -1
        end = (x + outward * size * string.zoom * 0.62, y + size * 0.2) if self._worth else mark_at
        # Its envelope stays on the screen.
        end = end[0], max(end[1], size * 1.2)
        start = layout.rim(seat, self.board.height_of(seat))
        flown = smooth(self.at(0, _FLOWN))
        place = between(start, end, flown, size)
        ui.put(ghost(self.table.riders[seat], size), place, lerp(1.5, 1, flown), self.at(0, 0.15))
        if flown == 1:
            if not self._worth:
                draw_plate(ui, string.plate_at(y), number(result), 0, string.digits)
            plate(ui, string.plate_at(y).inset(-4), None, 14, WHITE, 4)
            ripple(ui, mark_at, size * 0.6, self.at(_FLOWN, 1.1))


class WouldHaveScored(Ghost):
    """After a move that missed. That move's balloon stays where it landed."""

    name = "would-have"

    def __init__(self, table: Table, game: Game, made: Move, better: Move, is_own: bool) -> None:
        super().__init__(table, HuntBoard(game, (made.result,)), better)
        self._made, self.seconds = made, 1.5 if is_own else 0.9

    def remark(self) -> str:
        mover = self.board.game.trick_winner
        if self.move.card == self._made.card:
            return _("It scores on the other balloon!")
        if mover == self.table.me:
            return _("This one would have scored!")
        return _("{name} missed this one!").format(name=self.table.riders[mover].name)

    def height(self, seat: int) -> float:
        if seat == self._made.target:
            return self.board.ladder.height(self._made.result)
        return super().height(seat)

    def tag(self, seat: int) -> Parts:
        if seat == self._made.target:
            return ((Term(number(self._made.result)),),)
        return super().tag(seat)

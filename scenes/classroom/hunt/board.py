"""Star Hunt on the class's stage."""

from game.maths.numbers import Number
from game.starhunt.rules import SEATS
from scenes.classroom.hunt.layout import ClassLayout, class_layout
from scenes.classroom.hunt.string import draw_string, draw_tether
from scenes.engine.i18n import number
from scenes.starhunt.board import HuntBoard, HuntStep
from scenes.table.stage.layout import TAG_Y
from scenes.table.stage.step import StageStep
from sprites.engine.box import Box
from sprites.engine.projection import is_projected
from sprites.engine.ui import Ui


class ClassBoard(HuntBoard):
    def layout(self, screen: Box, raised: bool, projected: bool = False) -> ClassLayout:
        return class_layout(screen, raised, self.ladder, projected)

    def draw_marks(self, ui: Ui, step: StageStep, lifted: Number | None = None) -> None:
        if (sky := self.game.sky) is None:
            return
        layout = self.layout(ui.box, step.is_raised, is_projected(ui))
        earlier = step.earlier_layout(ui)
        for seat in SEATS:
            x, y = step.rim(ui, layout, seat)
            at = step.number_at(seat) if isinstance(step, ClassHuntStep) else sky.balloons[seat]
            place = layout.middle.centre[0], layout.level(at)
            draw_tether(ui, (x, y + TAG_Y * layout.scale), place)
            whose = step.table.balloon_label(seat)
            ui.descriptions.append(f"{whose}: {number(sky.balloons[seat])}")
        if isinstance(earlier, ClassLayout) and earlier is not layout:
            draw_string(ui, layout, self.marks, earlier, step.settled, lifted)
        else:
            ui.keep(draw_string, layout, self.marks, None, 1, lifted)


class ClassHuntStep(HuntStep):
    """A step on the class's stage. Give it a `ClassBoard`."""

    board: ClassBoard

    def layout(self, ui: Ui) -> ClassLayout:
        return self.board.layout(ui.box, self.is_raised, is_projected(ui))

    def number_at(self, seat: int) -> Number:
        """Where a balloon is tethered."""
        assert self.board.game.sky
        return self.board.game.sky.balloons[seat]

"""Star Hunt on the class's stage."""

from scenes.classroom.hunt.layout import ClassLayout, class_layout
from scenes.starhunt.board import HuntBoard, HuntStep
from sprites.engine.box import Box
from sprites.engine.projection import is_projected
from sprites.engine.ui import Ui


class ClassBoard(HuntBoard):
    def layout(self, screen: Box, raised: bool, projected: bool = False) -> ClassLayout:
        return class_layout(screen, raised, self.ladder, projected)


class ClassHuntStep(HuntStep):
    """A step on the class's stage. Give it a `ClassBoard`."""

    board: ClassBoard

    def layout(self, ui: Ui) -> ClassLayout:
        return self.board.layout(ui.box, self.is_raised, is_projected(ui))

"""The child's pictures of the tables and of addition, which colour in fact by fact."""

from game.maths.cards import Op
from scenes.engine.app import App
from scenes.engine.i18n import _
from scenes.engine.page import page
from scenes.engine.scene import Scene
from sprites.engine.ui import Ui


class FactPictures(Scene):
    name = "facts"

    def __init__(self, app: App, op: Op | None = None) -> None:
        super().__init__(app)
        self._op = op

    def draw(self, ui: Ui) -> None:
        page(self, ui, _("My pictures"))

"""The hangar's screen."""

from scenes.engine.i18n import _
from scenes.engine.page import page
from scenes.engine.scene import Scene
from sprites.engine.ui import Ui


class Hangar(Scene):
    name = "hangar"

    def draw(self, ui: Ui) -> None:
        page(self, ui, _("Hangar"))

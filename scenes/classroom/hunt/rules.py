"""Star Hunt's rules in pictures, at the projector's size."""

from scenes.engine.app import App
from scenes.engine.dialog import Choice
from scenes.engine.i18n import _
from scenes.engine.projected import Projected
from scenes.starhunt.how_to_play import HowToHunt
from sprites.engine.ui import Ui
from sprites.widgets import icons


class ClassRules(Projected, HowToHunt):
    name = "class-how-to-hunt"

    def project(self, ui: Ui) -> None:
        HowToHunt.draw(self, ui)


def rules_tool(app: App) -> Choice:
    return Choice("how", _("How to play"), lambda: app.stack.push(ClassRules(app)), icons.question)

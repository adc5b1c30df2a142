"""The pause menu."""

from collections.abc import Callable, Sequence

from scenes.engine.app import App
from scenes.engine.dialog import Choice, Dialog
from scenes.engine.i18n import _
from scenes.engine.scene import Scene
from scenes.menus.how_to_play import HowToPlay
from scenes.menus.settings import SettingsScene
from sprites.widgets import icons


class Pause(Dialog):
    name = "pause"

    def __init__(
        self, app: App, extras: Sequence[Choice] = (), rules: Callable[[App], Scene] = HowToPlay
    ) -> None:
        stack = app.stack
        choices = [
            Choice("resume", _("Keep playing"), icon=icons.play),
            Choice("how", _("How to play"), lambda: stack.push(rules(app)), icons.question),
            Choice("settings", _("Settings"), lambda: stack.push(SettingsScene(app)), icons.cog),
            *extras,
            Choice("home", _("Home"), stack.reset, icons.home),
        ]
        super().__init__(app, _("Paused"), choices)

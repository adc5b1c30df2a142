"""The pause menu."""

from collections.abc import Callable, Sequence
from functools import partial

from scenes.engine import routes
from scenes.engine.app import App
from scenes.engine.dialog import Choice, Dialog
from scenes.engine.i18n import _
from scenes.engine.scene import Scene
from sprites.widgets import icons


class Pause(Dialog):
    name = "pause"

    def __init__(
        self, app: App, extras: Sequence[Choice] = (), rules: Callable[[App], Scene] | None = None
    ) -> None:
        """`rules` is the page of a game's own rules, in place of PushPop's."""

        def show_rules() -> None:
            if rules:
                app.stack.push(rules(app))
            else:
                app.go(routes.HowToPlay())

        choices = [
            Choice("resume", _("Keep playing"), icon=icons.play),
            Choice("how", _("How to play"), show_rules, icons.question),
            Choice("settings", _("Settings"), partial(app.go, routes.Settings()), icons.cog),
            *extras,
            Choice("home", _("Home"), app.stack.reset, icons.home),
        ]
        super().__init__(app, _("Paused"), choices)

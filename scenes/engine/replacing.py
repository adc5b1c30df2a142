"""The question that comes before anything new takes the place of unfinished work."""

from collections.abc import Callable

from scenes.engine.app import App
from scenes.engine.dialog import Choice, Dialog
from scenes.engine.i18n import _
from sprites.widgets import icons


def ask_before_replacing(
    app: App, words: str, go_on: Callable[[], None], start: Callable[[], None]
) -> None:
    """Asks whether to go on with what `words` call unfinished, or to start anew."""
    choices = [
        Choice("old-game", _("Finish that one"), go_on, icons.play),
        Choice("new-game", _("Start a new one"), start, icons.plus),
    ]
    app.stack.push(Dialog(app, words, choices))

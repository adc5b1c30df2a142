"""The button that leads to a player's progress code."""

from scenes.engine.app import App
from scenes.engine.i18n import _
from sprites.engine.box import Box
from sprites.engine.ui import Control


def send_control(app: App, box: Box) -> Control:
    def show_code() -> None:
        from scenes.adults.teacher.my_code import ProgressCode

        app.stack.push(ProgressCode(app))

    return Control("send", box, _("Send progress to the teacher"), show_code)

"""The button that leads to a player's progress code."""

from scenes.app import App
from scenes.i18n import _
from sprites.box import Box
from sprites.ui import Control


def send_control(app: App, box: Box) -> Control:
    def show_code() -> None:
        from scenes.teacher.my_code import ProgressCode

        app.stack.push(ProgressCode(app))

    return Control("send", box, _("Send progress to the teacher"), show_code)

"""The button that leads to a player's progress code."""

from functools import partial

from scenes.engine import routes
from scenes.engine.app import App
from scenes.engine.i18n import _
from sprites.engine.box import Box
from sprites.engine.ui import Control


def send_control(app: App, box: Box) -> Control:
    show_code = partial(app.go, routes.ProgressCode())
    return Control("send", box, _("Send progress to the teacher"), show_code)

"""Prints a plain page, and tells the teacher where it went if it was saved."""

import re

from scenes.engine.app import App
from scenes.engine.dialog import Dialog
from scenes.engine.i18n import _
from scenes.engine.saving_file import saving_file
from sprites.engine.writing_systems import drawable


def saved_at(place: str) -> str:
    # A path has no spaces to break a line at, so it breaks after a slash or a dot if it can.
    lines = re.findall(r".{1,36}$|.{1,35}[/\\.]|.{1,36}", drawable(place))
    return "\n".join([_("Saved:"), *lines])


def print_page(app: App, html: str, name: str) -> None:
    """Call it from a button's action. `name` is for the desktop's file, such as "slips.html"."""
    with saving_file(app):
        if place := app.host.print_page(html, name):
            app.stack.push(Dialog(app, saved_at(place)))

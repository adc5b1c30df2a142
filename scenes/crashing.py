"""When the desktop game crashes, its window stays open and offers to go on from the save."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import pygame

from game.errors import PushPopError
from host.crash_log import log_crash
from host.tolerating import Tolerating
from scenes.classroom.projected_game import LessonScene
from scenes.engine import routes
from scenes.engine.app import App
from scenes.engine.base_scene import BaseScene
from scenes.engine.dialog import Choice, Dialog
from scenes.engine.i18n import _
from scenes.engine.loop import Loop
from scenes.router import follow_link
from scenes.table.scene import TableScene
from sprites.widgets import icons
from sprites.widgets.advice import worried_owl


class Crashed(Dialog):
    name = "crashed"

    def __init__(self, app: App, lost: Sequence[BaseScene], log: Path | None) -> None:
        """`lost` is the stack that crashed."""
        choices = [
            Choice("resume", _("Keep playing"), partial(_go_on, app, lost), icons.play),
            Choice("home", _("Home"), icon=icons.home),
        ]
        super().__init__(app, _apology(log), choices, worried_owl())


def recover(crashed: App, error: Exception, reopen: Callable[[], Loop]) -> Loop:
    """Logs a crash and starts afresh. Raises PushPopError if the apology itself crashed."""
    lost = crashed.stack.scenes
    log = log_crash(error, " > ".join(scene.name for scene in lost))
    if isinstance(lost[-1], Crashed):
        with Tolerating(pygame.error, to="show the apology"):
            pygame.display.message_box("PushPop", _apology(log), "error")
        raise PushPopError(f"the game cannot go on: {error!r}") from error
    crashed.speaker.pause()
    crashed.saves.flush()
    loop = reopen()
    loop.app.stack.push(Crashed(loop.app, lost, log))
    return loop


def _apology(log: Path | None) -> str:
    words = _("Sorry! Something went wrong. You can go on from where the game was last saved.")
    if log is None:
        return words
    # With spaces, a long path can run over several lines.
    place = " > ".join(log.parts[1:])
    return f"{words} {_('The details are in {file}').format(file=place)}"


def _go_on(app: App, lost: Sequence[BaseScene]) -> None:
    """Back to what was being played. From a menu, that is the title."""
    if any(scene.is_projected for scene in lost):
        was_playing = any(isinstance(scene, LessonScene) for scene in lost)
        app.go(routes.Classroom("lesson" if was_playing else ""))
    for scene in lost:
        if isinstance(scene, TableScene) and scene.way_back:
            app.go(scene.way_back)
    follow_link(app, None, app.host.named_server)

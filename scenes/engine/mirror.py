"""Describes the screen to the web page, which repeats it as HTML for screen readers."""

from collections.abc import Callable

from host.base import Mirror, MirroredControl
from scenes.engine.app import App
from sprites.engine.ui import Control, Ui


def mirror_of(app: App, ui: Ui, zoom: float, guards: Callable[[Control], bool]) -> Mirror:
    stack = app.stack
    controls = tuple(
        MirroredControl(
            each.id,
            "textbox" if each.entry else "button",
            each.label,
            (each.box.x * zoom, each.box.y * zoom, each.box.w * zoom, each.box.h * zoom),
            each.enabled,
            each.chosen,
            each.entry.text if each.entry else "",
            each.entry.max_length if each.entry else 0,
            bool(each.entry and each.entry.multiline),
            guards(each),
        )
        for each in ui.controls
    )
    return Mirror(
        stack.top.name,
        app.language,
        tuple(ui.reading()),
        controls,
        stack.top.focus,
        can_go_back=len(stack.scenes) > 1,
        between_games=all(scene.between_games for scene in stack.scenes),
        in_class=any(scene.name.startswith("class-") for scene in stack.scenes),
    )

"""Plays a screen unseen and unheard, to learn what art it will need."""

from collections.abc import Iterator

from scenes.engine.app import App
from scenes.engine.routes import Route
from scenes.engine.scene import Scene
from sprites.engine.box import Box
from sprites.engine.group import Picture, Placed, arts_in
from sprites.engine.renderer import is_slow
from sprites.engine.ui import Attention, Ui


def rehearse(scene: Scene, screen: Box, every: float = 0.2) -> Iterator[list[Picture]]:
    """The slow art of a frame every so many seconds, until the scene stands still.

    Make the scene with `app.understudy()`. It must save nothing while it is left alone.
    """
    stack, seen = scene.app.stack, set[Picture]()
    stack.scenes = [scene]
    while True:
        stack.update(every)
        ui = Ui(screen.w, screen.h, Attention())
        stack.draw(ui)
        arts = dict.fromkeys(arts_in([*ui.placed, *map(Placed, ui.upcoming)]))
        yield [art for art in arts if art not in seen and is_slow(art)]
        seen.update(arts)
        if not (stack.in_transition or stack.top.busy):
            return


def rehearse_route(app: App, route: Route, screen: Box) -> Iterator[list[Picture]]:
    """For a route that saves nothing as it opens."""
    understudy = app.understudy()
    understudy.go(route)
    scene = understudy.stack.top
    assert isinstance(scene, Scene)
    yield from rehearse(scene, screen)

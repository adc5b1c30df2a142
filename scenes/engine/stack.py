"""The stack of scenes, and the transitions between them."""

from scenes.engine.base_scene import BaseScene
from sounds.cues import Music
from sprites.engine.group import Placed
from sprites.engine.tween import ease_out, smooth
from sprites.engine.ui import Attention, Ui
from sprites.theme import INK

_TRANSITION_SECONDS = 0.26
_FORWARD, _IN_PLACE, _BACKWARD = 1, 0, -1


class Stack:
    def __init__(self) -> None:
        self.scenes: list[BaseScene] = []
        self.animated = True
        self.changes = 0
        self._progress = 1.0
        self._direction = _IN_PLACE
        self._last_drawn: list[Placed] = []
        self._leaving: list[Placed] = []

    @property
    def top(self) -> BaseScene:
        return self.scenes[-1]

    @property
    def in_transition(self) -> bool:
        return self._progress < 1

    @property
    def music(self) -> Music:
        """The title has that of the child's world. A menu keeps what it was opened from."""
        for scene in reversed(self.scenes):
            if scene.music or scene.own_world:
                return scene.music or Music[scene.world.name]
        return Music.MEADOW

    def push(self, scene: BaseScene) -> None:
        self._change([*self.scenes, scene], _IN_PLACE if scene.overlay else _FORWARD)

    def pop(self) -> None:
        """Remove the top scene, unless it is the only one."""
        if len(self.scenes) > 1:
            self._change(self.scenes[:-1], None if self.top.overlay else _BACKWARD)

    def replace(self, scene: BaseScene) -> None:
        """Take the place of the top scene, and of any overlays on it."""
        self._change([*self.scenes[: self._base()], scene], _FORWARD)

    def reset(self, *scenes: BaseScene) -> None:
        """Go back to the bottom scene, and put these on it."""
        self._change([*self.scenes[:1], *scenes], _FORWARD if scenes else _BACKWARD)

    def redraw(self) -> None:
        """For a scene that has changed with no input and no animation."""
        self.changes += 1

    def _change(self, scenes: list[BaseScene], direction: int | None) -> None:
        animate = self.animated and direction is not None and bool(self.scenes)
        self.scenes, self._leaving = scenes, self._last_drawn
        self._direction, self._progress = direction or _IN_PLACE, 0.0 if animate else 1.0
        self.changes += 1
        self.top.entered()

    def _base(self) -> int:
        return max(index for index, scene in enumerate(self.scenes) if not scene.overlay)

    def update(self, seconds: float) -> None:
        if self.in_transition:
            self._progress = min(1.0, self._progress + seconds / _TRANSITION_SECONDS)
        else:
            self.top.update(seconds)

    def draw(self, ui: Ui) -> None:
        base = self.scenes[self._base()]
        base.backdrop(ui)
        start = ui.backdrop = len(ui.placed)
        if self.top.overlay:
            self._draw_overlay(ui, base)
        else:
            base.draw(ui)
            self._last_drawn = ui.placed[start:]
        if self.in_transition:
            ui.cover()
            if self._direction:
                self._slide(ui, start)

    def _draw_overlay(self, ui: Ui, base: BaseScene) -> None:
        start = len(ui.placed)
        ui.keep(_draw_still, base)
        self._last_drawn = ui.placed[start:]
        ui.veil(INK, 0.6)
        start = len(ui.placed)
        self.top.draw(ui)
        ui.shift(start, 0, 36 * (1 - ease_out(self._progress)))

    def _slide(self, ui: Ui, start: int) -> None:
        whole_way = ui.box.w * self._direction
        ui.shift(start, whole_way, 0)
        # Hills may overhang a scene's right edge, so the scene on the right is drawn last.
        place = start if self._direction == _FORWARD else len(ui.placed)
        ui.placed[place:place] = self._leaving
        ui.shift(start, -whole_way * smooth(self._progress), 0)


def _draw_still(ui: Ui, scene: BaseScene) -> None:
    """Draws the scene under an overlay, with nothing to press or read."""
    still = Ui(ui.box.w, ui.box.h, Attention())
    scene.draw(still)
    ui.placed += still.placed

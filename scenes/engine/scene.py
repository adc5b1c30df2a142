"""One screen of the game. `BaseScene` lists what a screen may override."""

from scenes.engine.app import App
from scenes.engine.base_scene import BaseScene
from sprites.engine.tween import part


class Scene(BaseScene):
    def __init__(self, app: App) -> None:
        super().__init__()
        self.app = app

    def back(self) -> None:
        self.app.stack.pop()


class Animated(Scene):
    """A screen that moves for a while after it opens, and then stands still."""

    seconds: float
    _age = 0.0

    @property
    def progress(self) -> float:
        """From 0 to 1. With reduced motion, all is over at once."""
        return part(self._age, 0, self.seconds) if self.app.stack.animated else 1.0

    @property
    def busy(self) -> bool:
        return self.progress < 1

    def update(self, seconds: float) -> None:
        self._age += seconds

    def animate_again(self) -> None:
        self._age = 0.0

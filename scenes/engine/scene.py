"""One screen of the game. `BaseScene` lists what a screen may override."""

from scenes.engine.app import App
from scenes.engine.base_scene import BaseScene


class Scene(BaseScene):
    def __init__(self, app: App) -> None:
        super().__init__()
        self.app = app

    def back(self) -> None:
        self.app.stack.pop()

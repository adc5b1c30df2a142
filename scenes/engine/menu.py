"""A screen between games, which stands in the world that the current player has reached."""

from game.journey.starting import journey_of
from game.journey.travel import next_stop
from scenes.engine.scene import Scene
from sprites.engine.ui import Ui
from sprites.worlds.drawing import draw_world


class Menu(Scene):
    """It does not set `world`, so that the music of the screen below plays on."""

    def backdrop(self, ui: Ui) -> None:
        draw_world(ui, next_stop(journey_of(self.app.player)).world, self.horizon)

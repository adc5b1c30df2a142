"""What the loop and the stack ask of a screen. Screens subclass `Scene`, which adds the app."""

from game.journey.world import World
from host.events import FileGiven
from sounds.cues import Music
from sprites.engine.ui import Ui
from sprites.worlds.drawing import draw_world


class BaseScene:
    name = ""
    # An overlay is drawn over the scene below it, which stands still.
    overlay = False
    # Whether the browser may start a new version while this scene is on the stack.
    between_games = False
    # None is that of its `own_world`, or else that of the scene below.
    music: Music | None = None
    # Whether the keyboard's focus goes to each new default, or only when its control has gone.
    follows_default = True
    # A screen of class mode, and one on which its game is played. A clicker's arrows work there.
    is_projected = is_lesson = False
    # Where it takes place, once `world` has been set.
    own_world: World | None = None
    # How far down its land begins.
    horizon = 0.68

    def __init__(self) -> None:
        self.focus: str | None = None
        self.last_default: str | None = None

    @property
    def world(self) -> World:
        """What stands behind the scene."""
        return self.own_world or World.MEADOW

    @world.setter
    def world(self, world: World) -> None:
        self.own_world = world

    @property
    def busy(self) -> bool:
        """Whether anything moves without input. If not, the screen is not redrawn."""
        return False

    @property
    def clicker_skips(self) -> tuple[str, ...]:
        """The controls that a clicker's ring passes over."""
        return ()

    def entered(self) -> None:
        """Called each time the scene comes to the top of the stack."""

    def update(self, seconds: float) -> None:
        """Called on every frame while the scene is on top."""

    def rested(self, seconds: float) -> None:
        """Time that `update` is not given. A still page takes only a few frames a second."""

    def backdrop(self, ui: Ui) -> None:
        """What stays put while scenes slide."""
        draw_world(ui, self.world, self.horizon)

    def draw(self, ui: Ui) -> None:
        raise NotImplementedError

    def hurry(self) -> None:
        """Called for a tap or a key that pressed no control."""

    def clicked_on_nothing(self) -> None:
        """A clicker's forward button was pressed with no control in the ring."""
        self.hurry()

    def key(self, name: str) -> bool:
        """Is offered each key before the controls are. True if it was used."""
        return False

    def back(self) -> None:
        """Called for Escape, or the phone's Back."""
        raise NotImplementedError

    def hidden(self) -> None:
        """The window or the tab went out of sight."""

    def file_given(self, file: FileGiven) -> None:
        """A file was picked, or dropped on the window."""

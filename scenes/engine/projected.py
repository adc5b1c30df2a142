"""A screen that may be on a projector: it has the large theme, and can be blanked."""

from scenes.engine.i18n import _
from scenes.engine.scene import Scene
from sounds.cues import Cue
from sprites.engine.box import Box
from sprites.engine.projection import least_target, projection_for
from sprites.engine.ui import Control, Ui
from sprites.widgets import icons
from sprites.widgets.boards import title_plate
from sprites.widgets.buttons import round_button

SPACE = 5
CORNER = 62
_BLANK_KEYS = ("b", ".")
# No control keeps these. B is settled in `key`, and would act a second time as typed text.
# The page keys must move the ring, or a clicker could turn a list's pages but never leave it.
_CLICKERS_KEYS = ("b", "page up", "page down")


class Projected(Scene):
    """A screen in the projector's theme. Subclasses draw in `project`, not in `draw`."""

    is_projected = True
    blank = False
    _controls: tuple[Control, ...] = ()

    def project(self, ui: Ui) -> None:
        raise NotImplementedError

    def draw(self, ui: Ui) -> None:
        if self.blank:
            ui.veil("#000000")
            ui.add(Control("unblank", ui.box, _("Show the screen"), self.toggle_blank))
            self._controls = ()
            return
        projection = projection_for(ui)
        self.project(projection or ui)
        if projection:
            projection.show()
        self._controls = tuple(each for each in ui.controls if each.enabled)
        ui.controls[:] = [
            each._replace(keys=tuple(key for key in each.keys if key not in _CLICKERS_KEYS))
            if each.keys
            else each
            for each in ui.controls
        ]

    def toggle_blank(self) -> None:
        self.blank, self.focus = not self.blank, None

    def key(self, name: str) -> bool:
        if self.app.stack.in_transition:
            return False
        if self.blank:
            # A letter arrives again as typed text, which must not reach the screen behind.
            if len(name) > 1 or name in _BLANK_KEYS:
                self.toggle_blank()
        elif name in _BLANK_KEYS and not any(each.entry for each in self._controls):
            # A clicker's B means blank. A keyboard's B is the move with that letter, if one has it.
            lettered = [each for each in self._controls if name in each.keys]
            if lettered and not self.app.clicking:
                self._press(lettered[0])
            else:
                self.toggle_blank()
        else:
            return False
        return True

    def back(self) -> None:
        if self.blank:
            self.toggle_blank()
        else:
            super().back()

    def _press(self, control: Control) -> None:
        self.app.speaker.play(Cue.TAP)
        control.action()


def top_bar(ui: Ui) -> Box:
    return Box(SPACE, 3, ui.box.w - 2 * SPACE, least_target(ui))


def class_page(scene: Scene, ui: Ui, title: str) -> Box:
    """A menu's title and Back button. Returns the room that is left."""
    bar = top_bar(ui)
    round_button(ui, Control("back", bar.cut_left(bar.h)[0], _("Back"), scene.back), icons.back)
    title_plate(ui, title, bar.inset(CORNER + SPACE, 0), 22)
    room = ui.box.inset(SPACE).cut_top(bar.bottom)[1]
    return room.at_most(520, 720) if ui.portrait else room.at_most(760)

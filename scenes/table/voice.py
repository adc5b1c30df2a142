"""The button that switches reading aloud, for a child who would never find it in the settings."""

from scenes.engine.app import App
from scenes.engine.i18n import _
from sprites.engine.box import Box
from sprites.engine.ui import Control, Ui
from sprites.widgets import icons
from sprites.widgets.buttons import DARK, chosen_mark, round_button


def voice_switch(app: App, box: Box, words: str) -> Control:
    """It says the words as it is switched on."""

    def switch() -> None:
        app.change_settings(read_aloud=not app.settings.read_aloud)
        if app.settings.read_aloud:
            app.say(words)
        else:
            app.host.stop_speaking()

    return Control("read_aloud", box, _("Read aloud"), switch, chosen=app.settings.read_aloud)


def draw_speaker(app: App, ui: Ui, box: Box, words: str) -> None:
    """The switch without a word on it, to stand beside the words that it reads."""
    control = voice_switch(app, box, words)
    round_button(ui, control, icons.speaker, DARK)
    if control.chosen:
        chosen_mark(ui, box.at_most(h=box.w))

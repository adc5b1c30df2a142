"""The few things that teammates can say to each other."""

from collections.abc import Callable
from functools import partial

from game.rooms.values import Phrase
from scenes.engine.app import App
from scenes.engine.dialog import sheet
from scenes.engine.i18n import N_, _
from scenes.engine.scene import Scene
from sprites.characters.balloons import Rider
from sprites.characters.faces import Mood, portrait
from sprites.engine.box import Box
from sprites.engine.shapes import plate
from sprites.engine.ui import Control, Ui
from sprites.theme import INK, PAPER
from sprites.widgets import feelings, icons
from sprites.widgets.buttons import MAIN, button, tile

_WORDS = {
    Phrase.I_AM_STRONG: N_("I have strong cards!"),
    Phrase.I_AM_WEAK: N_("I have weak cards."),
    Phrase.HELP_ME: N_("Help me!"),
    Phrase.POP_THEM: N_("Let’s pop them!"),
    Phrase.WELL_DONE: N_("Well done!"),
    Phrase.THANKS: N_("Thank you!"),
    Phrase.HAPPY: N_("Hooray!"),
    Phrase.WORRIED: N_("Oh no!"),
    Phrase.THINKING: N_("Hmm…"),
    Phrase.SURPRISED: N_("Wow!"),
}
# For a child who can't read them.
_ICONS = {
    Phrase.I_AM_STRONG: icons.upward,
    Phrase.I_AM_WEAK: icons.downward,
    Phrase.HELP_ME: icons.question,
    Phrase.POP_THEM: icons.cactus,
    Phrase.WELL_DONE: icons.star,
    Phrase.THANKS: feelings.smiling,
}
_FACES = {
    Phrase.HAPPY: Mood.HAPPY,
    Phrase.WORRIED: Mood.WORRIED,
    Phrase.THINKING: Mood.THINKING,
    Phrase.SURPRISED: Mood.SURPRISED,
}


def quoted(rider: Rider, phrase: Phrase) -> str:
    return f"{rider.name}: {_(_WORDS[phrase])}"


def draw_bubble(ui: Ui, sky: Box, rider: Rider, phrase: Phrase) -> None:
    box = sky.inset(6).cut_bottom(56)[0].at_most(380)
    ui.hide_words(box.inset(-10))
    plate(ui, box, PAPER, 20, rider.colour, 4)
    face, words = box.inset(8, 4).cut_left(52, 4)
    ui.put(portrait(rider.head, 60, _FACES.get(phrase, Mood.CALM)), face.moved(0, -4).centre)
    if phrase in _ICONS:
        mark, words = words.cut_right(30, 4)
        ui.put(icons.icon_art(_ICONS[phrase], mark.w, INK), mark.centre)
    ui.text(quoted(rider, phrase), words, 21)


class Phrases(Scene):
    name = "room-phrases"
    overlay = True

    def __init__(self, app: App, me: Rider, say: Callable[[Phrase], None]) -> None:
        super().__init__(app)
        self._me, self._say = me, say

    def _choose(self, phrase: Phrase) -> None:
        self.back()
        self._say(phrase)

    def draw(self, ui: Ui) -> None:
        room = sheet(ui, 380 if ui.portrait else 620, 364 if ui.portrait else 310)
        close, room = room.cut_bottom(52, 6)
        faces, lines = room.cut_bottom(74, 6)
        places = [*lines.grid(len(_ICONS), 2 if ui.portrait else 3, 6), *faces.columns(4, 6)]
        for phrase, place in zip([*_ICONS, *_FACES], places, strict=True):
            control = Control(phrase.value, place, _(_WORDS[phrase]), partial(self._choose, phrase))
            if phrase in _FACES:
                face = tile(ui, control)
                ui.put(portrait(self._me.head, min(face.w, 62), _FACES[phrase]), face.centre)
            else:
                button(ui, control, icon=_ICONS[phrase], size=19)
        button(ui, Control("close", close.at_most(260), _("Close"), self.back, default=True), MAIN)

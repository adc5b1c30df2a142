"""The screen before a game: a rival who introduces themself, the game's own choices, and Play."""

from collections.abc import Hashable, Iterator
from functools import partial

from game.catalog import Kind
from game.core.session import Seat
from scenes.engine import routes
from scenes.engine.app import App
from scenes.engine.i18n import _
from scenes.engine.menu import Menu
from scenes.engine.page import page
from scenes.table.characters import FRIEND, character, title_of
from scenes.table.setup.layout import (
    NAME_H,
    SetupLayout,
    rival_face,
    rival_rig,
    setup_layout,
    under_heading,
)
from scenes.table.setup.pick_friend import PickFriend
from sprites.engine.ambient import bob
from sprites.engine.box import Box
from sprites.engine.group import Picture, moving
from sprites.engine.lettering import line_art, width
from sprites.engine.shapes import disc, plate
from sprites.engine.ui import Control, Rehearsal, Ui
from sprites.theme import HIGHLIGHT, INK, PANEL_LIGHT, PAPER, WHITE
from sprites.widgets import icons
from sprites.widgets.boards import icon_disc, tray
from sprites.widgets.buttons import MAIN, button, chosen_mark, tile
from sprites.widgets.captions import caption, speech_bubble
from sprites.widgets.file_icons import pencil

# The last rival is a friend, whose name is the longest.
_FRIEND_W = 64


class GameSetup(Menu):
    between_games = True
    kind: Kind

    def __init__(self, app: App) -> None:
        super().__init__(app)
        # One for each choice of game, since the loop plays a rehearsal only once.
        self._rehearsals: dict[Hashable, Rehearsal] = {}

    @property
    def title(self) -> str:
        raise NotImplementedError

    @property
    def sums(self) -> Hashable:
        """All that is chosen, but for the opponent."""
        raise NotImplementedError

    @property
    def opponent(self) -> str:
        raise NotImplementedError

    def keep_opponent(self, opponent: str) -> None:
        raise NotImplementedError

    def introduction(self) -> str:
        """What the chosen bot says."""
        raise NotImplementedError

    def draw_choices(self, ui: Ui, layout: SetupLayout) -> None:
        """Fills `layout.choices`, with `draw_rivals` among the rest."""
        raise NotImplementedError

    def start(self, opponent: Seat) -> None:
        raise NotImplementedError

    def rehearse_opening(self, screen: Box) -> Iterator[list[Picture]]:
        raise NotImplementedError

    def open(self) -> None:
        """Back leads to the page of games if the child came from there, and else to the title."""
        stack = self.app.stack
        stack.reset(*(scene for scene in stack.scenes[1:2] if scene.name == "games"), self)

    def play(self) -> None:
        app = self.app
        if self.opponent != FRIEND:
            self.start(Seat(bot=self.opponent))
        elif others := [player for player in app.saves.players() if player.id != app.player.id]:
            app.stack.push(PickFriend(app, others, self.start))
        else:
            self.start(Seat())

    def line(self) -> str:
        if self.opponent == FRIEND:
            return _("Take turns on this device. Your cards stay secret.")
        return self.introduction()

    def _choose_opponent(self, opponent: str) -> None:
        self.keep_opponent(opponent)
        self.app.say(self.line())

    def draw(self, ui: Ui) -> None:
        layout = setup_layout(ui.box)
        # First, since its envelope rises behind the rest.
        rival = rival_rig(self.app, self.opponent, layout.scale)
        ui.put(moving(rival, bob(3, 4.2)), layout.rim)
        page(self, ui, self.title)
        self.draw_choices(ui, layout)
        mouth = layout.rim[0], layout.rim[1] - 60 * layout.scale
        speech_bubble(ui, self.line(), layout.speech, mouth, 18)
        rehearsal = partial(self.rehearse_opening)
        ui.rehearsal = self._rehearsals.setdefault((self.sums, self.opponent), rehearsal)
        rules = partial(self.app.go, routes.HowToPlay(offers_first_game=True, kind=self.kind))
        button(ui, Control("how", layout.extra, _("Rules"), rules), icon=icons.question, size=20)
        play = Control("start", layout.play, _("Play"), self.play, default=True)
        button(ui, play, MAIN, icons.play, 30)

    def draw_rivals(
        self, ui: Ui, box: Box, offered: list[str], across: int, shows_levels: bool = False
    ) -> None:
        room = draw_tray(ui, box, _("Who will you play?"))
        places = room.grid(len(offered), across, 2)
        if across == len(offered) and places[-1].w < _FRIEND_W:
            friend, bots = room.cut_right(_FRIEND_W)
            places = [*bots.columns(across - 1), friend]
        scale = setup_layout(ui.box).scale
        for opponent, place in zip(offered, places, strict=True):
            face = self._draw_rival(ui, opponent, place, shows_levels)
            if shows_levels and (level := character(opponent).level):
                ui.put(disc(19, INK), face.at(0.06, 0.18))
                ui.put(line_art(str(level), 14, WHITE), face.at(0.06, 0.18))
            ui.upcoming += [rival_face(opponent, place, chosen) for chosen in (False, True)]
        ui.upcoming += [rival_rig(self.app, opponent, scale) for opponent in offered]

    def _draw_rival(self, ui: Ui, opponent: str, place: Box, shows_levels: bool) -> Box:
        """Returns the face's place."""
        name = _("A friend") if opponent == FRIEND else character(opponent).name
        choose, chosen = partial(self._choose_opponent, opponent), opponent == self.opponent
        label = title_of(opponent) if shows_levels and opponent != FRIEND else name
        ui.add(Control(opponent, place, label, choose, chosen=chosen))
        words, above = place.cut_bottom(NAME_H, -NAME_H / 2)
        side = min(above.w - 6, above.h)
        face = above.at_most(side, side)
        zoom = 0.94 if ui.attention.held == opponent else 1
        ui.put(rival_face(opponent, place, chosen), face.centre, zoom)
        tag = words.at_most(width(name) * 14 + 14)._replace(y=face.bottom - NAME_H / 2)
        plate(ui, tag, HIGHLIGHT if chosen else PAPER, NAME_H / 2)
        ui.text(name, tag, 14)
        if chosen:
            chosen_mark(ui, face.moved(0, 6))
        return face


def changeable_tile(ui: Ui, control: Control) -> Box:
    """What is chosen now, with a pencil to change it. Returns the room to show it in."""
    face = tile(ui, control)
    if face.w <= 2 * face.h:
        icon_disc(ui, pencil, PANEL_LIGHT, (face.right - 7, face.y + 5), 24)
        return face
    size = min(face.h - 20, 56)
    side, face = face.cut_right(size + 16)
    icon_disc(ui, pencil, PANEL_LIGHT, side.moved(-2, 0).centre, size)
    return face


def draw_tray(ui: Ui, box: Box, heading: str) -> Box:
    """A tray for a group of choices, with its heading astride the top edge. Returns its room."""
    words, room = under_heading(box)
    tray(ui, box.cut_top(words.h / 2)[1].inset(-4, -3).moved(0, 1))
    caption(ui, heading, words, 17)
    return room

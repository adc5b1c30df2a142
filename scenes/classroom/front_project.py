"""The ways to project a topic, with and without the pupils' devices."""

from functools import partial

from game.maths.topics import Topic
from scenes.engine import routes
from scenes.engine.app import App
from scenes.engine.i18n import _
from scenes.engine.projected import SPACE, Projected, class_page
from scenes.table.topic_words import topic_name
from sprites.characters import creatures
from sprites.characters.avatars import AVATARS, two_children
from sprites.characters.balloons import Rider
from sprites.engine.box import Box
from sprites.engine.shapes import plate
from sprites.engine.ui import Control, Ui
from sprites.theme import SEAT_COLOURS, SKY_TOP
from sprites.widgets.buttons import MAIN, PLAIN, tile
from sprites.widgets.captions import caption
from sprites.widgets.fleet import in_basket

_CLASS = Rider("", two_children, SEAT_COLOURS[0])
_RIVAL = Rider("", creatures.owl, SEAT_COLOURS[1])
_TEAMS = tuple(Rider("", AVATARS[seat], SEAT_COLOURS[seat]) for seat in range(2))
_EVERYONE = tuple(Rider("", AVATARS[seat + 2], SEAT_COLOURS[seat]) for seat in range(3))
_HEADING_H, _NAME_H = 24, 36

_Way = tuple[str, str, routes.Route, tuple[Rider, ...]]


class ProjectWays(Projected):
    name = "class-project"

    def __init__(self, app: App, topic: Topic) -> None:
        super().__init__(app)
        self._topic = topic

    def project(self, ui: Ui) -> None:
        topic, versus = self._topic, (_CLASS, _RIVAL)
        room = class_page(self, ui, topic_name(topic))
        board, devices = room.cut_top(room.h * (0.41 if ui.portrait else 0.49), SPACE)
        on_the_board: list[_Way] = [
            ("board", _("Class v computer"), routes.ClassHunt(topic), versus),
            ("board-teams", _("Two teams"), routes.ClassHunt(topic, 2), _TEAMS),
        ]
        with_devices: list[_Way] = [
            ("at-once", _("Everyone at once"), routes.ClassAtOnce(topic), _EVERYONE),
            ("vote", _("The class votes"), routes.ClassVote(topic), versus),
            ("vote-teams", _("Two teams vote"), routes.ClassVote(topic, 2), _TEAMS),
        ]
        self._draw_ways(ui, board, _("With whiteboards"), on_the_board)
        self._draw_ways(ui, devices, _("With pupils’ devices"), with_devices)

    def _draw_ways(self, ui: Ui, box: Box, heading: str, ways: list[_Way]) -> None:
        words, room = box.at_most(h=430 if ui.portrait else 230).cut_top(_HEADING_H, 3)
        caption(ui, heading, words, 17)
        places = (room.rows if ui.portrait else room.columns)(len(ways), SPACE)
        for (name, label, route, riders), place in zip(ways, places, strict=True):
            is_first = name == "board"
            control = Control(name, place, label, partial(self.app.go, route), default=is_first)
            face = tile(ui, control, MAIN if is_first else PLAIN).inset(4)
            if ui.portrait:
                words, picture = face.cut_right(face.w * 0.38, SPACE)
            else:
                words, picture = face.cut_bottom(_NAME_H)
            plate(ui, picture, SKY_TOP, 13)
            picture = picture.inset(picture.w * 0.05, 3).at_most(picture.h * len(riders) * 1.2)
            for rider, seat in zip(riders, picture.columns(len(riders)), strict=True):
                in_basket(ui, rider, seat.inset(seat.w * 0.07, 0))
            ui.text(label, words, 21 if ui.portrait else 19)

"""What a stop holds, on a card over the map: its rival, its sum, its medals and any twist."""

from game.journey.starting import journey_of
from game.journey.stops import Activity, Stop
from game.journey.travel import is_open, visit_to
from game.progress.journey import Medal
from game.starhunt.rules import Twist
from scenes.engine import routes
from scenes.engine.app import App
from scenes.engine.dialog import sheet
from scenes.engine.i18n import _
from scenes.engine.scene import Scene
from scenes.journey.map_stops import example_terms, stop_reading, stop_title
from scenes.journey.rivals import rival_rider
from scenes.journey.world_words import medal_name
from scenes.starhunt.twists import draw_twist, twist_line
from sprites.characters.balloons import gondola
from sprites.characters.faces import Mood
from sprites.engine.box import Box
from sprites.engine.shapes import plate
from sprites.engine.ui import Control, Ui
from sprites.journey.medals import medal
from sprites.journey.stops import emblem, padlock
from sprites.maths.equation import equation
from sprites.theme import GAP, HIGHLIGHT, PAPER, SKY_TOP, WHITE
from sprites.widgets import icons
from sprites.widgets.buttons import MAIN, button, icon_button

_HEAD_H, _MEDALS_H, _TWIST_H, _ROW, _FRAME = 116, 96, 96, 62, 28
_UPRIGHT_W, _WIDE_W = 360, 620
# From the top of a rider's hat to the foot of the basket, and from that foot up to the pivot.
_GONDOLA_H, _GONDOLA_FOOT = 196, 60


def twists_of(stop: Stop) -> list[Twist]:
    return [twist for twist in Twist if stop.hunt and twist in stop.hunt.twists]


class StopCard(Scene):
    name = "stop-card"
    overlay = True

    def __init__(self, app: App, stop: Stop) -> None:
        super().__init__(app)
        self._stop, self._journey = stop, journey_of(app.player)
        self._is_open = is_open(self._journey, stop)
        self._twists = twists_of(stop) if self._is_open else []
        lines = map(twist_line, self._twists) if self._is_open else [_how_it_opens()]
        app.say(". ".join([stop_reading(self._journey, stop), *lines]))

    def _play(self) -> None:
        self.back()
        self.app.go(routes.PlayStop(self._stop.id))

    def draw(self, ui: Ui) -> None:
        twists_h = len(self._twists) * (_TWIST_H + GAP)
        if ui.portrait or not self._twists:
            whole = _HEAD_H + _MEDALS_H + twists_h + _ROW + 2 * GAP + _FRAME
            buttons, room = sheet(ui, _UPRIGHT_W, whole).cut_bottom(_ROW, GAP)
            share = min(1, room.h / (whole - _FRAME - _ROW - GAP))
            twists, room = room.cut_bottom(twists_h * share)
            twists = twists.cut_top(GAP)[1]
        else:
            inside = sheet(ui, _WIDE_W, _HEAD_H + _MEDALS_H + _ROW + 2 * GAP + _FRAME)
            buttons, room = inside.cut_bottom(_ROW, GAP)
            room, twists = room.cut_left(room.w * 0.52, GAP)
        medals, head = room.cut_bottom(room.h * _MEDALS_H / (_HEAD_H + _MEDALS_H + GAP), GAP)
        self._draw_head(ui, head)
        if self._is_open:
            self._draw_medals(ui, medals)
        else:
            mark, words = medals.cut_left(_ROW, GAP)
            ui.put(padlock(_ROW - GAP), mark.centre)
            ui.text(_how_it_opens(), words, 19, WHITE)
        if self._twists:
            for twist, place in zip(self._twists, twists.rows(len(self._twists), GAP), strict=True):
                _draw_twist(ui, place, twist)
        self._draw_buttons(ui, buttons.at_most(_UPRIGHT_W))

    def _draw_head(self, ui: Ui, box: Box) -> None:
        stop = self._stop
        side, rest = box.cut_left(min(box.h, box.w * 0.36), GAP)
        plate(ui, side, SKY_TOP, 18, WHITE, 2)
        title, example = rest.cut_top(rest.h * 0.42, 2)
        name = stop_title(stop)
        if stop.activity is Activity.PUZZLE:
            ui.put(emblem(stop.activity, round(side.w * 0.7)), side.centre)
        else:
            rival, scale = rival_rider(stop), round(side.h / _GONDOLA_H, 2)
            foot = side.centre[0], side.bottom - _GONDOLA_FOOT * scale
            ui.put(gondola(rival, Mood.CALM, scale), foot)
            name = f"{name}: {rival.name}" if stop.is_boss else name
            ui.descriptions.append(rival.name)
            mark, title = title.cut_left(34, 2)
            ui.put(emblem(stop.activity, 32), mark.centre)
        ui.text(name, title, 23, HIGHLIGHT if stop.is_boss else WHITE)
        plate(ui, example, PAPER, 16)
        equation(ui, example_terms(stop), example.inset(GAP, 2), 38)

    def _draw_medals(self, ui: Ui, box: Box) -> None:
        earned = visit_to(self._journey, self._stop).medals
        for kind, place in zip(Medal, box.columns(len(Medal), 4), strict=True):
            words, above = place.cut_bottom(36)
            ui.put(medal(kind, round(above.h), kind in earned), above.centre)
            since = len(ui.writings)
            ui.text(medal_name(kind), words, 15, WHITE)
            state = _("Earned") if kind in earned else _("Not yet")
            ui.read_as(since, f"{medal_name(kind)}: {state}")

    def _draw_buttons(self, ui: Ui, box: Box) -> None:
        if not self._is_open:
            button(ui, Control("ok", box, _("OK"), self.back, default=True), MAIN, icons.tick, 26)
            return
        close, play = box.cut_left(_ROW, GAP)
        icon_button(ui, Control("close", close, _("Close"), self.back), icons.cross)
        button(ui, Control("play", play, _("Play"), self._play, default=True), MAIN, icons.play, 30)


def _how_it_opens() -> str:
    return _("Play the stops before this one, and it opens.")


def _draw_twist(ui: Ui, box: Box, twist: Twist) -> None:
    plate(ui, box, PAPER, 16)
    if box.h > box.w * 0.6:
        words, picture = box.inset(GAP).cut_bottom(box.h * 0.32)
    else:
        picture, words = box.inset(4, 2).cut_left(104, 2)
    draw_twist(ui, picture, twist)
    ui.text(twist_line(twist), words, 17)

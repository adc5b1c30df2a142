"""Today's flight: four waypoints in the sky, and the child's balloon on its way past them."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise
from math import dist

from game.journey.flight import LEGS, example_for, flight_topics, legs_done
from game.journey.starting import journey_of
from game.journey.travel import next_stop
from scenes.engine.app import App
from scenes.engine.i18n import _
from scenes.engine.notation import sum_terms, sum_text
from scenes.engine.page import margin, page
from scenes.engine.scene import Animated
from scenes.journey.flight_games import game_under_way, play_leg, rehearse_leg
from scenes.journey.map_buttons import draw_coins
from scenes.journey.map_view import top_bar
from scenes.journey.story import go_to_map
from scenes.table.characters import own_rider
from sounds.cues import Cue
from sprites.characters.faces import Mood
from sprites.engine.ambient import bob, sway
from sprites.engine.box import Box, Point
from sprites.engine.effects import confetti, halo, sparkles
from sprites.engine.group import Picture, moving
from sprites.engine.shapes import disc, plate
from sprites.engine.svg import svg
from sprites.engine.tween import between, overshoot, part, smooth
from sprites.engine.ui import Control, Ui
from sprites.maths.equation import Term, ems, equation
from sprites.props import chest, coin, goal_star
from sprites.theme import DEEP_GOLD, GAP, HIGHLIGHT, INK, PALE_GOLD, PAPER, PLAYER, WHITE
from sprites.widgets import icons
from sprites.widgets.boards import title_plate
from sprites.widgets.buttons import MAIN, button
from sprites.widgets.fleet import aloft
from sprites.widgets.ribbon import ribbon

# The units of a waypoint's art.
_WAYPOINT_W, _WAYPOINT_H = 150, 112
_LABEL = 132, 34
# The least scale of what has to be read.
_LEGIBLE = 0.8
_DOT_SPACING, _PRIZE = 15, 40


def open_flight(app: App) -> None:
    """A game that was left unfinished goes on at once."""
    app.stack.push(FlightScene(app))
    if game_under_way(app):
        play_leg(app)


class FlightScene(Animated):
    name = "flight"
    seconds = 1.8
    horizon = 0.8

    def __init__(self, app: App) -> None:
        super().__init__(app)
        # The legs that are done, and those that were before the balloon last moved.
        self._done = self._done_before = legs_done(app.player, app.today())
        self._age = self.seconds

    def entered(self) -> None:
        app, player, today = self.app, self.app.player, self.app.today()
        self.world = next_stop(journey_of(player)).world
        begun = game_under_way(app)
        topics = flight_topics(player, today, begun.setup.rules.topic if begun else None)
        self._examples = [example_for(topic, today, leg) for leg, topic in enumerate(topics)]
        if (done := legs_done(player, today)) > self._done:
            self._done_before = self._done
            self.animate_again()
            app.speaker.play(Cue.CHEER if done == LEGS else Cue.BURNER)
        self._done = done
        so_far = _("{done} of {asked}").format(done=done, asked=LEGS)
        app.say(_("That’s all for today!") if done == LEGS else f"{_('Today’s flight')}: {so_far}.")

    def hurry(self) -> None:
        self._age = self.seconds

    def _rehearse(self, screen: Box) -> Iterator[list[Picture]]:
        return rehearse_leg(self.app, screen)

    def draw(self, ui: Ui) -> None:
        room, gap = page(self, ui, ""), margin(ui)
        _back, title, purse, _below = top_bar(ui.box)
        title_plate(ui, _("Today’s flight"), title, 24)
        draw_coins(self.app, ui, purse)
        row, room = room.cut_bottom(80 if ui.box.h > 520 else 60, gap)
        is_over = self._done == LEGS
        if is_over:
            banner, room = room.cut_top(min(64, room.h * 0.22))
        waypoints, moorings = _upright(room) if ui.portrait else _across(room.inset(gap, 0))
        _draw_route(ui, waypoints, self._done)
        for leg, box in enumerate(waypoints):
            self._draw_waypoint(ui, box, leg)
        self._draw_balloon(ui, moorings)
        if is_over:
            confetti(ui, ui.box, self.progress)
            ribbon(ui, _("That’s all for today!"), banner, PLAYER, part(self.progress, 0, 0.3))
        self._draw_buttons(ui, row.at_most(460), is_over)
        ui.descriptions.append(_("{done} of {asked}").format(done=self._done, asked=LEGS))
        ui.rehearsal = self._rehearse

    def _draw_waypoint(self, ui: Ui, box: Box, leg: int) -> None:
        scale = round(min(box.w / _WAYPOINT_W, box.h / _WAYPOINT_H), 2)
        box = Box.around(box.centre, _WAYPOINT_W * scale, _WAYPOINT_H * scale)
        is_next, top = leg == self._done, box.at(0.5, 0.3)
        if is_next:
            ui.put(halo(round(72 * scale)), top)
        ui.put(svg("flight/cloud", scale), box.at(0.5, 0.66))
        example = self._examples[leg] if leg < len(self._examples) else None
        label = Box.around(box.at(0.5, 0.76), *(max(_LEGIBLE, scale) * side for side in _LABEL))
        if is_next:
            words = sum_text(*example, solved=False) if example else _("Puzzle")
            ui.add(Control("waypoint", box.joined(label), words, partial(play_leg, self.app)))
        emblem = goal_star(round(62 * scale)) if example else svg("flight/jigsaw", scale)
        ui.put(moving(emblem, bob(3, 2.4) + sway(7, 3.1)) if is_next else emblem, top)
        terms = sum_terms(*example, solved=False) if example else [Term(_("Puzzle"))]
        # A game's sums are chosen when it is reached, by how the games before it went.
        _draw_label(ui, label, [Term("?")] if example and leg > self._done else terms, is_next)
        if leg >= self._done:
            prize = chest if example else coin
            ui.put(prize(round(_PRIZE * max(_LEGIBLE, scale))), box.at(0.83, 0.42))
        else:
            t = part(self.progress, 0.1, 0.5) if leg >= self._done_before else 1
            ui.put(svg("flight/done", max(_LEGIBLE, scale)), box.at(0.8, 0.42), overshoot(t))
            sparkles(ui, top, 70 * scale, t, 10)

    def _draw_balloon(self, ui: Ui, moorings: list[Box]) -> None:
        start, end = (moorings[min(done, LEGS - 1)] for done in (self._done_before, self._done))
        centre = between(start.centre, end.centre, smooth(part(self.progress, 0.2, 0.9)))
        mood = Mood.HAPPY if self.busy or self._done == LEGS else Mood.CALM
        aloft(ui, own_rider(self.app.player), Box.around(centre, end.w, end.h), mood)

    def _draw_buttons(self, ui: Ui, row: Box, is_over: bool) -> None:
        side, main = row.cut_left(row.w * 0.27, GAP + 4)
        to_map = Control("map", side, _("Map"), partial(go_to_map, self.app))
        button(ui, to_map, icon=icons.folded_map, size=18)
        if is_over:
            control = Control("home", main, _("Home"), self.app.stack.reset, default=True)
        else:
            control = Control("play", main, _("Play"), partial(play_leg, self.app), default=True)
        button(ui, control, MAIN, icons.home if is_over else icons.play, 34)


def _upright(room: Box) -> tuple[list[Box], list[Box]]:
    """The waypoints from the bottom up, and the balloon's place beside each."""
    lane, column = room.cut_left(room.w * 0.42)
    rows = column.rows(LEGS)[::-1]
    waypoints = [
        (row.cut_right if leg % 2 else row.cut_left)(row.w * 0.8)[0] for leg, row in enumerate(rows)
    ]
    h = min(lane.h * 0.55, lane.w * 2)
    step = (lane.h - h) / (LEGS - 1)
    return waypoints, [Box(lane.x, lane.bottom - h - step * leg, lane.w, h) for leg in range(LEGS)]


def _across(room: Box) -> tuple[list[Box], list[Box]]:
    """The waypoints rise from the left, and the balloon waits before each."""
    w = room.w / (LEGS * 1.6)
    h = min(room.h * 0.6, w)
    rise, tall = (room.h - h) / (LEGS - 1), min(room.h, w * 1.5)
    waypoints, moorings = [], []
    for leg, column in enumerate(room.columns(LEGS)):
        waypoints.append(Box(column.right - w, room.bottom - h - rise * leg, w, h))
        top = room.bottom - tall - (room.h - tall) * leg / (LEGS - 1)
        moorings.append(Box(column.x - w * 0.1, top, w * 0.8, tall))
    return waypoints, moorings


def _draw_route(ui: Ui, waypoints: list[Box], done: int) -> None:
    """Dots, which are gold as far as the child has come."""
    stations: list[Point] = [box.at(0.5, 0.6) for box in waypoints]
    for leg, (start, end) in enumerate(pairwise(stations)):
        dots = max(1, round(dist(start, end) / _DOT_SPACING))
        for dot in range(dots):
            ui.put(disc(8, HIGHLIGHT if leg < done else WHITE), between(start, end, dot / dots))


def _draw_label(ui: Ui, box: Box, terms: Sequence[Term], is_next: bool) -> None:
    size = round(box.h * 0.72)
    box = box.at_most(ems(terms) * size + box.h * 0.7)
    fill, rim = (PALE_GOLD, DEEP_GOLD) if is_next else (PAPER, INK)
    plate(ui, box, fill, box.h * 0.4, rim, 3 if is_next else 2)
    equation(ui, terms, box.inset(5, 1), size)

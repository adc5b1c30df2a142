"""The map of a world: its stops along a road, with the child's balloon at the next one."""

from collections.abc import Iterator
from functools import partial
from math import exp

from game.journey.starting import journey_of
from game.journey.stops import STOP_NAMED, Stop, stops_of
from game.journey.travel import next_stop
from game.journey.world import World
from scenes.engine import routes
from scenes.engine.app import App
from scenes.engine.i18n import _
from scenes.engine.scene import Scene
from scenes.journey.map_buttons import draw_ways_out
from scenes.journey.map_stops import (
    as_offered,
    boss_picture,
    control_id,
    draw_label,
    draw_medals,
    draw_token,
    landed,
    stop_reading,
)
from scenes.journey.map_view import View, berth, view_of
from scenes.journey.map_worlds import WorldPicker
from scenes.journey.stop_card import StopCard, twists_of
from scenes.journey.world_words import world_name
from scenes.table.characters import own_rider
from sounds.cues import Cue
from sprites.characters.faces import Mood
from sprites.engine.box import Box, Point
from sprites.engine.effects import sparkles
from sprites.engine.group import Picture
from sprites.engine.tween import between, part, smooth
from sprites.engine.ui import Control, Ui
from sprites.journey.maps.drawing import draw_map, frame_piece, map_pictures
from sprites.journey.maps.road import CELL
from sprites.widgets import icons
from sprites.widgets.buttons import DARK, MAIN, PLAIN, button, round_button

_WORLDS = list(World)
_FLIGHT_SECONDS = 2.0
# Shares of the flight: the balloon waits, flies, and lands among sparkles.
_TAKES_OFF, _LANDS = 0.12, 0.75
# In the map's units.
_ARC, _NEAR_ENOUGH = 44, 0.5
# The share of the way that is left of a pan falls by e this many times a second.
_GLIDE = 12
# Beyond either end of any map.
_FAR = 1e6


class WorldMap(Scene):
    name = "map"
    between_games = True

    def __init__(self, app: App, world: World | None = None, came_from: str | None = None) -> None:
        super().__init__(app)
        self.world = world or self._next.world
        self._came_from = STOP_NAMED.get(came_from or "")
        has_moved = self._came_from not in (None, self._next) and self.world is self._next.world
        self._flown = 0.0 if has_moved and app.stack.animated else 1.0
        # The map's `y` at eye level, and where it is gliding to. None follows the balloon.
        self._looking_at: float | None = None
        self._bound_for: float | None = None
        self._view: View | None = None
        self._followed: str | None = None
        app.say(self._reading())

    @property
    def _next(self) -> Stop:
        return next_stop(journey_of(self.app.player))

    @property
    def busy(self) -> bool:
        return self._flown < 1 or self._bound_for is not None

    def entered(self) -> None:
        self._followed = self.focus

    def hurry(self) -> None:
        self._flown = 1

    def update(self, seconds: float) -> None:
        if self._flown < 1:
            before, self._flown = self._flown, min(1, self._flown + seconds / _FLIGHT_SECONDS)
            if before < _TAKES_OFF <= self._flown:
                self.app.speaker.play(Cue.BURNER)
            if before < _LANDS <= self._flown:
                self.app.speaker.play(Cue.CHIME)
        if self.focus != self._followed:
            self._followed = self.focus
            self._follow_focus()
        if self._bound_for is not None and self._looking_at is not None:
            left = (self._looking_at - self._bound_for) * exp(-_GLIDE * seconds)
            is_there = abs(left) < _NEAR_ENOUGH or not self.app.stack.animated
            self._looking_at = self._bound_for + (0 if is_there else left)
            self._bound_for = None if is_there else self._bound_for
            self.app.stack.redraw()

    def _follow_focus(self) -> None:
        """Brings the keyboard's stop to the middle, so that its neighbours can be reached."""
        names = [control_id(stop) for stop in stops_of(self.world)]
        if self._view and self.focus in names:
            self._glide_to(self._view, self._view.road.stops[names.index(self.focus)][1])

    def _height(self, view: View) -> float:
        if self._looking_at is not None:
            return view.within(self._looking_at)
        return view.within(self._balloon_at(view)[1] if self._next.world is self.world else _FAR)

    def _glide_to(self, view: View, y: float) -> None:
        self._looking_at, self._bound_for = self._height(view), view.within(y)

    def _drag(self, view: View, down: float) -> None:
        self._looking_at = view.within(self._height(view) - down / view.times)
        self._bound_for = None

    def _show(self, world: World, looking_at: float | None = None) -> None:
        self.world, self._flown = world, 1
        self._looking_at, self._bound_for = looking_at, None
        self.app.say(world_name(world))

    def _balloon_at(self, view: View, lift: float = 0) -> Point:
        end = berth(view, self.world, self._next)
        if self._flown >= 1 or self._came_from is None:
            return end
        t = smooth(part(self._flown, _TAKES_OFF, _LANDS))
        return between(berth(view, self.world, self._came_from), end, t, lift)

    def _view_on(self, ui: Ui) -> View:
        return view_of(ui.box, len(stops_of(self.world)))

    def backdrop(self, ui: Ui) -> None:
        view = self._view_on(ui)
        foot = view.place((0, 0), self._height(view))[1]
        draw_map(ui, self.world, view.road, view.times, foot)
        ui.upcoming += map_pictures(self.world, view.road, ui.box.w, view.times)

    def draw(self, ui: Ui) -> None:
        view = self._view = self._view_on(ui)
        ui.pan = partial(self._drag, view)
        # The buttons come first for the keyboard and a screen reader, but lie over the stops.
        start = len(ui.placed)
        self._draw_buttons(ui, view)
        buttons, ui.placed[start:] = ui.placed[start:], []
        covered, w = [control.box for control in ui.controls], ui.box.w
        clouds, hedge = view.clouds_edge(self._height(view)), view.buttons.play.y
        if view.is_upright:
            covered += Box(0, 0, w, clouds), Box(0, hedge, w, ui.box.h)
        self._draw_stops(ui, view, covered)
        if view.is_upright:
            ui.put(frame_piece(self.world, "clouds", w, view.times), (0, clouds))
            ui.put(frame_piece(self.world, "hedge", w, view.times), (0, hedge))
        ui.placed += buttons
        ui.descriptions.append(self._reading())
        ui.rehearsal = self._rehearse

    def _reading(self) -> str:
        """The world, and the stop that Play starts."""
        name, stop = world_name(self.world), as_offered(self.app, self._next)
        is_here = stop.world is self.world
        return f"{name}. {stop_reading(journey_of(self.app.player), stop)}" if is_here else name

    def _rehearse(self, screen: Box) -> Iterator[list[Picture]]:
        """The import waits, so that the map opens before the games have loaded."""
        from scenes.journey.stop_game import rehearse_stop

        return rehearse_stop(self.app, self._next, screen)

    def _draw_stops(self, ui: Ui, view: View, covered: list[Box]) -> None:
        journey, height, times = journey_of(self.app.player), self._height(view), view.times
        stops = [as_offered(self.app, stop) for stop in stops_of(self.world)]
        places = [view.place(point, height) for point in view.road.stops]
        near = ui.box.inset(0, -2 * CELL * times)
        shown = [pair for pair in zip(stops, places, strict=True) if near.holds(*pair[1])]
        for stop, place in shown:
            draw_token(ui, journey, stop, place, times)
        for stop, place in zip(stops, places, strict=True):
            if stop.is_boss:
                ui.put(boss_picture(stop, stop is stops[-1], times), place)
        is_aloft = self._flown < _LANDS
        if not is_aloft:
            self._draw_balloon(ui, view)
        for stop, place in shown:
            draw_label(ui, journey, stop, place, times, covered, partial(self._open_card, stop))
            draw_medals(ui, journey, stop, place, times)
        if is_aloft:
            self._draw_balloon(ui, view)

    def _draw_balloon(self, ui: Ui, view: View) -> None:
        if self._next.world is not self.world:
            return
        rider = own_rider(self.app.player)
        calm, happy = (landed(rider, mood, view.times) for mood in (Mood.CALM, Mood.HAPPY))
        place = view.place(self._balloon_at(view, _ARC), self._height(view))
        ui.put(happy if self._flown < 1 else calm, place)
        ui.upcoming += calm, happy
        sparkles(ui, place, CELL * view.times / 2, part(self._flown, _LANDS, 1), 10)

    def _draw_buttons(self, ui: Ui, view: View) -> None:
        app, places = self.app, view.buttons
        round_button(ui, Control("back", places.back, _("Back"), self.back), icons.back)
        choose = partial(app.stack.push, WorldPicker(app, self.world, self._show))
        name = world_name(self.world)
        title = Control("worlds", places.title, f"{name}: {_('Worlds')}", choose)
        if title.box.w > title.box.h:
            button(ui, title, size=20, caption=name)
        else:
            round_button(ui, title, icons.folded_map)
        draw_ways_out(app, ui, places)
        self._draw_arrow(ui, view, -1)
        self._draw_arrow(ui, view, 1)
        if self._next.world is self.world:
            play = Control("play", places.play, _("Play"), self._play, default=True)
            button(ui, play, MAIN, icons.play, round(places.play.h * 0.48))
        else:
            home = partial(self._show, self._next.world)
            play = Control("play", places.play, _("My balloon"), home, default=True)
            button(ui, play, MAIN, icons.balloon, 24)

    def _draw_arrow(self, ui: Ui, view: View, way: int) -> None:
        """Pans up for -1 or down for 1, and from the map's end leads on to the world beyond."""
        is_up = way < 0
        height = self._height(view) if self._bound_for is None else self._bound_for
        name, box = ("up", view.buttons.up) if is_up else ("down", view.buttons.down)
        icon, beyond = icons.upward if is_up else icons.downward, self.world.place - way
        label = _("Up the map") if is_up else _("Down the map")
        if abs(height - (view.top if is_up else view.bottom)) > _NEAR_ENOUGH:
            pan = partial(self._glide_to, view, height + way * view.stride)
            round_button(ui, Control(name, box, label, pan), icon, PLAIN)
        elif 0 <= beyond < len(_WORLDS):
            cross = partial(self._show, _WORLDS[beyond], -way * _FAR)
            label = f"{label}: {world_name(_WORLDS[beyond])}"
            round_button(ui, Control(name, box, label, cross), icon, DARK)

    def _open_card(self, stop: Stop) -> None:
        self.hurry()
        self.app.stack.push(StopCard(self.app, stop))

    def _play(self) -> None:
        """A twist is shown first, so that it is never a surprise."""
        stop = as_offered(self.app, self._next)
        if twists_of(stop):
            self._open_card(stop)
        else:
            self.app.go(routes.PlayStop(stop.id))

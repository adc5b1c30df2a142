"""The part of a map that a screen shows, and where the buttons stand over it."""

from functools import lru_cache
from typing import NamedTuple

from game.journey.stops import Stop, stops_of
from game.journey.world import World
from scenes.engine.page import CORNER_H, margin_on
from sprites.engine.box import Box, Point
from sprites.engine.tween import clamp, lerp
from sprites.journey.maps.road import CELL, ROW, Road, road_for
from sprites.theme import GAP, TARGET

# The size of screen, across an upright one or down a wide one, on which a map is at its own size.
_UPRIGHT_W, _WIDE_H = 360, 560
_SMALLEST, _BIGGEST = 0.8, 1.25
_SHRINKING = 1, 0.95, 0.9, 0.85, 0.81
# In the map's units: from the seat to the top of the boss's balloon, and under the lowest road.
_HEADROOM, _FOOTROOM = 212, 58
_SLIVER, _PARTING, _BESIDE_BOSS = 12, 120, 80
# A balloon that waits at a stop reaches this far above the road.
_WAITING_H = 140
# The width of a button that holds a world's name on two lines.
_NAME_W, _LEAST_NAME_W = 150, 96
_ROUND, _TILE, _COINS_W = CORNER_H - 2, 62, 84
# Where the point that is looked at stands, as a share of the height.
_EYE_LEVEL = 0.58


class Buttons(NamedTuple):
    back: Box
    title: Box
    coins: Box
    up: Box
    down: Box
    flight: Box
    facts: Box
    play: Box


class View(NamedTuple):
    screen: Box
    road: Road
    # Layout units to one of the map's.
    times: float
    buttons: Buttons
    # The least and the most of the map's `y` that can be at eye level: its top, and its foot.
    top: float
    bottom: float

    def within(self, y: float) -> float:
        return clamp(y, self.top, self.bottom)

    def place(self, point: Point, looking_at: float) -> Point:
        """Where a point of the map is on the screen."""
        x, y = self.screen.at(0.5, _EYE_LEVEL)
        return x + point[0] * self.times, round(y + (point[1] - looking_at) * self.times)

    def clouds_edge(self, looking_at: float) -> float:
        """Upright, the way ahead runs into clouds behind the buttons. They part for the boss."""
        nearness = 1 - clamp((looking_at - self.top) / _PARTING)
        return lerp(self.buttons.up.bottom - GAP, -GAP * 2, nearness) if self.is_upright else 0

    @property
    def is_upright(self) -> bool:
        return self.screen.h > self.screen.w

    @property
    def stride(self) -> float:
        """How far an arrow pans: whole terraces, and few enough that none is passed over."""
        return ROW * max(1, int(self.screen.h / self.times / ROW) - 2)


def berth(view: View, world: World, stop: Stop) -> Point:
    """Where a balloon waits at a stop. For another world's, that is off the road's start."""
    if stop.world is not world:
        return -view.screen.w / 2 / view.times - CELL / 2, 0
    x, y = view.road.stops[stops_of(world).index(stop)]
    aside = _BESIDE_BOSS if stop is stops_of(world)[-1] else CELL / 2
    return x + (aside if x < 0 else -aside) * stop.is_boss, y


@lru_cache(maxsize=16)
def view_of(screen: Box, stops: int) -> View:
    """The map is shrunk a little, if that lets the screen show all of it."""
    size = screen.w / _UPRIGHT_W if screen.h > screen.w else screen.h / _WIDE_H
    views = [_view(screen, stops, size * share) for share in _SHRINKING]
    return next((view for view in views if view.top == view.bottom), views[0])


def _view(screen: Box, stops: int, size: float) -> View:
    is_upright, times = screen.h > screen.w, round(clamp(size, _SMALLEST, _BIGGEST), 2)
    buttons = _upright(screen) if is_upright else _wide(screen)
    road = road_for(stops, (screen.w - (0 if is_upright else 2 * _ROUND)) / times)
    is_clear_of_play = screen.w / 2 + (road.reach + CELL / 2) * times < buttons.play.x
    floor = screen.h if is_clear_of_play else buttons.play.y
    ceiling, eye = buttons.title.bottom if is_upright else 0, screen.h * _EYE_LEVEL
    bottom = _FOOTROOM - (floor - eye) / times
    top = -road.rows * ROW - _HEADROOM + (eye - ceiling) / times
    # A sliver of sky is not worth a press.
    view = View(screen, road, times, buttons, top if top < bottom - _SLIVER else bottom, bottom)
    return view if is_upright else view._replace(buttons=buttons._replace(title=_clear_title(view)))


def _clear_title(view: View) -> Box:
    """Where a stop would pass under the world's name, that stands beside the road, below Back."""
    back, title = view.buttons.back, view.buttons.title
    places = [view.place(point, view.bottom) for point in view.road.stops[:-1]]
    edge = min(x for x, _y in places) - CELL / 2 * view.times
    if edge >= title.right or min(y for _x, y in places) - _WAITING_H * view.times >= title.bottom:
        return title
    below, room = back.moved(0, back.h + GAP), min(_NAME_W, edge - back.x)
    return below._replace(w=room, h=_TILE - 4) if room >= _LEAST_NAME_W else below


def top_bar(screen: Box) -> tuple[Box, Box, Box, Box]:
    """Back, the room for the title, the coins, and all that is below them."""
    edge = margin_on(screen)
    bar, rest = screen.inset(edge, edge - 2).cut_top(CORNER_H, GAP / 2)
    back, bar = bar.at_most(h=_ROUND).cut_left(_ROUND, GAP - 2)
    coins, title = bar.cut_right(_COINS_W, GAP - 2)
    return back, title, coins, rest.cut_bottom(2)[1]


def _upright(screen: Box) -> Buttons:
    back, title, coins, rest = top_bar(screen)
    bar, rest = rest.cut_bottom(clamp(screen.h / 10, _TILE, 78), GAP)
    flight, bar = bar.cut_left(bar.h, GAP + 2)
    facts, play = bar.cut_right(bar.h, GAP + 2)
    down, up = rest.cut_top(TARGET)[0].cut_right(2 * TARGET + GAP)[0].columns(2, GAP)
    return Buttons(back, title.at_most(280), coins, up, down, flight, facts, play.at_most(280))


def _wide(screen: Box) -> Buttons:
    back, title, coins, rest = top_bar(screen)
    side = clamp(screen.h / 9, _TILE - 4, 78)
    bar, rest = rest.cut_bottom(side, GAP)
    flight, facts = bar.cut_left(side)[0], rest.cut_left(side)[0].cut_bottom(side)[0]
    title, play = title.cut_left(min(230, screen.w * 0.28))[0], bar.cut_right(side * 2.7)[0]
    up, down = rest.cut_right(TARGET)[0].at_most(h=2 * TARGET + GAP).rows(2, GAP)
    return Buttons(back, title, coins, up, down, flight, facts, play)

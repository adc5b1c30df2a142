"""On the projector: each right answer is a star, which flies to the class's burner."""

from functools import lru_cache

from scenes.classroom.at_once.duel import HIT_AT, ROUNDS, Duel, draw_duel, places_in
from scenes.engine.app import App
from scenes.engine.i18n import number
from sounds.cues import Cue
from sprites.characters.balloons import Rider, basket, envelope
from sprites.engine.ambient import bob, pulse, sway
from sprites.engine.box import Box, Point
from sprites.engine.canvas import Canvas
from sprites.engine.effects import gold_star, halo, sparkles
from sprites.engine.group import Group, Placed, group, moving
from sprites.engine.lettering import width
from sprites.engine.shapes import plate, solid
from sprites.engine.tween import between, lerp, part, smooth
from sprites.engine.ui import Ui
from sprites.props import goal_star
from sprites.theme import FESTIVE, HIGHLIGHT, INK, PALE_GOLD, WHITE
from sprites.widgets.buttons import MAIN, pill

_FLIGHT_SECONDS, _FLARE_SECONDS = 1.3, 0.7
_ROUND_SECONDS, _VICTORY_SECONDS = 2.4, 4.5
# Stars leave one by one. A crowd of them, as after a cut, takes about this long.
_GAP_SECONDS, _CROWD_SECONDS = 0.12, 1.5
# Multiples of these, modulo 1, spread evenly without a pattern.
_GOLDEN, _SILVER = 0.618034, 0.414214
_FLEET_H, _TUBE_W, _COUNT_H = 44, 34, 44
_COUNT_SIZE = 28


class Fuelling:
    """What has been shown of the class's right answers, which follows a little behind the room."""

    def __init__(self, app: App, ours: Rider, boss: Rider, right: int, goal: int) -> None:
        self._app = app
        self._right = self._launched = self._landed = right
        self._goal = goal
        # The age of each star in the air, by its number.
        self._stars: dict[int, float] = {}
        self._until_next = 0.0
        self.duel = Duel(ours, boss, self._rounds_due, share=min(1, right / goal))

    @property
    def _rounds_due(self) -> int:
        return min(ROUNDS, self._landed * ROUNDS // self._goal)

    @property
    def is_moving(self) -> bool:
        duel = self.duel
        is_behind = self._landed < self._right or duel.rounds < self._rounds_due
        return is_behind or duel.flare > 0 or duel.ending < 1

    @property
    def has_won(self) -> bool:
        return self.duel.is_won and self.duel.ending >= HIT_AT

    def hear(self, right: int, goal: int) -> None:
        self._right, self._goal = right, goal

    def update(self, seconds: float) -> None:
        before, is_animated = self.duel, not self._app.settings.reduced_motion
        flare = max(0.0, before.flare - seconds / _FLARE_SECONDS)
        if not is_animated:
            self._launched = self._landed = self._right
            self._stars = {}
        elif self._fly(seconds):
            flare = 1
        length = _VICTORY_SECONDS if before.is_won else _ROUND_SECONDS
        rounds, ending = before.rounds, min(1, before.ending + seconds / length)
        if before.ending < HIT_AT <= ending:
            self._app.speaker.play(Cue.POP)
            self._app.speaker.play(Cue.WIN if before.is_won else Cue.CHEER)
        if ending == 1 and self._rounds_due > rounds:
            rounds, ending = self._rounds_due, 0 if is_animated else 1
            self._app.speaker.play(Cue.BURNER if is_animated else Cue.CHEER)
        share = min(1, self._landed / self._goal)
        self.duel = before._replace(rounds=rounds, ending=ending, share=share, flare=flare)

    def _fly(self, seconds: float) -> int:
        """Returns how many stars have arrived."""
        aged = {star: age + seconds for star, age in self._stars.items()}
        self._stars = {star: age for star, age in aged.items() if age < _FLIGHT_SECONDS}
        arrived = len(aged) - len(self._stars)
        self._landed += arrived
        self._until_next -= seconds
        while self._until_next <= 0 and (waiting := self._right - self._launched) > 0:
            self._stars[self._launched] = 0
            self._launched += 1
            self._until_next += min(_GAP_SECONDS, _CROWD_SECONDS / waiting)
        self._until_next = max(0, self._until_next)
        return arrived

    def draw(self, canvas: Ui, box: Box, children: int) -> None:
        fleet, sky = box.cut_bottom(_FLEET_H, -_FLEET_H / 2)
        if canvas.portrait:
            gauge, sky = sky.cut_top(sky.h * 0.45)
        else:
            gauge = sky.inset(0, _FLEET_H / 2).moved(-sky.w * 0.02, 0)
        canvas.put(_fleet(children, round(fleet.w)), (fleet.x, fleet.y))
        draw_duel(canvas, sky, self.duel)
        self._draw_gauge(canvas, gauge.at_most(136))
        burner = places_in(sky, self.duel).burner
        for star, age in self._stars.items():
            # Whichever balloon is next in turn: none of them stands for a particular child.
            x, y = _berth(int(star * _GOLDEN % 1 * children), children, fleet.w)
            _draw_star(canvas, (fleet.x + x, fleet.y + y), burner, age / _FLIGHT_SECONDS)

    def _draw_gauge(self, canvas: Ui, box: Box) -> None:
        count, above = box.cut_bottom(_COUNT_H, -16)
        tube, duel = above.cut_top(34)[1].at_most(_TUBE_W), self.duel
        plate(canvas, tube, INK, _TUBE_W / 2, WHITE, 3)
        inside = tube.inset(6, 16)
        fuel = inside.cut_bottom(max(1, round(inside.h * duel.share)))[0]
        canvas.put(solid(round(fuel.w), round(fuel.h), HIGHLIGHT), fuel.centre)
        canvas.put(solid(4, round(fuel.h), PALE_GOLD), fuel.at(0.25, 0.5))
        for index in range(1, ROUNDS):
            x, y = inside.at(0.5, 1 - index / ROUNDS)
            canvas.put(solid(_TUBE_W, 2, WHITE), (x, y))
            # The boss's balloon that pops there, and then a star.
            marker = envelope(10, FESTIVE[index + 1], "stripes")
            side = _TUBE_W * (0.8 if index % 2 else -0.8)
            canvas.put(gold_star(26) if index <= duel.rounds else marker, (x + side, y))
        canvas.put(_prize(), tube.at(0.5, -0.03))
        goal = Box(tube.right + 12, tube.y - 16, 70, 22)
        goal = goal.cut_left(width(number(self._goal)) * 15 + 16)[0]
        pill(canvas, number(self._goal), goal, MAIN, 15)
        # As wide as the goal needs, so that it does not twitch with each answer.
        digits_w = width(number(max(self._landed, self._goal))) * _COUNT_SIZE + 4
        count = Box.around(count.centre, digits_w + 56, count.h)
        plate(canvas, count, INK, count.h / 2, WHITE, 3)
        star, digits = count.inset(10, 3).cut_left(32)
        canvas.put(gold_star(28), star.centre, 1 + 0.3 * duel.flare)
        canvas.text(number(self._landed), digits, _COUNT_SIZE, WHITE)


@lru_cache(maxsize=1)
def _prize() -> Group:
    star = moving(goal_star(58), (*sway(8, 3.4), *pulse(0.04, 1.7)))
    return group([Placed(halo(56, pale=True)), Placed(star)])


def _berth(index: int, count: int, w: float) -> Point:
    span = min(w, 44 * count)
    return (w - span) / 2 + span * (index + 0.5) / max(1, count), 8 + index * _SILVER % 1 * 16


@lru_cache(maxsize=4)
def _fleet(count: int, w: int) -> Group:
    """A small balloon for each child."""

    def small(index: int) -> Placed:
        colour = FESTIVE[index % len(FESTIVE)]
        whole = group([Placed(basket(0.09, colour), 0, 14), Placed(envelope(11, colour))])
        return Placed(
            moving(whole, bob(3, 2.6 + index % 4 * 0.4, index / 7)), *_berth(index, count, w)
        )

    return group(map(small, range(count)))


def _draw_star(canvas: Canvas, start: Point, end: Point, t: float) -> None:
    sparkles(canvas, start, 26, part(t, 0, 0.5), 5)
    for lag, zoom in ((0.08, 0.35), (0.04, 0.55), (0, 1)):
        place = between(start, end, smooth(max(0, t - lag)), 70)
        grown = part(t, 0, 0.12) * lerp(1, 0.6, part(t, 0.85, 1))
        canvas.put(gold_star(34), place, zoom * grown, angle=360 * t)

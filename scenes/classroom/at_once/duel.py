"""The class's balloon against the boss, who has four small balloons to lose before the big one."""

from math import atan2, copysign, degrees, hypot
from typing import NamedTuple

from game.journey.stops import STOPS, Stop, stops_of
from scenes.engine.i18n import _
from scenes.journey.rivals import rival_rider
from sprites.characters.balloons import (
    BASKET_BOTTOM,
    BURNER_Y,
    ENVELOPE_RADIUS,
    ENVELOPE_Y,
    RIG_TOP,
    Rider,
    envelope,
    floating,
    gondola,
    parachute,
    rig,
)
from sprites.characters.faces import Mood
from sprites.engine.ambient import sway
from sprites.engine.box import Box, Point
from sprites.engine.canvas import Canvas
from sprites.engine.effects import burst, confetti, drizzle, gold_star, halo, starburst
from sprites.engine.svg import svg
from sprites.engine.tween import between, ease_out, lerp, overshoot, part, smooth
from sprites.props import crown
from sprites.theme import FESTIVE

# The last round is for the boss's own balloon.
ROUNDS = 5
# Of a round's ending, the share for which the star is on its way.
HIT_AT = 0.3
_RIG_H = BASKET_BOTTOM - RIG_TOP
# In a rig's units, from the middle of the boss's basket: the small balloons, and their knots.
_GUARDS = ((-116, -166), (116, -166), (-122, -79), (122, -79))
_GUARD_RADIUS, _KNOT_X = 30, 52
# The length of the string in its file.
_STRING = 100
_RISE = 0.1


class Duel(NamedTuple):
    ours: Rider
    boss: Rider
    # How many rounds the class has won, and how far the ending of the latest has been shown.
    rounds: int = 0
    ending: float = 1
    # How much of the goal is reached, and how brightly a new answer makes the burner flare.
    share: float = 0
    flare: float = 0

    @property
    def is_won(self) -> bool:
        return self.rounds == ROUNDS


def boss_stop(stop_id: str) -> Stop:
    """That of the stop's world. A stop that this release lacks counts as the first."""
    stop = next((each for each in STOPS if each.id == stop_id), STOPS[0])
    return next(each for each in stops_of(stop.world) if each.is_boss)


def boss_of(stop_id: str) -> Rider:
    return rival_rider(boss_stop(stop_id))


def victory_words(boss: Rider) -> str:
    return _("We beat {name}!").format(name=boss.name)


class Places(NamedTuple):
    scale: float
    # The middles of the two baskets' rims.
    ours: Point
    boss: Point

    def on(self, rim: Point, x: float, y: float) -> Point:
        return rim[0] + x * self.scale, rim[1] + y * self.scale

    @property
    def burner(self) -> Point:
        return self.on(self.ours, 0, BURNER_Y)


def places_in(box: Box, duel: Duel) -> Places:
    scale = round(min(box.h * (1 - _RISE) / _RIG_H, box.w / 560), 2)
    low = box.centre[1] + (_RIG_H / (1 - _RISE) / 2 - BASKET_BOTTOM) * scale
    rise = _RIG_H * _RISE * scale
    ours = box.x + max(box.w * 0.2, 110 * scale), low - rise * duel.share
    boss = box.right - max(box.w * 0.21, 160 * scale), low - rise * (1 - duel.share)
    return Places(scale, ours, boss)


def draw_duel(canvas: Canvas, box: Box, duel: Duel) -> None:
    places, hit = places_in(box, duel), part(duel.ending, HIT_AT, 1)
    if duel.is_won and hit:
        _draw_fall(canvas, places, duel.boss, hit)
    else:
        _draw_boss(canvas, places, duel, hit)
    _draw_ours(canvas, places, duel, hit)
    if duel.rounds and duel.ending < 1:
        _draw_shot(canvas, places, duel, hit)
    if duel.is_won and hit:
        confetti(canvas, canvas.box, hit)
        canvas.put(drizzle(round(canvas.box.w), round(canvas.box.h)), (0, 0))


def _draw_ours(canvas: Canvas, places: Places, duel: Duel, hit: float) -> None:
    scale, radius = places.scale, ENVELOPE_RADIUS * places.scale
    centre, is_crowned = places.on(places.ours, 0, ENVELOPE_Y), duel.is_won and hit > 0
    glow = 1 if is_crowned else lerp(0.3, 0.9, duel.share)
    canvas.put(halo(round(radius * 2.4), pale=True), centre, alpha=glow)
    starburst(canvas, centre, radius * 0.6, part(duel.ending, 0, 2 * HIT_AT))
    is_glad = is_crowned or duel.flare > 0 or duel.ending < 1
    with canvas.moving(floating(0, radius), places.ours):
        canvas.put(rig(duel.ours, Mood.HAPPY if is_glad else Mood.CALM, scale), places.ours)
        flame = svg("balloon/flame", scale * 2.2)
        canvas.put(flame, places.burner, lerp(0.45, 1, duel.flare), part(duel.flare, 0, 0.2))
        if is_crowned:
            top = centre[0], centre[1] - radius * 0.9
            canvas.put(crown(round(radius * 0.8)), top, overshoot(part(hit, 0.2, 0.4)), angle=-8)
    canvas.upcoming.append(rig(duel.ours, Mood.HAPPY, scale))


def _draw_boss(canvas: Canvas, places: Places, duel: Duel, hit: float) -> None:
    scale, lost = places.scale, duel.rounds if hit else duel.rounds - 1
    mood = Mood.CALM if lost < 2 else Mood.THINKING if lost < ROUNDS - 1 else Mood.WORRIED
    is_startled = duel.rounds > 0 and duel.ending < 1
    with canvas.moving(floating(1, ENVELOPE_RADIUS * scale), places.boss):
        for index, (x, y) in list(enumerate(_GUARDS))[max(0, lost) :]:
            tie = copysign(_KNOT_X, x)
            knot, long = places.on(places.boss, tie, 0), hypot(x - tie, y) / _STRING
            angle = degrees(atan2(x - tie, -y))
            with canvas.moving(sway(3, 2.6 + index * 0.4, index / 4), knot):
                canvas.put(svg("balloon/string", scale * long), knot, angle=angle)
                skin = envelope(_GUARD_RADIUS * scale, FESTIVE[index + 2], "stripes")
                canvas.put(skin, places.on(places.boss, x, y), angle=angle)
        boss = rig(duel.boss, Mood.SURPRISED if is_startled else mood, scale, flip=True)
        canvas.put(boss, places.boss)
    canvas.upcoming.append(rig(duel.boss, Mood.SURPRISED, scale, flip=True))


def _draw_fall(canvas: Canvas, places: Places, boss: Rider, t: float) -> None:
    scale = places.scale
    rim = places.on(places.boss, 0, 10 * ease_out(t))
    with canvas.moving(sway(4, 3.4), places.on(rim, 0, ENVELOPE_Y)):
        canvas.put(parachute(boss.colour, scale), rim, overshoot(part(t, 0.2, 0.4)))
        mood = Mood.SURPRISED if t < 1 else Mood.CALM
        uncrowned = boss._replace(outfit=boss.outfit._replace(hat=""))
        canvas.put(gondola(uncrowned, mood, scale, flip=True), rim)


def _draw_shot(canvas: Canvas, places: Places, duel: Duel, hit: float) -> None:
    scale, flown = places.scale, part(duel.ending, 0, HIT_AT)
    if duel.is_won:
        spot, radius, colour = (0, ENVELOPE_Y), ENVELOPE_RADIUS, duel.boss.colour
    else:
        spot, radius, colour = _GUARDS[duel.rounds - 1], 50, FESTIVE[duel.rounds + 1]
    start, target = places.on(places.ours, 0, ENVELOPE_Y), places.on(places.boss, *spot)
    if flown < 1:
        for lag, zoom in ((0.16, 0.35), (0.08, 0.6), (0, 1)):
            place = between(start, target, smooth(max(0, flown - lag)), 50 * scale)
            canvas.put(gold_star(round(84 * scale)), place, zoom, angle=720 * flown)
    burst(canvas, target, radius * scale, colour, _("Pop!"), part(hit, 0, 0.7))

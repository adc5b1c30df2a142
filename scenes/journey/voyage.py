"""The flight up through the worlds, to the one in which a child starts."""

from collections.abc import Callable, Iterator
from itertools import islice
from math import ceil, floor, sin

from game.journey.world import World
from scenes.engine.app import App
from scenes.engine.i18n import _
from scenes.engine.rehearsing import rehearse
from scenes.journey.rivals import rivals_of
from scenes.journey.show import Show
from scenes.journey.story import rehearse_arrival
from scenes.journey.world_words import world_name
from scenes.table.characters import own_rider
from sounds.cues import Cue, right_answer
from sprites.characters.balloons import BASKET_BOTTOM, gondola, rig
from sprites.characters.faces import Mood
from sprites.engine.box import Box
from sprites.engine.effects import confetti, halo, sparkles, whoosh
from sprites.engine.group import Picture
from sprites.engine.tween import lerp, overshoot, part, smooth, there_and_back
from sprites.engine.ui import Ui
from sprites.stories.props import cloud_bank, island
from sprites.theme import PLAYER
from sprites.widgets.ribbon import ribbon
from sprites.worlds.drawing import draw_world, pictures_of

_WORLDS = list(World)
_REHEARSED_EVERY = 0.3
# The climb is longer for each world that it passes.
_CLIMB_SECONDS, _SECONDS_A_WORLD, _WELCOME_SECONDS = 1.0, 0.28, 1.3
# The room that the island and the balloon need at scale 1, and where the island is down a screen.
_ROOM_W, _ROOM_H, _ISLAND_DOWN = 370, 560, 0.86
_ISLAND_SIZE, _FRIEND_SIZE, _FRIEND_APART = 1.25, 0.62, 118
_CRUISING, _TAKEN_OFF, _SWAY_DEGREES = 70, 46, 5
_RIBBON_H, _SPARKS, _TRAIL_DOWN, _STILL_SECONDS = 60, 20, 1.2, 2


def rehearse_voyage(app: App, world: World, screen: Box) -> Iterator[list[Picture]]:
    voyage = Voyage(app.understudy(), world, lambda: None)
    # It never stands still.
    frames = ceil(voyage.seconds / _REHEARSED_EVERY)
    return islice(rehearse(voyage, screen, _REHEARSED_EVERY), frames)


def fly_to(app: App, world: World, then: Callable[[], None]) -> None:
    """Pushes the flight, which pops itself and calls `then`."""
    app.stack.push(Voyage(app, world, then))


class Voyage(Show):
    """The worlds are stacked like storeys, each a screen high, with clouds between them."""

    name = "voyage"
    horizon = 0.6

    def __init__(self, app: App, world: World, then: Callable[[], None]) -> None:
        self._storeys = world.place
        self._arrival = _CLIMB_SECONDS + _SECONDS_A_WORLD * self._storeys
        passing = [
            (self._arrival * step / (self._storeys + 1), right_answer(step))
            for step in range(1, self._storeys + 1)
        ]
        super().__init__(
            app,
            self._arrival + _WELCOME_SECONDS,
            [(0, Cue.BURNER), *passing, (self._arrival, Cue.WIN)],
            _("Your balloon flies to {world}!").format(world=world_name(world)),
        )
        self.world, self._then = world, then

    @property
    def busy(self) -> bool:
        """It ends by itself, even as a still."""
        return True

    @property
    def _climbed(self) -> float:
        """From 0 to 1. It eases only a little, so that no world rushes by."""
        t = part(self.second, 0, self._arrival)
        return lerp(t, smooth(t), 0.6)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        # A still has no climb to wait for.
        if self.age >= (self.seconds if self.app.stack.animated else _STILL_SECONDS):
            self.back()

    def back(self) -> None:
        self.app.stack.pop()
        self._then()

    def backdrop(self, ui: Ui) -> None:
        height = self._climbed * self._storeys
        below = floor(height)
        # The upper one is drawn last, as the lower one's sky goes on above its screen.
        for storey in range(below, below + 1 + (height > below)):
            start = len(ui.placed)
            draw_world(ui, _WORLDS[storey], self.horizon)
            ui.shift(start, 0, (height - storey) * ui.box.h)
        if height > below:
            between = height - below
            alpha = min(part(between, 0, 0.06), part(between, 1, 0.94))
            ui.put(cloud_bank(ui.box), ui.box.at(0.5, between), alpha=alpha)
        for world in _WORLDS[below + 1 : self._storeys + 1][:2]:
            ui.upcoming += [*pictures_of(world, ui.box), cloud_bank(ui.box)]

    def draw(self, ui: Ui) -> None:
        scale = round(min(ui.box.w / _ROOM_W, ui.box.h / _ROOM_H), 2)
        height, ground = self._climbed * self._storeys, ui.box.h * _ISLAND_DOWN
        arrived = part(self.second, self._arrival - 0.2, self.seconds)
        middle = ui.box.centre[0], ground - (180 + (0 if self._storeys else _TAKEN_OFF)) * scale
        ui.put(halo(round(220 * scale), pale=True), middle, overshoot(part(arrived, 0, 0.3)))
        for storey in {0, self._storeys}:
            if abs(height - storey) < 1:
                self._draw_island(ui, _WORLDS[storey], ground + (height - storey) * ui.box.h, scale)
        self._draw_balloon(ui, ground, scale)
        sparkles(ui, middle, 170 * scale, arrived, _SPARKS)
        welcome = part(self.second, self._arrival - 0.4, self.seconds)
        confetti(ui, ui.box, welcome)
        if welcome:
            banner = Box(8, 10, ui.box.w - 16, _RIBBON_H)
            ribbon(ui, world_name(self.world), banner, PLAYER, part(welcome, 0, 0.2))
        ui.rehearsal = self._rehearse
        super().draw(ui)

    def _rehearse(self, screen: Box) -> Iterator[list[Picture]]:
        return rehearse_arrival(self.app, screen)

    def _draw_island(self, ui: Ui, world: World, y: float, scale: float) -> None:
        x = ui.box.centre[0]
        ui.put(island(world, _ISLAND_SIZE * scale), (x, y))
        size = _FRIEND_SIZE * scale
        for side, friend in zip((-1, 1), rivals_of(world), strict=True):
            place = x + side * _FRIEND_APART * scale, y - BASKET_BOTTOM * size
            ui.put(gondola(friend, Mood.HAPPY, size, flip=side > 0), place)

    def _draw_balloon(self, ui: Ui, ground: float, scale: float) -> None:
        """It lands in a far world. In the first it takes off, and stays up."""
        t, (x, _y) = self._climbed, ui.box.centre
        rise = _CRUISING * there_and_back(t) + (0 if self._storeys else _TAKEN_OFF * t)
        bottom = x, ground - rise * scale
        rim = x, bottom[1] - BASKET_BOTTOM * scale
        left_behind = min(ground + t * self._storeys * ui.box.h, ui.box.h * _TRAIL_DOWN)
        whoosh(ui, (x, left_behind), bottom, 80 * scale, t * 0.99)
        angle = _SWAY_DEGREES * sin(self.second * 4) * there_and_back(t)
        ui.put(rig(own_rider(self.app.player), Mood.HAPPY, scale), rim, angle=angle)

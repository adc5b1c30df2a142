"""All the worlds at a glance, over the map: to go to another, or to see a story again."""

from collections.abc import Callable
from functools import partial

from game.journey.starting import journey_of
from game.journey.stops import stops_of
from game.journey.travel import is_open, next_stop, visit_to
from game.journey.world import World
from scenes.engine.app import App
from scenes.engine.dialog import sheet
from scenes.engine.i18n import _
from scenes.engine.scene import Scene
from scenes.journey.map_stops import medals_text
from scenes.journey.story import replay_story
from scenes.journey.world_words import world_name
from scenes.table.characters import own_rider
from sprites.characters.faces import medallion
from sprites.engine.box import Box
from sprites.engine.ui import Control, Ui
from sprites.journey.maps.drawing import postcard
from sprites.journey.stops import padlock
from sprites.theme import GAP
from sprites.widgets import icons
from sprites.widgets.buttons import button, tile

_UPRIGHT, _WIDE = (380, 640), (720, 400)
_NAME_H, _MARK = 34, 30


class WorldPicker(Scene):
    name = "worlds"
    overlay = True

    def __init__(self, app: App, shown: World, show: Callable[[World], None]) -> None:
        super().__init__(app)
        self._shown, self._show = shown, show

    def _choose(self, world: World) -> None:
        self.back()
        self._show(world)

    def _replay(self) -> None:
        self.back()
        replay_story(self.app, self._shown)

    def draw(self, ui: Ui) -> None:
        inside = sheet(ui, *(_UPRIGHT if ui.portrait else _WIDE))
        *places, last = inside.grid(len(World) + 1, 2 if ui.portrait else 4, GAP)
        for world, place in zip(World, places, strict=True):
            self._draw_world(ui, world, place)
        story, close = last.rows(2, GAP)
        is_reached = is_open(journey_of(self.app.player), stops_of(self._shown)[0])
        replay = Control("story", story, _("Story"), self._replay, enabled=is_reached)
        button(ui, replay, icon=icons.eye, size=20)
        button(ui, Control("close", close, _("Close"), self.back), icon=icons.cross, size=20)

    def _draw_world(self, ui: Ui, world: World, box: Box) -> None:
        journey, stops = journey_of(self.app.player), stops_of(world)
        is_reached, is_shown = is_open(journey, stops[0]), world is self._shown
        medals = sum(len(visit_to(journey, stop).medals) for stop in stops)
        label = f"{world_name(world)}, {medals_text(medals) if is_reached else _('Locked')}"
        choose = partial(self._choose, world)
        control = Control(f"world-{world.value}", box, label, choose, True, is_shown, is_shown)
        words, above = tile(ui, control).inset(5).cut_bottom(_NAME_H - 3)
        ui.put(postcard(world, round(above.w), round(above.h)), above.centre)
        ui.text(world_name(world), words.inset(0, -1).moved(0, 2), 16)
        corner = above.right - _MARK / 2, above.y + _MARK / 2
        if not is_reached:
            ui.put(padlock(_MARK - 4), corner)
        elif next_stop(journey).world is world:
            rider = own_rider(self.app.player)
            ui.put(medallion(rider.head, _MARK + 4, rider.colour), corner)

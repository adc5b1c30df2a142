"""The class on its journey: a world's story, and its balloon flying on along the map."""

from functools import partial

from game.classroom.class_journey import class_stop
from game.journey.stops import Stop, stops_of
from game.journey.stories import Story
from game.progress.journey import Journey
from scenes.classroom.teacher import ClassStep, title_room
from scenes.engine.app import App
from scenes.engine.i18n import _
from scenes.engine.projected import SPACE, top_bar
from scenes.engine.steps import Question
from scenes.journey.map_stops import boss_picture, draw_token, landed
from scenes.journey.map_view import View, berth, view_of
from scenes.journey.rivals import rival_rider
from scenes.journey.story import cast_of, script_of
from scenes.journey.story_words import sentence_of
from scenes.journey.world_words import world_name
from sounds.cues import Cue
from sprites.characters.balloons import Rider
from sprites.characters.faces import Mood
from sprites.engine.box import Point
from sprites.engine.effects import sparkles
from sprites.engine.tween import between, smooth
from sprites.engine.ui import Control, Ui
from sprites.journey.maps.drawing import draw_map
from sprites.journey.maps.road import CELL
from sprites.stories.acting import Performance
from sprites.stories.staging import HERO
from sprites.widgets import icons
from sprites.widgets.buttons import MAIN, round_button
from sprites.widgets.captions import caption
from sprites.worlds.drawing import draw_world

_BUTTON, _STORY_HORIZON = 56, 0.86
# In seconds.
_TAKES_OFF, _LANDS, _SETTLED = 0.6, 2.6, 3.4
# In the map's units.
_ARC, _BALLOON_ZOOM = 60, 1.3


class _Watched(ClassStep, Question[None]):
    """It plays, and then waits for the teacher."""

    def draw(self, ui: Ui) -> None:
        if self.at(0, self.moves_for) == 1:
            place = ui.box.inset(2 * SPACE).cut_bottom(_BUTTON)[0].cut_right(_BUTTON)[0]
            onward = Control("onward", place, _("Next"), partial(self.answer, None), default=True)
            round_button(ui, onward, icons.play, MAIN)


class ClassStory(_Watched):
    name = "class-story"

    def __init__(self, app: App, story: Story, hero: Rider) -> None:
        super().__init__(app)
        self.story, self._script = story, script_of(story)
        self.world, self.moves_for = story.world, self._script.seconds if self.animated else 0.1
        self._cast = cast_of(story, app.player) | {HERO: hero}
        beats = (beat for actor in self._script.actors for beat in actor.beats)
        self.cues = [(beat.at, Cue(beat.sound)) for beat in beats if beat.sound]
        self._performance: Performance | None = None

    def narration(self) -> str:
        return sentence_of(self.story)

    def backdrop(self, ui: Ui) -> None:
        draw_world(ui, self.story.world, _STORY_HORIZON)

    def draw(self, ui: Ui) -> None:
        below_tools = ui.box.cut_top(top_bar(ui).centre[1])[1]
        stage = below_tools.cut_bottom(_BUTTON + 4 * SPACE if ui.portrait else SPACE)[1]
        if not self._performance or self._performance.box != stage:
            self._performance = Performance(self._script, self._cast, stage)
        self._performance.draw(ui, self._script.seconds * self.at(0, self.moves_for))
        ui.upcoming += self._performance.pictures
        ui.descriptions.append(self.narration())
        super().draw(ui)


class FlyingOn(_Watched):
    """The map is all backdrop, as nothing on it is pressed or read."""

    name = "class-map"

    def __init__(self, app: App, rider: Rider, came_from: Stop, journey: Journey) -> None:
        super().__init__(app)
        self._rider, self._from, self._journey = rider, came_from, journey
        self.stop = class_stop(journey)
        self.world, self._has_moved = self.stop.world, self.stop != came_from
        self.moves_for = _SETTLED if self._has_moved and self.animated else 0.1
        self.cues = [(_TAKES_OFF, Cue.BURNER), (_LANDS, Cue.CHIME)] if self._has_moved else []

    def narration(self) -> str:
        words = (
            _("We fly on to meet {name}!") if self._has_moved else _("{name} waits for us here.")
        )
        return words.format(name=rival_rider(self.stop).name)

    def _balloon_at(self, view: View, lift: float = 0) -> Point:
        start, end = (berth(view, self.stop.world, each) for each in (self._from, self.stop))
        flown = smooth(self.at(_TAKES_OFF, _LANDS)) if self._has_moved else 1
        return between(start, end, flown, lift)

    def backdrop(self, ui: Ui) -> None:
        world, stops = self.stop.world, stops_of(self.stop.world)
        view = view_of(ui.box, len(stops))
        height, times = view.within(self._balloon_at(view)[1]), view.times
        draw_map(ui, world, view.road, times, view.place((0, 0), height)[1])
        for stop, point in zip(stops, view.road.stops, strict=True):
            draw_token(ui, self._journey, stop, view.place(point, height), times)
            if stop.is_boss:
                ui.put(boss_picture(stop, stop is stops[-1], times), view.place(point, height))
        place = view.place(self._balloon_at(view, _ARC), height)
        mood = Mood.HAPPY if self._has_moved else Mood.CALM
        ui.put(landed(self._rider, mood, round(times * _BALLOON_ZOOM, 2)), place)
        if self._has_moved:
            sparkles(ui, place, CELL * times / 2, self.at(_LANDS, _SETTLED), 10)

    def draw(self, ui: Ui) -> None:
        caption(ui, f"{world_name(self.stop.world)}\n{self.narration()}", title_room(ui), 18)
        super().draw(ui)

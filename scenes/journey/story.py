"""The screen that tells a world's wordless story."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from game.journey.starting import journey_of
from game.journey.stories import Part, Story, stories_due, stories_of
from game.journey.world import World
from game.progress.player import Player
from scenes.engine import routes
from scenes.engine.app import App
from scenes.engine.i18n import _
from scenes.engine.page import margin
from scenes.engine.rehearsing import rehearse, rehearse_route
from scenes.journey.rivals import rival_rider, rivals_of
from scenes.journey.show import Show
from scenes.journey.story_words import sentence_of
from scenes.table.characters import own_rider
from sounds.cues import Cue
from sprites.characters.balloons import Rider
from sprites.engine.ambient import pulse
from sprites.engine.box import Box
from sprites.engine.group import Picture
from sprites.engine.ui import Control, Ui
from sprites.stories.acting import Performance
from sprites.stories.script import Script
from sprites.stories.scripts import SCRIPTS, finale
from sprites.stories.staging import BOSS, FRIENDS, HERO
from sprites.widgets import icons
from sprites.widgets.buttons import MAIN, round_button

_BUTTON = 80


def tell_stories(app: App, then: Callable[[], None]) -> None:
    """Tells the stories that the player is due, and calls `then`: at once, if none is."""
    if due := stories_due(journey_of(app.player)):
        app.stack.push(Telling(app, due, then))
    else:
        then()


def go_to_map(app: App, came_from: str | None = None) -> None:
    """By way of any stories that are due."""
    app.stack.reset()
    tell_stories(app, partial(app.go, routes.Journey(came_from=came_from)))


def rehearse_arrival(app: App, screen: Box) -> Iterator[list[Picture]]:
    """Of `go_to_map`."""
    for story in stories_due(journey_of(app.player)):
        yield from rehearse(Telling(app.understudy(), [story], lambda: None), screen, every=1)
    yield from rehearse_route(app, routes.Journey(), screen)


def replay_story(app: App, world: World) -> None:
    """Tells as much of a world's story as the player has come to."""
    app.stack.push(Telling(app, stories_of(journey_of(app.player), world), lambda: None))


def script_of(story: Story) -> Script:
    if story.part is Part.FINALE:
        return finale()
    opening, ending = SCRIPTS[story.world]
    return opening() if story.part is Part.OPENING else ending()


def cast_of(story: Story, player: Player) -> dict[str, Rider]:
    bosses = {world.value: rival_rider(Story(world, Part.ENDING).boss_stop) for world in World}
    friends = dict(zip(FRIENDS, rivals_of(story.world), strict=True))
    return {HERO: own_rider(player), BOSS: rival_rider(story.boss_stop), **friends, **bosses}


def _having_seen(story: Story, player: Player) -> Player:
    journey = player.journey
    return replace(player, journey=journey._replace(stories=journey.stories | {story.id}))


class Telling(Show):
    """The first of these stories, which hands on to the next."""

    name = "story"
    horizon = 0.86

    def __init__(self, app: App, stories: Sequence[Story], then: Callable[[], None]) -> None:
        self.story, *self._later = stories
        self._script, self._then = script_of(self.story), then
        beats = (beat for actor in self._script.actors for beat in actor.beats)
        cues = [(beat.at, Cue(beat.sound)) for beat in beats if beat.sound]
        super().__init__(app, self._script.seconds, cues, sentence_of(self.story))
        self.world = self.story.world
        self._performance: Performance | None = None

    def back(self) -> None:
        """Goes on, as there is nothing to go back to."""
        app = self.app
        app.change_player(partial(_having_seen, self.story))
        if self._later:
            app.stack.replace(Telling(app, self._later, self._then))
        else:
            app.stack.pop()
            self._then()

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        foot, above = ui.box.inset(0, margin(ui)).cut_bottom(_BUTTON)
        # On a wide screen the button has a corner to itself, and the stage the whole height.
        stage = above if ui.portrait else ui.box.inset(0, margin(ui) / 2)
        place = foot if ui.portrait else foot.inset(margin(ui), 0).cut_right(_BUTTON)[0]
        self._perform(ui, stage)
        ui.rehearsal = self._rehearse
        if not self.busy:
            onward = Control("onward", place.at_most(_BUTTON), _("Next"), self.back, default=True)
            with ui.moving(pulse(0.04, 1.4), place.centre):
                round_button(ui, onward, icons.play, MAIN)

    def _rehearse(self, screen: Box) -> Iterator[list[Picture]]:
        return rehearse_arrival(self.app, screen)

    def _perform(self, ui: Ui, stage: Box) -> None:
        if not self._performance or self._performance.box != stage:
            cast = cast_of(self.story, self.app.player)
            self._performance = Performance(self._script, cast, stage)
        self._performance.draw(ui, self.second)
        ui.upcoming += self._performance.pictures

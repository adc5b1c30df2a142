"""Art is ready before the frame that shows it, and rehearsing it changes nothing."""

from dataclasses import replace
from random import Random

import pytest

from game.catalog import Kind
from game.maths.topics import TOPICS
from game.progress.outfit import Outfit
from sprites.engine.renderer import Renderer, is_slow
from tests.scenes.driver import Driver
from tests.scenes.tours.outfits import OUTFITS

THINKING_SECONDS = 4


class Stopwatch:
    """A compositor that paints nothing, and lists the slow art that a frame had to ask for."""

    is_loading = False

    def __init__(self, game):
        self.game, self.late, self._is_showing = game, [], False
        game.work_ahead()
        renderer = game.loop.renderer = Renderer(self)
        w, h = game.display.frame.pixels
        renderer.aim(game.display.frame.scale, w * h)
        show, renderer.show = renderer.show, lambda *values: self._watch(show, *values)

    def _watch(self, show, *values):
        self._is_showing = True
        show(*values)
        self._is_showing = False
        return True

    def load(self, _number, art, _scale):
        if self._is_showing and is_slow(art):
            self.late.append((self.game.where, art.details[:1] or art.painter.__name__))
        return True

    def join(self, *_):
        return True

    drop = show = advance = join


def think(game):
    for _ in range(30 * THINKING_SECONDS):
        game.tick(1 / 30)


def late_art(game, rng, *way_in):
    """From the title to the prizes."""
    game.frame, stopwatch = 1 / 20, Stopwatch(game)
    game.key("tab")
    stopwatch.late.clear()
    for name in (*way_in, "start"):
        think(game)
        game.press(name)
    while game.step:
        think(game)
        game.act(rng)
    game.wait(6)
    assert game.where == "celebration"
    return stopwatch.late


@pytest.mark.parametrize(("preset", "seed"), [("within20", 6), ("within100", 7), ("classic", 2)])
def test_no_frame_from_the_title_to_the_prizes_waits_for_art(preset, seed):
    game, rng = Driver(preset=preset, opponent="level2", seed=seed), Random(seed)
    assert late_art(game, rng, "play") == []


@pytest.mark.parametrize(
    ("topic", "outfit"), [("add-10", Outfit()), ("times-all", OUTFITS[0]), ("fractions", Outfit())]
)
def test_no_frame_of_star_hunt_waits_for_art(topic, outfit):
    game, rng = Driver(seed=1), Random(1)
    game.app.change_player(lambda player: replace(player, hunt_taught=True))
    game.app.change_preferences(game=Kind.STARHUNT, topic=TOPICS[topic], outfit=outfit)
    game.app.stack.reset()
    game.settle()
    assert late_art(game, rng, "games", "starhunt") == []


def test_no_frame_of_a_new_childs_journey_waits_for_art():
    game, seen = Driver(taught=False), []
    game.frame, stopwatch = 1 / 20, Stopwatch(game)
    game.key("tab")
    stopwatch.late.clear()
    while "stop-result" not in seen[:-1]:
        think(game)
        game.settle()
        seen.append(game.where)
        if game.where == "placement" and seen.count("placement") > 2:
            game.press("help")
        elif game.where == "placement":
            game.enter(game.shown_answer)
        else:
            game.act()
    assert {"story", "map", "chest"} <= set(seen)
    assert stopwatch.late == []


def test_a_rehearsal_is_not_heard_and_takes_no_seed():
    game = Driver(preset="within20", opponent="level2", seed=6)
    game.work_ahead()
    think(game)
    assert (game.cues, game.app.host.announced, game.app.options.seed) == ([], [], 6)
    assert game.app.saves.game(game.app.player.id) is None

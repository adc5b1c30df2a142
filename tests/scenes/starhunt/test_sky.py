"""Where the balloons are on a wide screen, all through a game."""

import pytest

from sprites.characters.balloons import RIG_TOP
from tests.scenes.driver import Driver
from tests.scenes.starhunt.hunts import begin_hunt


@pytest.mark.parametrize("size", [(1280, 720), (1024, 768), (915, 412)])
@pytest.mark.parametrize("topic", ["times-7", "subtract-100", "powers-of-10"])
def test_no_balloon_passes_under_the_points(topic, size):
    game, flown = begin_hunt(Driver(size), topic, goal=3), set()

    def watch(game):
        if game.where in ("pick", "type", "fly", "would-have"):
            layout = game.step.layout(game.ui)
            for seat, points in enumerate(layout.points):
                y = game.step.rim(game.ui, layout, seat)[1]
                assert y + RIG_TOP * layout.scale >= points.bottom - 1
                flown.add(round(y))

    game.watchers.append(watch)
    game.play_until("chest")
    assert max(flown) - min(flown) > 20

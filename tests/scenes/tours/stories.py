"""The landing after the placement, and a story of each kind."""

from game.journey.stories import Part, Story
from game.journey.world import World
from scenes.journey.story import Telling
from scenes.journey.voyage import fly_to


def tour(open_game):
    game = open_game()
    game.app.change_settings(reduced_motion=True)
    fly_to(game.app, World.JUNGLE, lambda: None)
    game.tick()
    yield "voyage", game
    game.key("escape")
    parts = {World.SEASIDE: Part.OPENING, World.BALI: Part.ENDING, World.SPACE: Part.FINALE}
    game.app.stack.push(Telling(game.app, [Story(*each) for each in parts.items()], lambda: None))
    game.settle()
    for part in parts.values():
        yield part.value, game
        game.press("onward")

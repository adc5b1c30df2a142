"""Each world's map, the cards of its stops, and the choice of worlds."""

from game.journey.stops import stops_of
from game.journey.world import World
from scenes.engine import routes
from tests.scenes.journey.traveller import open_map, press_stop


def tour(open_game):
    game = open_game()
    open_map(game)
    yield "new", game
    press_stop(game, "puzzle-1")
    yield "locked", game
    for world in World:
        stops = stops_of(world)
        open_map(game, stops[4].id)
        yield world.value, game
        open_map(game, stops[-1].id)
        yield f"{world.value}-boss", game
    press_stop(game, "finale")
    yield "boss-card", game
    for name in ("percent-low-apart", "seaside-race", "add-20-low"):
        open_map(game, name)
        press_stop(game, name)
        yield f"card-{name}", game
    game.walk("close", "worlds")
    yield "worlds", game
    game.app.stack.reset()
    game.app.go(routes.Journey(World.BALI))
    game.settle()
    yield "later-world", game

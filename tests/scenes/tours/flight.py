"""Today's flight, before, between and after its legs."""

from functools import partial

from game.journey.flight import flight_topics, record_flown
from game.progress.recording import record_daily_puzzle
from scenes.engine import routes
from tests.game.journey.stationed import at_stop
from tests.scenes.driver import TODAY


def flown(games, player):
    for topic in flight_topics(player, TODAY)[:games]:
        player = record_flown(player, topic, TODAY)
    return record_daily_puzzle(player, TODAY, 3) if games > 3 else player


def tour(open_game):
    for stop, legs in (("add-10", 0), ("times-7", 1), ("percent", 3), ("mixed-20", 4)):
        game = open_game()
        game.app.change_player(partial(at_stop, stop))
        game.app.change_player(partial(flown, legs))
        game.app.go(routes.TodaysFlight())
        game.settle()
        yield f"legs-{legs}", game

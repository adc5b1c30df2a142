"""The first sum of a game of Star Hunt."""

from game.core.session import Seat
from game.maths.topics import topic_named
from game.starhunt.rules import Rules
from scenes.starhunt.games import start_game


def at_a_sum(game, topic):
    start_game(game.app, Rules(topic_named(topic)), Seat("calculator"))
    game.play_until("type")
    return game

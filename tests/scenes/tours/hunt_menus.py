"""The ways into Star Hunt: the title, the choice of a game, the topics and the rules."""

from dataclasses import replace

from ai.starhunt.bots import Guesser
from game.catalog import Kind
from game.maths.topics import topic_named


def tour(open_game):
    game = open_game(hunt_guest=Guesser)
    game.app.change_preferences(game=Kind.STARHUNT)
    game.app.change_player(lambda player: replace(player, hunt_taught=True))
    game.walk("games", "starhunt", "how")
    for page in range(5):
        yield f"rules-{page + 1}", game
        game.press("next" if page < 4 else "try-it")
    game.walk("pause", "skip")
    yield "setup-with-a-guest", game
    game.app.options.hunt_guest = None
    game.walk("planner", "topic")
    yield "topics", game
    game.walk("next", "divide-all")
    yield "tables-none", game
    game.walk("all", "table5", "table9")
    yield "tables", game
    game.press("done")
    yield "setup-long-name", game
    game.app.change_preferences(topic=topic_named("percent"))
    game.press("topic")
    yield "topics-last", game
    game.walk("back", "low-wins", "apart")
    yield "setup-twists", game
    game.walk("start", "pause", "home")
    yield "title-with-game", game
    game.press("games")
    yield "games-unfinished", game
    game.app.change_settings(hide_rummy=True)
    game.walk("back", "games")
    yield "games-without-rummy", game

"""Paper for the class's topic."""

from game.maths.topics import topic_named
from scenes.engine import routes


def tour(open_game):
    game = open_game()
    game.app.go(routes.ClassPaper(topic_named("times-2-4-6-8-10-12")))
    game.settle()
    yield "menu", game
    game.press("hardest")
    game.type("1980")
    game.key("return")
    game.settle()
    yield "nothing-missed", game

"""The chest that ends a game, and the pictures of facts."""

from scenes.engine import routes
from tests.scenes.table.chest.chests import at_a_chest, part_way


def tour(open_game):
    game = open_game()
    at_a_chest(game, "times-7")
    yield "first-lock", game
    game.act()
    game.act()
    yield "third-lock", game
    for _ in range(2):
        game.enter((game.shown_answer[0] + 1, 0))
    yield "working", game
    game.press("got-it")
    game.act()
    game.act(settle=False)
    game.wait(1)
    yield "open", game
    at_a_chest(game, "tenths", shared=True)
    yield "offered", game
    game.press("ready")
    game.act()
    yield "decimals", game

    game.app.stack.reset()
    game.app.go(routes.Facts())
    game.settle()
    yield "new-picture", game
    part_way(game)
    game.press("tab-multiply")
    yield "picture", game
    game.press("part9-5")
    yield "part", game
    game.walk("back", "tab-divide", "part9-9")
    yield "part-divide", game

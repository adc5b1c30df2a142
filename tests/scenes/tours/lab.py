"""Choosing two bots, and watching them."""

from ai.pushpop.levels import Level3


def tour(open_game):
    game = open_game(preset="tens", seed=5, guest=Level3)
    game.walk("games", "pushpop", "more", "watch")
    yield "setup", game
    game.press("bot1-next")
    yield "setup-level6", game
    game.press("start", settle=False)
    for name in ("deal", "open-hands", "reveal", "apply"):
        game.until(lambda name=name: game.where == name and game.step.age > game.step.seconds / 2)
        yield name, game
    game.press("faster", settle=False)
    game.press("faster", settle=False)
    game.until(lambda: game.scene.watching.game.trick >= 9)
    yield "gliding", game
    game.press("step")
    yield "stepped", game
    game.press("faster")
    game.press("toggle", settle=False)
    game.until(lambda: game.where == "finale" and game.step.age > 1.5)
    yield "finale", game
    game.settle()
    yield "result", game

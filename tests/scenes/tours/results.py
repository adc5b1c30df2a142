"""A win, a loss, the scores behind them, and each kind of new reward."""

from game.progress.rewards import Badge
from scenes.table.rewards.celebrate import Celebration
from tests.scenes.pushpop.results import show_result


def tour(open_game):
    game = open_game()
    for name, details in (
        ("party-win", (True, 0, "party", 4)),
        ("party-loss", (False, 17, "party", 4)),
        ("win", (True, 12)),
        ("loss", (False, 5)),
    ):
        show_result(game, *details)
        game.settle()
        yield name, game
    game.press("scores")
    yield "scores", game
    game.press("just-right")
    yield "rated", game
    game.press("back")
    badges = [Badge.FIRST_SUM, Badge.FIRST_GAME, Badge.FIRST_WIN, Badge.SHARP_EYES]
    game.app.stack.push(Celebration(game.app, badges))
    game.settle()
    for name in ("badges", "badge"):
        yield name, game
        game.press("ok")

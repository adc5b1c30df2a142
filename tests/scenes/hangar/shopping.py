"""A short way into the hangar."""

from dataclasses import replace

from game.progress.player import Count
from scenes.engine import routes


def in_hangar(game, coins=0, **changes):
    game.app.change_player(lambda old: replace(old, **{"counts": {Count.COINS: coins}} | changes))
    game.app.stack.reset()
    game.app.go(routes.Hangar())
    game.settle()
    return game


def pick(game, name, settle=True):
    """A card of the open shelf, on whichever page it is."""
    while name not in game.ids and "previous" in game.ids:
        game.press("previous", settle=False)
    while name not in game.ids:
        game.press("next", settle=False)
    game.press(name, settle)

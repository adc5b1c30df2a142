"""Tells the nameless player that every device starts with from a child who has played as them."""

from scenes.engine.app import App
from scenes.pushpop.teaching import FIRST_GAME
from scenes.starhunt.lesson import LESSON


def is_unused(app: App) -> bool:
    """Whether the current player has no name, has earned nothing, and has no game of their own."""
    player = app.saves.player(app.player.id)
    return not (player.name or player.counts or app.saves.slots(player.id) - {FIRST_GAME, LESSON})

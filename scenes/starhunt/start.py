"""Star Hunt's front page, which is the choice of a new game, and how the game is learnt."""

from scenes.engine.app import App
from scenes.starhunt.how_to_play import HowToHunt as RulePages
from scenes.starhunt.lesson import lesson as first_game
from scenes.starhunt.setup import HuntSetup

__all__ = ["RulePages", "first_game", "open_front_page"]


def open_front_page(app: App) -> None:
    HuntSetup(app).open()

"""How the Race is learnt. Its front page is in scenes/menus."""

from scenes.pushpop.how_to_play import HowToPlay as RulePages
from scenes.pushpop.teaching import first_game

__all__ = ["RulePages", "first_game"]

"""Class mode's front page, and the ways to project."""

from scenes.engine import routes
from tests.scenes.tours.classroom import faults

__all__ = ["faults"]


def tour(open_game):
    game = open_game()
    game.app.go(routes.Classroom())
    game.walk("tab-tables", "table6", "table7", "table8")
    yield "tables", game
    game.press("project")
    yield "project", game
    game.walk("back", "tab-year", "curriculum", "curriculum", "year")
    yield "merdeka", game
    game.walk("curriculum", "year", "year", "more", "deal", "tools", "leave", "back")
    yield "year-under-way", game

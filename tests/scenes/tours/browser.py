"""What only a browser shows."""

from scenes.adults.menu import AdultsMenu
from tests.scenes.adults.adult import show


def tour(open_game):
    game = open_game()
    game.app.host.site_address = lambda: "https://games.example/pushpop/"
    for name in ("Ana", "Wayan", "Jo"):
        game.app.saves.add_player(name, 1)
    show(game, AdultsMenu)
    yield "adults", game
    game.press("keep-safe")
    yield "keeping-safe", game

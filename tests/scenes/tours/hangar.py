"""The hangar's shelves, and buying from them."""

from game.progress.player import Count
from tests.scenes.hangar.shopping import in_hangar, pick


def tour(open_game):
    game = in_hangar(open_game())
    yield "no-coins", game
    counts = {Count.COINS: 215, Count.GAMES: 3, Count.FIRST_TRIES: 60}
    in_hangar(game, counts=counts).press("tab-balloon")
    pick(game, "balloon-whale")
    yield "trying-on", game
    game.walk("buy-balloon-whale", "tab-basket", "basket-boat", "buy-basket-boat", "tab-pet")
    game.walk("pet-cat", "buy-pet-cat")
    yield "bought", game
    for shelf, name in (("trail", "rainbow"), ("pop", "fireworks"), ("back", "night")):
        game.press(f"tab-{shelf}")
        pick(game, f"{shelf}-{name}")
        yield shelf, game
    game.press("tab-badges")
    pick(game, "badge-sharp_eyes")
    yield "badges", game
    yield "spent-twice", in_hangar(game, 140)

"""The hangar's shelves, and buying from them."""

import tempfile
from dataclasses import replace
from pathlib import Path

from game.core.chest import LOCKS
from game.journey.starting import placed_in
from game.journey.world import World
from game.progress.outfit import Outfit
from game.progress.player import Count
from game.rooms.actions import Configure, Dress
from game.rooms.values import Kind, Setup
from tests.scenes.hangar.shopping import in_hangar, pick
from tests.scenes.online.online import answered, join, online
from tests.scenes.table.chest.chests import at_a_chest
from tests.server.network import Network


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
    yield "easy-chest", _easy_chest(game)
    with tempfile.TemporaryDirectory() as home:
        net = Network(Path(home)).start()
        try:
            yield from _lobbies(net, online(net, open_game))
        finally:
            net.close()


def _easy_chest(game):
    game.app.change_player(lambda old: replace(old, journey=placed_in(old, World.BALI)))
    at_a_chest(game, "add-10")
    for _ in range(LOCKS - 1):
        game.act()
    game.act(settle=False)
    game.until(lambda: game.where == "chest-open")
    game.wait(2)
    return game


def _lobbies(net, game):
    game.app.change_preferences(outfit=Outfit("whale", "boat", "pirate", "cat"))
    host = net.create(Setup(Kind.STARHUNT, 2))
    net.do(host, Dress(Outfit("dragon", "castle", "wizard", "frog")))
    join(game, host)
    answered(game)
    yield "lobby-of-two", game
    net.do(host, Configure(Setup(Kind.RUMMY21, 8)))
    game.wait(1)
    yield "lobby-of-eight", game

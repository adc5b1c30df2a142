"""Buying things with coins, and wearing them."""

from dataclasses import replace

from game.hangar.things import THINGS, Shelf, Thing
from game.progress.player import CardBack, Player, Preferences

_PLAIN_TO_SEE = Shelf.BALLOON, Shelf.BASKET, Shelf.HAT, Shelf.PET


def balance(player: Player) -> int:
    """The coins that there are to spend."""
    return max(0, _unspent(player))


def owed(player: Player) -> int:
    """Above 0 only after two devices have spent the same coins. The next ones make up for it."""
    return max(0, -_unspent(player))


def owns(player: Player, thing: Thing) -> bool:
    return not thing.name or thing.id in player.bought


def still_needed(player: Player, thing: Thing) -> int:
    return max(0, thing.price - _unspent(player))


def on_sale(player: Player) -> list[Thing]:
    return [thing for thing in THINGS if not owns(player, thing)]


def affordable(player: Player) -> list[Thing]:
    coins = balance(player)
    return [thing for thing in on_sale(player) if thing.price <= coins]


def can_afford_something(player: Player) -> bool:
    return bool(affordable(player))


def suggestion(player: Player) -> Thing | None:
    """The dearest that they can afford, or else the nearest. None once they have everything.

    A first thing to buy is one that plainly changes how they look.
    """
    within_reach = affordable(player)
    plain = [thing for thing in within_reach if thing.shelf in _PLAIN_TO_SEE and not player.bought]
    dearest = max(plain or within_reach, key=lambda thing: thing.price, default=None)
    return dearest or min(on_sale(player), key=lambda thing: thing.price, default=None)


def buying(player: Player, thing: Thing) -> Player:
    """With the thing paid for and put on. What is owned costs nothing, and too dear is not sold."""
    if not owns(player, thing) and not still_needed(player, thing):
        player = replace(player, bought={**player.bought, thing.id: thing.price})
    return wearing(player, thing)


def wearing(player: Player, thing: Thing) -> Player:
    if not owns(player, thing):
        return player
    return replace(player, preferences=trying_on(player.preferences, thing))


def trying_on(preferences: Preferences, thing: Thing) -> Preferences:
    if thing.shelf is Shelf.BACK:
        return replace(preferences, card_back=card_back(thing))
    outfit = preferences.outfit._replace(**{thing.shelf.value: thing.name})
    return replace(preferences, outfit=outfit)


def is_worn(player: Player, thing: Thing) -> bool:
    return trying_on(player.preferences, thing) == player.preferences


def card_back(thing: Thing) -> CardBack:
    return CardBack(thing.name) if thing.name else CardBack.PLAIN


def _unspent(player: Player) -> int:
    return player.coins - sum(player.bought.values())

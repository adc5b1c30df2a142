"""A player as rooms send one: in version 1, which every client can read."""

from typing import Annotated, Any

from game.core.codec import Via, decode, encode
from game.progress.before_hangar import PATTERNS, PLAIN
from game.progress.player import Player

# An older client would refuse a slip that it has not heard of.
_SLIPS = (
    "forgot-remainder big-remainder wrong-operation lost-zero smaller-from-larger missed-exchange "
    "missed-carry neighbour-fact swapped-digits"
)
_FIELDS = "id name avatar taught care counts skills weeks opponents reviews puzzles daily habits"
# An older client passes over this. Without it, a newer one would unlock things by the totals.
_LATER_FIELDS = ("bought",)
_PREFERENCES = "does_maths keeps_score asks_sure preset opponent card_back"


def _written(player: Player) -> dict[str, Any]:
    whole, known = encode(player), _SLIPS.split()
    chosen = {name: whole["preferences"][name] for name in _PREFERENCES.split()}
    balloon = player.preferences.outfit.balloon
    return {name: whole[name] for name in (*_FIELDS.split(), *_LATER_FIELDS)} | {
        "preferences": chosen | {"balloon": balloon if balloon in PATTERNS else PLAIN},
        "slips": {kind: row[:2] for kind, row in whole["slips"].items() if kind in known},
    }


SentPlayer = Annotated[Player, Via(object, lambda sent: decode(Player, sent, False), _written)]

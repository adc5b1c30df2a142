"""Migrations from the releases in which balloons and card backs were unlocked by totals."""

from typing import Any

# In the order in which they were unlocked, with the stars that each needed.
PATTERNS = {"stripes": 25, "dots": 100, "heart": 250, "rainbow": 600, "gold": 1_500}
_BACKS_BY_GAMES = {"waves": 3, "flowers": 20, "gold": 100}
_BACKS_BY_PUZZLES = {"checks": 5, "night": 30}
PLAIN = "plain"


def with_outfit(preferences: dict[str, Any]) -> dict[str, Any]:
    pattern = preferences.pop("balloon")
    return {"outfit": {} if pattern == PLAIN else {"balloon": pattern}} | preferences


def unlocked(player: dict[str, Any]) -> dict[str, int]:
    """All that the player had earned or was wearing, as things bought for nothing."""
    counts, chosen = player["counts"], player["preferences"]
    puzzles = len(player["puzzles"].replace("0", ""))
    things: dict[str, int] = {}
    for shelf, needs, total, worn in (
        ("balloon", PATTERNS, counts.get("stars", 0), chosen.get("balloon")),
        ("back", _BACKS_BY_GAMES, counts.get("games", 0), chosen["card_back"]),
        ("back", _BACKS_BY_PUZZLES, puzzles, chosen["card_back"]),
    ):
        had = (name for name, need in needs.items() if total >= need or name == worn)
        things |= {f"{shelf}-{name}": 0 for name in had}
    return things

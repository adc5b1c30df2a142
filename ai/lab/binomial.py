"""How often luck alone gives a result in a short run of games."""

from math import comb


def chance_of(wins: int, games: int, rate: float) -> float:
    return comb(games, wins) * rate**wins * (1 - rate) ** (games - wins)


def chance_of_at_least(wins: int, games: int, rate: float) -> float:
    return sum(chance_of(count, games, rate) for count in range(wins, games + 1))

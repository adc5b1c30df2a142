"""Simulated children, and their games against Buddy."""

from ai.pushpop.buddy import Buddy, next_care
from ai.pushpop.levels import Level2, Level4
from game.core.chance import derive, pick, stream
from game.progress.player import FIRST_CARE
from tests.ai.pushpop.habitual import play_game

SETTLING_GAMES = 10


class HalfRandom(Level2):
    slips = 0.5

    def choose(self, view):
        careless = self.rng.random() < self.slips
        return pick(view.moves, self.rng) if careless else super().choose(view)


class QuarterRandom(HalfRandom):
    slips = 0.25


CHILDREN = (HalfRandom, QuarterRandom, Level2, Level4)


def win_rate(child, rules, children, games):
    """Over the `games` after the first ten, each child meeting a new Buddy, as in the game."""
    wins = 0
    for number in range(children):
        care = FIRST_CARE
        for played in range(SETTLING_GAMES + games):
            seed = derive(number, child.__name__, rules.preset, played)
            bots = [child(stream(seed, "child")), Buddy(stream(seed, "buddy"), care)]
            won = play_game(rules, bots, seed).has_won(0)
            care = next_care(care, won).care
            wins += won and played >= SETTLING_GAMES
    return wins / (children * games)

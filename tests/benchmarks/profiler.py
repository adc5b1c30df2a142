"""How often Level 6 wins after 20 games against a player: python -m tests.benchmarks.profiler

Each run starts with an empty profile. Its first 20 games are not counted, and it goes on learning.
With --told it learns nothing, and is given the player's true habit instead.
"""

import argparse
from functools import cache, partial

from ai.pushpop.levels import Level2, Level3, Level4
from ai.pushpop.nash.bot import Level5
from ai.pushpop.profiler.bot import Level6
from ai.pushpop.profiler.learning import learn
from game.core.chance import derive
from game.progress.habits import MAX_COUNT, Profile
from game.pushpop.rules import PRESETS
from tests.ai.pushpop.habitual import DESIGN, WEAK, game_of
from tests.ai.pushpop.held_out import HELD_OUT
from tests.benchmarks.rates import rate

GROUPS = {
    "design": DESIGN,
    "weak": WEAK,
    "held-out": HELD_OUT,
    "levels": (Level2, Level3, Level4, Level5),
}
LEARNING_GAMES = 20


class Told(Level6):
    def __init__(self, rng, player):
        super().__init__(rng, Profile(edge=MAX_COUNT))
        self._options = player(rng).options

    def _leaning(self, view):
        @cache
        def pulls(*hand):
            options = self._options(view._replace(seat=1 - view.seat, hand=hand))
            return [options.count(card) for card in hand]

        return lambda hand: pulls(*hand)


def told(player, rules, seed, games):
    bots = partial(Told, player=player), player
    wins = sum(game_of(rules, bots, derive(seed, number)).has_won(0) for number in range(games))
    return f"{rate(wins, games)} of {games:,}, when told the habit"


def run(players, rules, seed):
    """For each player in turn: whether Level 6 won, and its profile afterwards."""
    profile = Profile()
    for number, player in enumerate(players):
        game = game_of(rules, (partial(Level6, profile=profile), player), derive(seed, number))
        profile = learn(profile, game, 1)
        yield game.has_won(0), profile


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", nargs="*", default=GROUPS, help="groups, or names of players")
    parser.add_argument("--preset", choices=PRESETS, default="classic")
    parser.add_argument("--runs", type=int, default=1)
    parser.add_argument("--games", type=int, default=60, help="counted in each run")
    parser.add_argument("--before", help="who plays the first 20 games instead: a change")
    parser.add_argument("--told", action="store_true", help="for the weak players")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()

    named = {player.__name__: player for group in GROUPS.values() for player in group}
    for player in (one for name in args.players for one in GROUPS.get(name) or [named[name]]):
        if args.told:
            figures = told(player, PRESETS[args.preset], args.seed, args.runs * args.games)
            print(f"{player.__name__}: {figures}", flush=True)
            continue
        players = [named.get(args.before, player)] * LEARNING_GAMES + [player] * args.games
        runs = [
            list(run(players, PRESETS[args.preset], derive(args.seed, player.__name__, number)))
            for number in range(args.runs)
        ]
        counted = [won for games in runs for won, _ in games[LEARNING_GAMES:]]
        changes = [n for games in runs for n, (_, known) in enumerate(games, 1) if known.changed]
        figures = f"{rate(sum(counted), len(counted))} of {len(counted):,}"
        print(f"{player.__name__}: {figures}; changes seen after games {changes}", flush=True)


if __name__ == "__main__":
    main()

"""How near Level 5 is to an equilibrium: python -m tests.benchmarks.equilibrium CHECK

All but the small deck are played by the vectorised rules, with the shipped weights.
"""

import argparse
from functools import cache

from ai.pushpop.nash.inputs import duel_inputs
from ai.pushpop.nash.network import Network
from ai.training.__main__ import PLANS
from ai.training.averaging import equilibrium
from ai.training.learning import Plan
from ai.training.players import HastyPlayer, NetworkPlayer
from ai.training.positions import Book
from ai.training.rule_books import classic_book
from ai.training.weights import to_bytes
from tests.ai.training.habits import STRONGEST, HabitPlayer, every_habit
from tests.ai.training.matches import count_wins
from tests.ai.training.response import best_response
from tests.ai.training.small_deck import exploitability, small_rules
from tests.ai.training.weights import shipped
from tests.benchmarks.rates import rate


def level5():
    return NetworkPlayer(classic_book(), shipped("classic"))


def habits(args):
    """A short match finds the habits that come near, and a long one on new deals measures them."""
    nash = level5()
    rivals = {f"{STRONGEST}, Level 4's move": HabitPlayer(nash.book, STRONGEST)}
    rivals |= {str(habit): HabitPlayer(nash.book, habit, nash) for habit in every_habit()}
    print(f"{len(rivals)} habits")
    for name, rival in rivals.items():
        games = args.games // 10
        wins = count_wins(nash.book, nash, rival, games, args.seed)
        if wins < 0.56 * games or rival.habit == STRONGEST:
            wins, games = count_wins(nash.book, nash, rival, args.games, args.seed + 1), args.games
        print(f"{rate(wins, games)} of {games:,}: {name}", flush=True)


def response(args):
    nash = level5()
    sparring = HastyPlayer(nash.book, nash.network)
    _respond(nash, sparring, args.steps or PLANS["classic"][1].steps, 5 * args.games, args.seed)


def teeth(args):
    rival = HabitPlayer(classic_book(), STRONGEST)
    _respond(rival, rival, args.steps or 2_000, args.games, args.seed)


def small_deck(args):
    rules, plan = small_rules(args.hand), Plan(args.steps or 4_000, games=192)
    network = Network(to_bytes(equilibrium(Book([rules]), plan, args.seed)))
    learnt, uniform = exploitability(cache(lambda duel: network(duel_inputs(duel))), rules)
    print(f"exploitability {learnt:.4f} after {plan.steps:,} steps; at random {uniform:.4f}")


def _respond(rival, sparring, steps, games, seed):
    book = classic_book()
    player = best_response(book, sparring, shipped("classic"), steps, seed)
    wins = count_wins(book, player, rival, games, seed + 1)
    print(f"after {steps:,} steps the best response wins {rate(wins, games)} of {games:,} games")


def main():
    checks = {check.__name__: check for check in (habits, response, teeth, small_deck)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("check", choices=checks)
    parser.add_argument("--steps", type=int, help="of training")
    parser.add_argument("--games", type=int, default=20_000, help="of a long match")
    parser.add_argument("--hand", type=int, choices=(2, 3), default=2, help="of the small deck")
    parser.add_argument("--seed", type=int, default=2)
    args = parser.parse_args()
    checks[args.check](args)


if __name__ == "__main__":
    main()

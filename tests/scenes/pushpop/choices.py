"""Finds the deal that lets a child choose a move with a given operation."""

from game.core.session import Seat
from game.maths.cards import Card, Op
from game.pushpop.play import new_game, seeded_hands
from game.pushpop.rules import Rules
from tests.scenes.driver import Driver
from tests.scenes.pushpop.tables import new_table


def at_choice(op, start, goal=1000, game=None, **options):
    """The child has won a trick with a 5 against a 4."""
    game = game or Driver(**options)
    rules = Rules((4, 5), tuple(Op), 1, start, goal, cap=9)
    for seed in range(999):
        if seeded_hands(new_game(rules), seed) == ((Card(5, op),), (Card(4, op),)):
            game.app.options.seed = seed
            game.app.stack.reset(new_table(game.app, rules, (Seat("level2"),)))
            game.settle()
            game.act()
            return game
    raise AssertionError("no such deal")

"""One trick as a matrix: a card for the row's player, and a card for the column's."""

from itertools import permutations

from ai.pushpop.tactics import priority_move
from game.maths.cards import Card
from game.pushpop import play
from game.pushpop.rules import Rules
from game.pushpop.state import Trick
from game.pushpop.view import view_of


def normal_form(rules: Rules, scores: tuple[int, int]) -> dict[tuple[Card, Card], Trick]:
    """Each pair of different cards, played through the rules with the priority move."""
    opening = play.new_game(rules)._replace(phase=play.THROW, scores=scores)
    tricks = {}
    for row, column in permutations(rules.deck, 2):
        game = play.throw(opening._replace(hands=((row,), (column,))), (row, column))
        move = priority_move(view_of(game, game.trick_winner))
        tricks[row, column] = play.move(game, move).history[-1]
    return tricks

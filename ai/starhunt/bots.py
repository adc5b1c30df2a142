"""The built-in bots of Star Hunt."""

from random import Random

from game.core.chance import pick
from game.maths.exact import ExactCard
from game.starhunt.rules import Twist
from game.starhunt.state import Move
from game.starhunt.view import View


def best_move(view: View) -> Move:
    return max(view.moves, key=view.gain)


class Guesser:
    """Throws any card, and makes any move."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng

    def throw(self, view: View) -> ExactCard:
        return pick(view.hand, self.rng)

    def choose(self, view: View) -> Move:
        return pick(view.moves, self.rng)


class Calculator(Guesser):
    """Throws any card, and makes the best move."""

    def choose(self, view: View) -> Move:
        return best_move(view)


class Planner(Calculator):
    """Throws a card that lands on a mark only if it is likely to win, and else gives none away."""

    def throw(self, view: View) -> ExactCard:
        hand, deck = view.hand, view.deck
        if Twist.LOW_WINS in view.rules.twists:
            hand, deck = hand[::-1], deck[::-1]
        landing = [
            card for card in hand if any(card.apply(each) in view.marks for each in view.balloons)
        ]
        if landing and landing[-1] in deck[len(deck) // 2 :]:
            return landing[-1]
        return next((card for card in hand if card not in landing), hand[-1])


class Rival(Guesser):
    """Makes the best move in `care` of 100 tricks. In the others it lets the chance go by."""

    def __init__(self, rng: Random, care: int) -> None:
        super().__init__(rng)
        self.care = care

    def choose(self, view: View) -> Move:
        idle = [move for move in view.moves if not view.gain(move)]
        is_careful = 100 * self.rng.random() < self.care
        return best_move(view) if is_careful or not idle else pick(idle, self.rng)

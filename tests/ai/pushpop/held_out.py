"""Players who were written after Level 6 was finished. Never tune it against them.

All move as Level 4 does.
"""

from collections import Counter

from ai.pushpop import tactics
from ai.pushpop.levels import Level4
from game.core.chance import pick


class Greedy(Level4):
    """The card that would change a score by the most points."""

    def throw(self, view):
        def points(card):
            score = view.scores[view.seat if card.op.raises else tactics.opponent(view)]
            return abs(card.apply(score) - score)

        return max(view.hand, key=points)


class EvensFirst(Level4):
    """Even numbers from the smallest up, then odd ones from the biggest down. It slips 1 in 5."""

    def throw(self, view):
        if self.rng.random() < 0.2:
            return pick(view.hand, self.rng)
        return next((card for card in view.hand if card.number % 2 == 0), view.hand[-1])


class TwoAndTwo(Level4):
    """Its biggest twice and its smallest twice, through the whole game."""

    def throw(self, view):
        return view.hand[-1 if view.trick % 4 < 2 else 0]


class Superstitious(Level4):
    """Its biggest while its score is even, and else its smallest."""

    def throw(self, view):
        return view.hand[0 if view.scores[view.seat] % 2 else -1]


class TrickCounter(Level4):
    """Its biggest while it has lost more of this round's tricks than it won, else the middle."""

    def throw(self, view):
        lost = sum(throws[view.seat] != max(throws) for throws in view.thrown)
        return view.hand[-1 if 2 * lost > len(view.thrown) else len(view.hand) // 2]


class LongSuit(Level4):
    """The smallest card of the sign that it has most of."""

    def throw(self, view):
        held = Counter(card.op for card in view.hand)
        return max(view.hand, key=lambda card: held[card.op])


HELD_OUT = (Greedy, EvensFirst, TwoAndTwo, Superstitious, TrickCounter, LongSuit)

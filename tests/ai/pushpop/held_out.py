"""Players who were written after Level 6 was finished. Never tune it against them.

All move as Level 4 does.
"""

from ai.pushpop import tactics
from ai.pushpop.levels import Level4
from game.chance import shuffled, stream
from game.pushpop.cards import ADD, SUBTRACT


class SecondStrongest(Level4):
    def throw(self, view):
        return view.hand[-2:][0]


class SumsFirst(Level4):
    """Its + and − cards from the biggest down, and then the others from the smallest up."""

    def throw(self, view):
        sums = [card for card in view.hand if card.op in (ADD, SUBTRACT)]
        return sums[-1] if sums else view.hand[0]


class Revenge(Level4):
    """Its biggest card after losing a trick, and otherwise its smallest."""

    def throw(self, view):
        lost = view.thrown and view.thrown[-1][view.seat] != max(view.thrown[-1])
        return view.hand[-1 if lost else 0]


class JustAbove(Level4):
    """The smallest card that beats the rival's last one, or else its smallest."""

    def throw(self, view):
        last = view.thrown[-1][tactics.opponent(view)] if view.thrown else view.hand[0]
        return next((card for card in view.hand if card > last), view.hand[0])


class Waltz(Level4):
    """Biggest, middle and smallest, round and round."""

    def throw(self, view):
        return view.hand[(-1, len(view.hand) // 2, 0)[view.trick % 3]]


class Favourites(Level4):
    """Goes by a private list of the cards, in no order that means anything."""

    def throw(self, view):
        return min(view.hand, key=shuffled(view.rules.deck, stream(7, "favourites")).index)


HELD_OUT = (SecondStrongest, SumsFirst, Revenge, JustAbove, Waltz, Favourites)

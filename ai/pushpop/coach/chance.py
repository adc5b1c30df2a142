"""The chance to win, as one player can know it, and as it looks afterwards."""

from math import sqrt

from ai.pushpop.nash.strategy import chance_after, chance_between_tricks, sound_moves
from game.pushpop.view import View

# Wins and losses that every record starts with, so that a short one says little.
_EVEN_START = 3


def chance_to_win(view: View) -> float:
    """From 0 to 1, if everyone plays like Level 5 from here on. Only a sure result gives 0 or 1.

    Ask between tricks, or at the seat's own move: a view does not show that another is to move.
    """
    if view.moves:
        return max(chance_after(view, move) for move in sound_moves(view))
    return chance_between_tricks(view)


def chance_looking_back(view: View, rivals: View, wins: int, losses: int) -> float:
    """For a duel that is over, between tricks. `wins` and `losses` are from earlier games.

    One view alone takes the other hand for a good player's, so both are heard. And whoever wins
    two games in three from this rival starts with odds of two to one, not of one to one.
    """
    own, theirs = chance_between_tricks(view), chance_between_tricks(rivals)
    ours = sqrt(own * (1 - theirs)) * (wins + _EVEN_START)
    return ours / (ours + sqrt((1 - own) * theirs) * (losses + _EVEN_START))

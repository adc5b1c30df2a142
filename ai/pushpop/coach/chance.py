"""The chance to win, as one player can know it."""

from ai.pushpop.nash.strategy import chance_after, chance_between_tricks, sound_moves
from game.pushpop.view import View


def chance_to_win(view: View) -> float:
    """From 0 to 1, if everyone plays like Level 5 from here on. Only a sure result gives 0 or 1.

    Ask between tricks, or at the seat's own move: a view does not show that another is to move.
    """
    if view.moves:
        return max(chance_after(view, move) for move in sound_moves(view))
    return chance_between_tricks(view)

"""The chance to win, as one player can know it, and as it looks afterwards."""

from typing import NamedTuple

from ai.pushpop.nash.strategy import chance_after, chance_between_tricks, sound_moves
from game.pushpop.view import View

# Wins and losses that every record starts with, so that a short one says little.
_EVEN_START = 5


class Form(NamedTuple):
    """What is known of two players before their game."""

    # The player's odds of winning from a level position.
    odds: float = 1.0
    # A position's own odds are raised to this power: how well these two hold on to a lead.
    grip: float = 1.0


def form_against(rival: str | None, wins: int, losses: int) -> Form:
    """The form that follows from the player's earlier wins and losses against this rival."""
    # Buddy steers every child toward two wins in three, so a record foretells nothing.
    if rival == "buddy":
        return Form(odds=2.0, grip=0.87)
    return Form(odds=(wins + _EVEN_START) / (losses + _EVEN_START))


def chance_to_win(view: View) -> float:
    """The chance to win if everyone plays like Level 5 from here on: 0 or 1 only if it is sure.

    Ask between tricks, or at the seat's own move: a view does not show that another is to move.
    """
    if view.moves:
        return max(chance_after(view, move) for move in sound_moves(view))
    return chance_between_tricks(view)


def chance_looking_back(view: View, rivals: View, form: Form) -> float:
    """The chance to win between two tricks of a finished duel, from both players' views.

    One view alone would take the other hand for a good player's.
    """
    own, theirs = chance_between_tricks(view), chance_between_tricks(rivals)
    ours: float = (own * (1 - theirs)) ** (form.grip / 2) * form.odds
    against: float = ((1 - own) * theirs) ** (form.grip / 2)
    return ours / (ours + against)

"""A public name, at the place where it was first offered."""

from game.pushpop.rulebook import HIDDEN

__all__ = ["HIDDEN"]

"""What a bot of Star Hunt is. Built-in bots and bots from a file are treated alike."""

from collections.abc import Callable
from random import Random
from typing import Protocol

from game.maths.exact import ExactCard
from game.starhunt.state import Move
from game.starhunt.view import View


class Bot(Protocol):
    """A bot may also have `game_over(record, seat)`, to learn from each finished game."""

    def throw(self, view: View) -> ExactCard:
        """One of `view.hand`."""

    def choose(self, view: View) -> Move:
        """One of `view.moves`, after winning a trick."""


BotFactory = Callable[[Random], Bot]

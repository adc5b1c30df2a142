"""What a bot is. Built-in bots and bots from a file are treated alike."""

from collections.abc import Callable
from random import Random
from typing import Protocol

from game.maths.cards import Card
from game.pushpop.state import Move
from game.pushpop.view import View


class Bot(Protocol):
    """A bot may also have `game_over(record, seat)`, to learn from each finished game."""

    def throw(self, view: View) -> Card:
        """One of `view.hand`."""

    def choose(self, view: View) -> Move:
        """One of `view.moves`, after winning a trick."""


BotFactory = Callable[[Random], Bot]

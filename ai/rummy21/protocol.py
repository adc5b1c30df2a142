"""What a Rummy 21 bot is. Built-in bots and bots from a file are treated alike."""

from collections.abc import Callable
from random import Random
from typing import Protocol

from game.rummy21.view import View


class Bot(Protocol):
    """A bot may also have `game_over(record, seat)`, to learn from each finished deal."""

    def draw(self, view: View) -> bool:
        """True draws and False stands. Asked only from 17 to 21."""


BotFactory = Callable[[Random], Bot]

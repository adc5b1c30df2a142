"""The one list of games. docs/architecture.md says what each must provide, and under what name."""

from enum import Enum
from importlib import import_module
from typing import Any

from game.core.rulebook import RoomRulebook


class Kind(Enum):
    """A game's value is the name of its packages, and its name in commands, records and rooms."""

    PUSHPOP = "pushpop"
    RUMMY21 = "rummy21"
    # Not a game of its own: a room in which a class votes its way through PushPop.
    CLASS = "class"

    def module(self, layer: str, name: str) -> Any:
        """A part of this game. It is imported on first use, as a phone's start must be short."""
        game = Kind.PUSHPOP if self is Kind.CLASS else self
        return import_module(f"{layer}.{game.value}.{name}")

    @property
    def rulebook(self) -> RoomRulebook[Any, Any, Any]:
        rulebook: RoomRulebook[Any, Any, Any] = self.module("game", "rulebook").RULEBOOK
        return rulebook


GAMES = tuple(kind for kind in Kind if kind is not Kind.CLASS)

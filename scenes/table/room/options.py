"""The rows in which a game offers its choices to the host of a room."""

from collections.abc import Callable
from typing import NamedTuple

from game.rooms.values import Setup
from scenes.engine.app import App
from scenes.engine.scene import Scene

# A screen of its own for the choice. It is given what to call with the new setup.
Picker = Callable[[App, Callable[[Setup], None]], Scene]


class Row(NamedTuple):
    id: str
    label: str
    # A truth value makes it a switch.
    value: str | bool
    # What a tap leads to.
    onward: Setup | Picker

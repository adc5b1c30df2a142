"""What a finished game meant for the people at this device."""

from collections.abc import Mapping
from typing import NamedTuple

from ai.care import Shift
from game.progress.player import Player


class Afterword(NamedTuple):
    """For a game that the current player took part in."""

    player_before: Player
    # What each person at this device has earned, by seat.
    coins: Mapping[int, int]
    # The opponent that can be rated.
    opponent: str | None = None
    shift: Shift = Shift.SAME
    looks_back: bool = True

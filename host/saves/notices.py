"""What the player has to be told about their saves."""

from enum import Enum, auto
from typing import NamedTuple


class Trouble(Enum):
    # A damaged save was kept aside.
    DAMAGED = auto()
    # A newer PushPop wrote the save. It is kept for that version.
    NEWER = auto()
    # The storage is full or forbidden. Play goes on, and is saved once the storage works.
    NOT_SAVING = auto()


class Notice(NamedTuple):
    trouble: Trouble
    # For DAMAGED and NEWER: whether a last good copy took the save's place.
    restored: bool = False
